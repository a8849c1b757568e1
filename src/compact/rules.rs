//! What a template may not hold, because no pass is written for it.

use super::refusal::Reason;
use super::scopes::is_capitalised;
use super::walk::{each_attribute, each_block, each_expr, each_pattern, spelling};
use quote::ToTokens;
use syn::{Attribute, Expr, Ident, Item, ItemFn, Pat, Signature, Stmt};

/// Attributes that a page can do without. Structs become tuples, which need no `derive`.
const IDLE_ATTRIBUTES: [&str; 6] = ["doc", "allow", "expect", "inline", "must_use", "derive"];

/// The name of `item`, if it is of a sort that can travel.
pub fn name_of(item: &Item) -> Option<&Ident> {
    match item {
        Item::Fn(item) => Some(&item.sig.ident),
        Item::Struct(item) => Some(&item.ident),
        Item::Const(item) => Some(&item.ident),
        Item::Type(item) => Some(&item.ident),
        _ => None,
    }
}

/// Refuses a file that holds, say, an `impl`: items are gathered by name, so it would be left out.
pub fn check_file(items: &[Item]) -> Result<(), Reason> {
    for item in items {
        match item {
            Item::Use(item) => item.attrs.iter().try_for_each(check_attribute)?,
            // In a pattern, a constant in lower case could not be told from a variable.
            Item::Const(item) if !is_capitalised(&item.ident) => {
                return Err(Reason::Construct("a constant in lower case"))
            }
            _ if name_of(item).is_some() => {}
            _ => return Err(Reason::Item(start_of(item))),
        }
    }
    Ok(())
}

/// Checks an item that a program reaches.
pub fn check_item(item: &mut Item) -> Result<(), Reason> {
    let mut faults = Vec::new();
    if let Item::Fn(ItemFn { sig: Signature { generics, .. }, .. }) = item {
        faults.extend(generics.params.first().map(|_| Reason::Item(start_of(generics))));
    }
    each_attribute(item, |attribute| faults.extend(check_attribute(attribute).err()));
    each_block(item, |block| {
        let inner = block.stmts.iter().find(|statement| matches!(statement, Stmt::Item(_)));
        faults.extend(inner.map(|inner| Reason::Item(start_of(inner))));
    });
    // A pass may replace a copy with the original, which could change a `move` or a `ref`.
    each_expr(item, |expr| {
        if matches!(expr, Expr::Closure(closure) if closure.capture.is_some()) {
            faults.push(Reason::Construct("a `move` closure"));
        }
    });
    each_pattern(item, |pattern| {
        if matches!(pattern, Pat::Ident(binding) if binding.by_ref.is_some()) {
            faults.push(Reason::Construct("a `ref` pattern"));
        }
    });
    faults.into_iter().next().map_or(Ok(()), Err)
}

fn check_attribute(attribute: &Attribute) -> Result<(), Reason> {
    match IDLE_ATTRIBUTES.iter().any(|name| attribute.path().is_ident(name)) {
        true => Ok(()),
        false => Err(Reason::Attribute(spelling(attribute))),
    }
}

/// Enough of `syntax` to find it by.
fn start_of(syntax: &impl ToTokens) -> String {
    syntax.to_token_stream().to_string().chars().take(60).collect()
}
