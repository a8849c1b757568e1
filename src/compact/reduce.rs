//! Turns a closure that is called on the spot into a block, keeping the types of its signature.

use super::walk::{
    argument_of, as_typed, block_of, first_type, name_in, result_of, spelling, take, typed,
};
use syn::punctuated::Punctuated;
use syn::token::Comma;
use syn::visit_mut::{self, VisitMut};
use syn::{
    parse_quote, Expr, ExprBlock, ExprCall, ExprClosure, Item, ItemFn, Pat, ReturnType, Stmt, Type,
};

/// Says whether it changed anything.
pub fn reduce_calls(items: &mut [Item]) -> bool {
    let mut reducer = Reducer { result: None, changed: false };
    items.iter_mut().for_each(|item| reducer.visit_item_mut(item));
    reducer.changed
}

struct Reducer {
    /// What the function or closure around the present place returns, if it says.
    result: Option<String>,
    changed: bool,
}

/// How a closure's body can be left before its end.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Exits {
    Never,
    /// Only with `None` or an `Err`.
    OnFailure,
    AnyHow,
}

impl Reducer {
    /// A call at the very end may leave its caller as it would have left the closure.
    fn enter(&mut self, output: &ReturnType, body: Option<&mut Expr>) -> Option<String> {
        let result = matches!(output, ReturnType::Type(..)).then(|| spelling(&result_of(output)));
        let outer = std::mem::replace(&mut self.result, result);
        if let Some(tail) = body.map(tail_of) {
            if let Some((value, ty)) = as_typed(tail) {
                if self.result == Some(spelling(ty)) {
                    *tail = take(value);
                    self.changed = true;
                }
            }
            if closure_called(tail).is_some_and(|closure| self.returns_the_same(closure)) {
                *tail = self.block_for(take(tail));
            }
        }
        outer
    }

    fn returns_the_same(&self, closure: &ExprClosure) -> bool {
        self.result == Some(spelling(&result_of(&closure.output)))
    }

    /// `(|a: A| -> R { body })(x)` as `{ let a: A = x; body }`, whose value is held to `R`.
    fn block_for(&mut self, call: Expr) -> Expr {
        let Expr::Call(ExprCall { func, args, .. }) = call else { return call };
        let Expr::Closure(mut closure) = *func else { return *func };
        if let ReturnType::Type(_, result) = &closure.output {
            let tail = tail_of(&mut closure.body);
            if spelling(result) != "()" {
                *tail = typed(tail, result);
            }
        }
        self.changed = true;
        block_of(bind_all(&closure.inputs, &args), *closure.body)
    }

    /// A closure that has to stay, to catch its exits, can still capture its arguments.
    fn without_parameters(&mut self, call: Expr) -> Expr {
        let Expr::Call(ExprCall { func, args, .. }) = call else { return call };
        let Expr::Closure(mut closure) = *func else { return *func };
        let bindings = bind_all(&std::mem::take(&mut closure.inputs), &args);
        self.changed = true;
        block_of(bindings, parse_quote!((#closure)()))
    }

    /// With `?` after it, a call's failures may as well go straight to the caller's caller.
    fn reduce_tried(&mut self, tried: &mut Expr) -> Option<Expr> {
        let closure = closure_called(tried)?;
        let is_option = spelling(&result_of(&closure.output)).starts_with("Option");
        if exits(closure) == Exits::AnyHow || !is_option && !self.returns_the_same(closure) {
            return None;
        }
        let mut block = self.block_for(take(tried));
        let tail = tail_of(&mut block);
        *tail = success_of(tail).unwrap_or_else(|| parse_quote!((#tail)?));
        Some(block)
    }
}

impl VisitMut for Reducer {
    fn visit_item_fn_mut(&mut self, function: &mut ItemFn) {
        let tail = match function.block.stmts.last_mut() {
            Some(Stmt::Expr(tail, None)) => Some(tail),
            _ => None,
        };
        self.enter(&function.sig.output, tail);
        self.visit_block_mut(&mut function.block);
    }

    fn visit_expr_closure_mut(&mut self, closure: &mut ExprClosure) {
        let outer = self.enter(&closure.output, Some(&mut closure.body));
        self.visit_expr_mut(&mut closure.body);
        self.result = outer;
    }

    fn visit_expr_mut(&mut self, expr: &mut Expr) {
        if let Expr::Try(tried) = expr {
            if let Some(block) = self.reduce_tried(&mut tried.expr) {
                *expr = block;
            }
        } else if let Some(closure) = closure_called(expr) {
            if exits(closure) == Exits::Never {
                *expr = self.block_for(take(expr));
            } else if !closure.inputs.is_empty() {
                *expr = self.without_parameters(take(expr));
            }
        }
        visit_mut::visit_expr_mut(self, expr);
    }
}

fn bind_all(parameters: &Punctuated<Pat, Comma>, arguments: &Punctuated<Expr, Comma>) -> Vec<Stmt> {
    let bind = |(parameter, argument)| parse_quote!(let #parameter = #argument;);
    parameters.iter().zip(arguments).map(bind).collect()
}

/// The closure, if `expr` calls one on the spot. A `move` closure works on copies, so it stays.
fn closure_called(expr: &mut Expr) -> Option<&mut ExprClosure> {
    let Expr::Call(call) = expr else { return None };
    match &mut *call.func {
        Expr::Closure(closure) if closure.capture.is_none() && closure.asyncness.is_none() => {
            Some(closure)
        }
        _ => None,
    }
}

/// The expression that gives `expr` its value, looking into plain blocks.
fn tail_of(expr: &mut Expr) -> &mut Expr {
    // Asking twice lets the borrow checker see that the two results never overlap.
    match last_in_block(expr) {
        Some(_) => tail_of(last_in_block(expr).expect("it was there just now")),
        None => expr,
    }
}

fn last_in_block(expr: &mut Expr) -> Option<&mut Expr> {
    let Expr::Block(ExprBlock { label: None, block, .. }) = expr else { return None };
    match block.stmts.last_mut()? {
        Stmt::Expr(tail, None) => Some(tail),
        _ => None,
    }
}

/// The `x` of a typed `Some(x)` or `Ok(x)`, typed in turn.
fn success_of(tail: &mut Expr) -> Option<Expr> {
    let (value, Type::Path(result)) = as_typed(tail)? else { return None };
    let success = argument_of(value, "Some").or(argument_of(value, "Ok"))?;
    Some(typed(success, first_type(&result.path.segments.last()?.arguments)?))
}

fn exits(closure: &mut ExprClosure) -> Exits {
    struct Finder(Exits);
    impl VisitMut for Finder {
        fn visit_expr_mut(&mut self, expr: &mut Expr) {
            let is_failure = |value: &Expr| {
                name_in(value).is_some_and(|name| name == "None")
                    || argument_of(value, "Err").is_some()
            };
            self.0 = self.0.max(match expr {
                Expr::Closure(_) => return,
                Expr::Try(_) => Exits::OnFailure,
                Expr::Return(exit) if exit.expr.as_deref().is_some_and(is_failure) => {
                    Exits::OnFailure
                }
                Expr::Return(_) => Exits::AnyHow,
                _ => Exits::Never,
            });
            visit_mut::visit_expr_mut(self, expr);
        }
    }
    let mut finder = Finder(Exits::Never);
    finder.visit_expr_mut(&mut closure.body);
    finder.0
}
