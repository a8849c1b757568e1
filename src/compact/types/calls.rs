//! The evident types of a call's arguments and result.

use super::known::{Known, NOTHING};
use super::Typer;
use crate::compact::walk::{name_in, spelling};
use syn::visit_mut::VisitMut;
use syn::{Expr, ExprCall, ExprMethodCall};

impl Typer {
    pub fn call(
        &mut self,
        call: &mut ExprCall,
        called_macro: Option<&str>,
        forced: &Known,
    ) -> Known {
        self.visit_expr_mut(&mut call.func);
        let function = name_in(&call.func).and_then(|name| self.functions.get(name)).cloned();
        let parameters = match (&function, called_macro) {
            (Some(function), _) => function.parameters.clone(),
            (_, Some("vec")) => vec![forced.clone()],
            _ => Vec::new(),
        };
        let parameters = parameters.iter().chain(std::iter::repeat(NOTHING));
        let arguments: Vec<Known> = call
            .args
            .iter_mut()
            .zip(parameters)
            .map(|(argument, ty)| self.value(argument, ty))
            .collect();
        let path = match &*call.func {
            Expr::Path(path) => spelling(path),
            _ => String::new(),
        };
        match (called_macro.unwrap_or(&path), &arguments[..]) {
            ("vec", [Known::Array(element)]) => Known::Vec(element.clone()),
            ("format" | "String::new", _) => Known::named("String"),
            ("Vec::from", [text]) if *text == Known::named("String") => {
                Known::Vec(Box::new(Known::named("u8")))
            }
            ("Some", [inner]) => Known::Option(Box::new(inner.clone())),
            _ => function.map_or(Known::Nothing, |function| function.result),
        }
    }

    pub fn method_call(&mut self, call: &mut ExprMethodCall) -> Known {
        let receiver = self.value(&mut call.receiver, NOTHING);
        let method = call.method.to_string();
        let mut arguments = call.args.iter_mut();
        let forced = receiver.first_parameter(&method);
        let first = arguments.next().map_or(Known::Nothing, |first| self.value(first, &forced));
        let last = arguments.fold(first.clone(), |_, argument| self.value(argument, NOTHING));

        // An empty `vec![]` learns its type from the first value that goes in.
        let is_open = receiver == Known::Vec(Box::new(Known::Nothing));
        let is_owned = last.is_complete() && !matches!(last, Known::Reference { .. });
        if let (Some(name), "push" | "insert") = (name_in(&call.receiver), &*method) {
            if is_open && is_owned {
                self.names.insert(name.clone(), Known::Vec(Box::new(last)));
            }
        }
        receiver.result_of(&method, first)
    }
}
