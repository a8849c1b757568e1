//! Removes the variables that a program can do without.

use crate::compact::blanks::is_given;
use crate::compact::types::has_no_rest;
use crate::compact::walk::{
    borrows, count, each_block, each_expr, each_pattern, is_place, mentions, name_in, substitute,
};
use quote::format_ident;
use std::collections::BTreeSet;
use syn::{parse_quote, Expr, Ident, Item, Local, Member, Pat, PatIdent, Stmt, Type};

/// `let mut name: ty = value;`
pub struct Let {
    pub name: Ident,
    pub is_mutable: bool,
    pub ty: Option<Type>,
    pub value: Expr,
}

impl Let {
    pub fn of(statement: &Stmt) -> Option<Self> {
        let (pattern, ty, value) = parts_of(statement)?;
        let Pat::Ident(PatIdent { by_ref: None, subpat: None, mutability, ident, .. }) = pattern
        else {
            return None;
        };
        let is_mutable = mutability.is_some();
        Some(Let { name: ident.clone(), is_mutable, ty: ty.cloned(), value: value.clone() })
    }
}

/// The pattern, type and value of a `let` without an `else`.
fn parts_of(statement: &Stmt) -> Option<(&Pat, Option<&Type>, &Expr)> {
    let Stmt::Local(Local { pat, init: Some(init), .. }) = statement else { return None };
    match pat {
        _ if init.diverge.is_some() => None,
        Pat::Type(typed) => Some((&typed.pat, Some(&typed.ty), &init.expr)),
        _ => Some((pat, None, &init.expr)),
    }
}

/// Makes one pass over every block. Says whether it changed anything.
pub fn simplify(items: &mut [Item], views: &BTreeSet<Ident>) -> bool {
    let mut mutable = BTreeSet::new();
    each_pattern(items, |pattern| match pattern {
        Pat::Ident(name) if name.mutability.is_some() => drop(mutable.insert(name.ident.clone())),
        _ => {}
    });
    let mut changed = false;
    each_block(items, |block| {
        for index in (0..block.stmts.len()).rev() {
            let (before, rest) = block.stmts.split_at_mut(index + 1);
            let (statement, earlier) = (&before[index].clone(), &mut before[..index]);
            let mut scope = Scope { earlier, rest, mutable: &mut mutable, views };
            if let Some(instead) = split_pattern(statement).or_else(|| scope.replace(statement)) {
                block.stmts.splice(index..=index, instead);
                changed = true;
            }
        }
    });
    changed
}

/// `let (a, b) = (x, y);` is two bindings, and `let _ = x;` none.
fn split_pattern(statement: &Stmt) -> Option<Vec<Stmt>> {
    match parts_of(statement)? {
        (Pat::Wild(_), None, Expr::Path(_)) => Some(Vec::new()),
        (whole @ Pat::Tuple(patterns), ty, Expr::Tuple(values))
            if has_no_rest(patterns) && !borrows(whole) =>
        {
            bind_each(patterns.elems.iter().cloned(), ty, values)
        }
        _ => None,
    }
}

