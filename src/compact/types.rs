//! Decides which written types travel.
//!
//! Those of a `let` and of a blank do. Those of fields and inlined signatures are left for rustc
//! to infer again, except where they do work of their own, which is kept here.

use super::names::Names;
use super::walk::{each_block, name_in, Let};
use std::collections::HashSet;
use syn::{parse_quote, Expr, Ident, Item, Pat, PatType, Type, TypeReference};

/// The methods that return whichever type is asked of them. Their results are *open*.
const OPEN_METHODS: [&str; 5] = ["collect", "into", "parse", "product", "sum"];

fn is_open(value: &Expr) -> bool {
    let Expr::MethodCall(call) = value else { return false };
    call.turbofish.is_none() && OPEN_METHODS.iter().any(|method| call.method == method)
}

/// `value` becomes `(|held: ty| held)(value)`.
pub fn hold(value: &mut Expr, ty: &Type, names: &mut Names) {
    let held = names.add_variable(false);
    *value = parse_quote!((|#held: #ty| #held)(#value));
}

/// Pins `value` to `ty` if its type is open, as in `word.into()` but not `word.len()`.
pub fn hold_if_open(value: &mut Expr, ty: &Type, names: &mut Names) {
    if is_open(value) {
        hold(value, ty, names);
    }
}

/// The variables such as `let words = text.collect();`.
pub fn open_variables(items: &mut [Item]) -> HashSet<Ident> {
    let mut open = HashSet::new();
    each_block(items, |block| {
        for Let { name, ty, value } in block.stmts.iter().filter_map(Let::of) {
            if ty.is_none() && is_open(value) {
                open.insert(name.clone());
            }
        }
    });
    open
}

/// The pattern to bind `argument` to. The argument takes over what the type did to it:
///
/// | Parameter | Argument | Binding |
/// | --- | --- | --- |
/// | `n: usize` | `x + 1` | `n = x + 1` |
/// | `list: Vec<u8>` | `x.collect()`, or one of the `open` | `list: Vec<u8> = x.collect()` |
/// | `seen: &Seen` | `x`, which may be a `&mut` | `seen = &*x` |
/// | `cells: &mut [u8]` | `&mut x` | `cells = &mut x[..]`, as a slice is quicker to index |
pub fn pass(parameter: &PatType, argument: &mut Expr, open: &HashSet<Ident>) -> Pat {
    if is_open(argument) || name_in(argument).is_some_and(|name| open.contains(name)) {
        return Pat::Type(parameter.clone());
    }
    if let Type::Reference(TypeReference { mutability, elem, .. }) = &*parameter.ty {
        let is_mutable_slice = mutability.is_some() && matches!(**elem, Type::Slice(_));
        match &*argument {
            Expr::Path(name) => *argument = parse_quote!(&#mutability *#name),
            Expr::Reference(borrow) if is_mutable_slice && name_in(&borrow.expr).is_some() => {
                *argument = parse_quote!(#borrow[..])
            }
            _ => {}
        }
    }
    (*parameter.pat).clone()
}
