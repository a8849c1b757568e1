//! Writes out a function that is called once, as a closure that is called on the spot.

use super::walk::{
    block_of, each_expr, each_type, mentions, name_in, result_of, signature_of, spelling, take,
};
use syn::{parse_quote, Expr, ExprCall, FnArg, Item, ItemFn, Pat, ReturnType, Type};

/// The entry, which comes first, stays.
pub fn inline_functions(items: &mut Vec<Item>) {
    let mut index = 1;
    while index < items.len() {
        let mut callee = items.remove(index);
        let is_inlined = match &mut callee {
            Item::Fn(callee) => inline_only_call(callee, items),
            _ => false,
        };
        if !is_inlined {
            items.insert(index, callee);
            index += 1;
        }
    }
}

fn inline_only_call(callee: &mut ItemFn, others: &mut [Item]) -> bool {
    let name = callee.sig.ident.clone();
    let is_plain = callee.sig.constness.is_none() && callee.sig.asyncness.is_none();
    // A closure cannot return a borrow of its parameters, nor an `impl Trait`.
    let mut output_suits = true;
    if let ReturnType::Type(_, output) = &mut callee.sig.output {
        each_type(&mut **output, |ty| {
            output_suits &= !matches!(ty, Type::Reference(_) | Type::ImplTrait(_) | Type::Never(_));
        });
    }
    if !is_plain
        || !output_suits
        || mentions(others, &name) != 1
        || mentions(&mut *callee.block, &name) > 0
    {
        return false;
    }
    let mut is_inlined = false;
    each_expr(others, |expr| match expr {
        Expr::Call(call) if name_in(&call.func) == Some(&name) => {
            if let Some(closure_call) = call_as_closure(callee, call.clone()) {
                *call = closure_call;
                is_inlined = true;
            }
        }
        _ => {}
    });
    is_inlined
}

fn call_as_closure(callee: &ItemFn, mut call: ExprCall) -> Option<ExprCall> {
    let mut parameters = Vec::new();
    for (parameter, argument) in callee.sig.inputs.iter().zip(&mut call.args) {
        let FnArg::Typed(parameter) = parameter else { return None };
        let ty = spelling(&parameter.ty);
        if ty.starts_with('&') && matches!(argument, Expr::Call(_) | Expr::MethodCall(_)) {
            // It may borrow from a temporary value, which a `let` would drop too soon.
            return None;
        } else if ty.contains("impl") {
            annotate_closure(argument, &parameter.ty)?;
            parameters.push((*parameter.pat).clone());
        } else {
            parameters.push(Pat::Type(parameter.clone()));
        }
    }
    let (output, body) = (result_of(&callee.sig.output), &callee.block);
    call.func = parse_quote!(|#(#parameters),*| -> #output #body);
    Some(call)
}

/// Gives a closure that is passed as `impl Fn(A) -> R` those types of its own.
fn annotate_closure(argument: &mut Expr, bound: &Type) -> Option<()> {
    let Expr::Closure(closure) = argument else { return None };
    let signature = signature_of(bound)?;
    for (parameter, input) in closure.inputs.iter_mut().zip(&signature.inputs) {
        let (pattern, ty) = (untyped(parameter), &input.ty);
        *parameter = Pat::Type(parse_quote!(#pattern: #ty));
    }
    let output = result_of(&signature.output);
    closure.output = parse_quote!(-> #output);
    *closure.body = block_of(Vec::new(), take(&mut closure.body));
    Some(())
}

fn untyped(parameter: &Pat) -> &Pat {
    match parameter {
        Pat::Type(typed) => &typed.pat,
        _ => parameter,
    }
}