fn bind_each(
    patterns: impl Iterator<Item = Pat>,
    ty: Option<&Type>,
    values: &syn::ExprTuple,
) -> Option<Vec<Stmt>> {
    let mut statements = Vec::new();
    for (place, (pattern, value)) in patterns.zip(&values.elems).enumerate() {
        statements.push(match ty {
            None => parse_quote!(let #pattern = #value;),
            Some(Type::Tuple(types)) => {
                let ty = &types.elems[place];
                parse_quote!(let #pattern: #ty = #value;)
            }
            Some(_) => return None,
        });
    }
    Some(statements)
}

/// The statements around a binding.
struct Scope<'a> {
    earlier: &'a mut [Stmt],
    rest: &'a mut [Stmt],
    mutable: &'a mut BTreeSet<Ident>,
    /// The references whose written type matters only as a coercion.
    views: &'a BTreeSet<Ident>,
}

impl Scope<'_> {
    /// Rewrites the rest to do without `statement`, and gives what takes its place.
    fn replace(&mut self, statement: &Stmt) -> Option<Vec<Stmt>> {
        let mut binding = Let::of(statement)?;
        if is_given(&binding.value) {
            return (mentions(self.rest, &binding.name) == 0).then(Vec::new);
        }
        // A `move` closure copies whichever variable it mentions.
        if count(self.rest, |expr| matches!(expr, Expr::Closure(one) if one.capture.is_some())) > 0
        {
            return None;
        }
        match binding.value {
            Expr::Tuple(_) => return self.split_tuple(&binding),
            _ if self.views.contains(&binding.name) => self.see_through_reference(&binding),
            _ if binding.ty.is_some() => None,
            Expr::Reference(_) => self.see_through_reference(&binding),
            Expr::Closure(_) => self.move_to_only_call(&mut binding),
            _ => self.use_original(&binding),
        }?;
        Some(Vec::new())
    }

    /// A tuple that is only ever used field by field is so many variables.
    fn split_tuple(&mut self, binding: &Let) -> Option<Vec<Stmt>> {
        let Expr::Tuple(values) = &binding.value else { return None };
        let place_in = |expr: &Expr| match expr {
            Expr::Field(field) if name_in(&field.base) == Some(&binding.name) => {
                match &field.member {
                    Member::Unnamed(place) => Some(place.index as usize),
                    Member::Named(_) => None,
                }
            }
            _ => None,
        };
        if count(self.rest, |expr| place_in(expr).is_some()) < mentions(self.rest, &binding.name) {
            return None;
        }
        let names = Vec::from_iter(
            (0..values.elems.len()).map(|place| format_ident!("{}_{place}", binding.name)),
        );
        let mutability = binding.is_mutable.then(<syn::Token![mut]>::default);
        let patterns = names.iter().map(|name| parse_quote!(#mutability #name));
        let statements = bind_each(patterns, binding.ty.as_ref(), values)?;
        each_expr(self.rest, |expr| {
            if let Some(name) = place_in(expr).map(|place| &names[place]) {
                *expr = parse_quote!(#name);
            }
        });
        self.mutable.extend(names.into_iter().filter(|_| binding.is_mutable));
        Some(statements)
    }

    /// A closure borrows what it uses, so that is the same at its call as it was here.
    fn move_to_only_call(&mut self, binding: &mut Let) -> Option<()> {
        let name = &binding.name;
        let calls = count(
            self.rest,
            |expr| matches!(expr, Expr::Call(call) if name_in(&call.func) == Some(name)),
        );
        let is_plain =
            matches!(&binding.value, Expr::Closure(closure) if closure.capture.is_none());
        // It may have taken a value instead, whose variable is then given another.
        let mut is_reassigned = false;
        each_expr(self.rest, |expr| {
            let Expr::Assign(assignment) = expr else { return };
            is_reassigned |= match (&*assignment.left, root_of(&assignment.left)) {
                (_, Some(root)) => mentions(&mut binding.value, root) > 0,
                (target, None) => !is_place(target),
            };
        });
        (is_plain && !is_reassigned && calls == 1 && mentions(self.rest, name) == 1)
            .then(|| substitute(self.rest, name, &binding.value))
    }

    /// After `let a = &b;`, all of `a.0`, `a[i]` and `a.len()` may as well say `b`. They look
    /// through references, so it does not matter if `a` has a type that `&b` is coerced to.
    fn see_through_reference(&mut self, binding: &Let) -> Option<()> {
        let place = match &binding.value {
            Expr::Reference(reference) => &reference.expr,
            reference @ Expr::Path(_) => reference,
            _ => return None,
        };
        // Every mention of a constant is a fresh copy.
        root_of(place).filter(|root| !root.to_string().contains("__item"))?;
        let is_it = |expr: &Expr| name_in(expr) == Some(&binding.name);
        let sees_through = |expr: &Expr| match expr {
            Expr::Field(field) => is_it(&field.base),
            Expr::Index(index) => is_it(&index.expr),
            Expr::MethodCall(call) => call.method == "len" && is_it(&call.receiver),
            _ => false,
        };
        let is_idle = count(self.rest, sees_through) == mentions(self.rest, &binding.name);
        (is_idle && self.stays_the_same(place)).then(|| substitute(self.rest, &binding.name, place))
    }

    /// After `let a = b;`, `b` will do for `a`.
    fn use_original(&mut self, binding: &Let) -> Option<()> {
        let original = name_in(&binding.value).filter(|name| name.to_string().contains("__"))?;
        if binding.is_mutable {
            // Then `b` changes in its place, which only this block must be able to see.
            let mut is_borrowed = false;
            each_expr(self.earlier, |expr| {
                let borrows = matches!(expr, Expr::Closure(_) | Expr::Reference(_));
                is_borrowed |= borrows && mentions(expr, original) > 0;
            });
            if is_borrowed || mentions(self.rest, original) > 0 {
                return None;
            }
            let declaration = self.earlier.iter_mut().find(|earlier| {
                Let::of(earlier).is_some_and(|earlier| earlier.name == *original)
            })?;
            each_pattern(declaration, |pattern| match pattern {
                Pat::Ident(name) if name.ident == *original => {
                    name.mutability = Some(Default::default())
                }
                _ => {}
            });
            self.mutable.insert(original.clone());
        } else if !self.stays_the_same(&binding.value) {
            return None;
        }
        substitute(self.rest, &binding.name, &binding.value);
        Some(())
    }

    /// Whether `place` is a variable, or a field of one, that the rest cannot change.
    fn stays_the_same(&mut self, place: &Expr) -> bool {
        root_of(place)
            .is_some_and(|root| !self.mutable.contains(root) || mentions(self.rest, root) == 0)
    }
}

fn root_of(place: &Expr) -> Option<&Ident> {
    match place {
        Expr::Field(field) => root_of(&field.base),
        _ => name_in(place),
    }
}
