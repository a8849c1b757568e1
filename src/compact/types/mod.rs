//! Drops each written type that the value would have anyway.
//!
//! A type that is merely left out can change a program: `1 << 31` falls back to an `i32`, and a
//! `&Vec` stays one where it had become a slice. So this follows the types that are *evident*,
//! reading forwards as rustc does. It knows little of Rust, and keeps a type when in doubt.

mod calls;
mod known;
mod operators;
mod values;

use super::walk::{as_typed, is_place, take};
use known::Known;
use std::collections::{BTreeMap, BTreeSet};
use syn::visit_mut::VisitMut;
use syn::{parse_quote, Block, Expr, ExprLit, FnArg, Ident, Item, Lit, LitInt, Local, Pat};
use syn::{ReturnType, Stmt, Type};

/// Returns the *views*: the variables whose type stays only to make a slice of a `&Vec`, say.
pub fn drop_evident_types(items: &mut [Item]) -> BTreeSet<Ident> {
    let mut typer = Typer::default();
    for item in items.iter() {
        match item {
            Item::Const(item) => drop(typer.names.insert(item.ident.clone(), Known::of(&item.ty))),
            Item::Fn(item) => {
                let parameter = |input: &FnArg| match input {
                    FnArg::Typed(typed) => Known::of(&typed.ty),
                    FnArg::Receiver(_) => Known::Nothing,
                };
                let parameters = item.sig.inputs.iter().map(parameter).collect();
                let signature = Signature { parameters, result: known_result(&item.sig.output) };
                typer.functions.insert(item.sig.ident.clone(), signature);
            }
            _ => {}
        }
    }
    for item in items {
        if let Item::Fn(function) = item {
            for input in &mut function.sig.inputs {
                if let FnArg::Typed(typed) = input {
                    typer.bind(&mut typed.pat, &Known::of(&typed.ty));
                }
            }
            typer.block(&mut function.block, &known_result(&function.sig.output));
        }
    }
    typer.views
}

fn known_result(output: &ReturnType) -> Known {
    match output {
        ReturnType::Type(_, ty) => Known::of(ty),
        ReturnType::Default => Known::Nothing,
    }
}

#[derive(Clone)]
struct Signature {
    parameters: Vec<Known>,
    result: Known,
}

/// Its methods take the type that the surroundings *force* on a value, and give the one that
/// the value then has. Each value is visited once: what it teaches must not count as evident in it.
#[derive(Default)]
struct Typer {
    /// Every name is unique, so there is no need for scopes.
    names: BTreeMap<Ident, Known>,
    functions: BTreeMap<Ident, Signature>,
    views: BTreeSet<Ident>,
}

impl Typer {
    fn block(&mut self, block: &mut Block, forced: &Known) -> Known {
        let mut value = Known::Tuple(Vec::new());
        let last = block.stmts.len().saturating_sub(1);
        for (index, statement) in block.stmts.iter_mut().enumerate() {
            match statement {
                Stmt::Local(local) => self.local(local),
                Stmt::Expr(tail, None) if index == last => value = self.value(tail, forced),
                other => self.visit_stmt_mut(other),
            }
        }
        value
    }

    fn local(&mut self, local: &mut Local) {
        let Some(init) = &mut local.init else { return self.bind(&mut local.pat, &Known::Nothing) };
        let mut found = self.value(&mut init.expr, &Known::Nothing);
        if let Pat::Type(typed) = &local.pat {
            let written = Known::of(&typed.ty);
            if found == written && written.is_complete() {
                local.pat = (*typed.pat).clone();
            } else {
                if let (Pat::Ident(name), true) = (&*typed.pat, found.is_viewed_as(&written)) {
                    self.views.insert(name.ident.clone());
                }
                found = written;
            }
        }
        if let Some((_, otherwise)) = &mut init.diverge {
            self.visit_expr_mut(otherwise);
        }
        self.bind(&mut local.pat, &found);
    }

    fn bind(&mut self, pattern: &mut Pat, ty: &Known) {
        match (pattern, ty) {
            (Pat::Ident(name), _) if name.by_ref.is_none() => {
                self.names.insert(name.ident.clone(), ty.clone());
            }
            (Pat::Type(typed), _) => self.bind(&mut typed.pat, &Known::of(&typed.ty)),
            (Pat::Reference(inner), Known::Reference { to, .. }) => self.bind(&mut inner.pat, to),
            (Pat::Tuple(tuple), Known::Tuple(parts)) if has_no_rest(tuple) => {
                tuple.elems.iter_mut().zip(parts).for_each(|(part, ty)| self.bind(part, ty));
            }
            (Pat::TupleStruct(some), Known::Option(inner)) => {
                some.elems.iter_mut().for_each(|part| self.bind(part, inner));
            }
            (Pat::Or(cases), _) => cases.cases.iter_mut().for_each(|case| self.bind(case, ty)),
            (Pat::Lit(literal), _) => drop(literal_type(&mut literal.lit, ty)),
            (Pat::Range(range), _) => {
                for end in range.start.iter_mut().chain(&mut range.end) {
                    self.value(end, ty);
                }
            }
            _ => {}
        }
    }

    /// Drops the `identity::<T>` around a value, or writes it as a suffix, if it can.
    fn typed_value(&mut self, expr: &mut Expr, forced: &Known) -> Option<Known> {
        let (inner, ty) = as_typed(expr)?;
        let written = Known::of(ty);
        let found = self.value(inner, if *forced == written { forced } else { &Known::Nothing });
        if found == written && written.is_complete() || add_suffix(inner, ty, &written) {
            let inner = take(inner);
            *expr = if is_place(&inner) { parse_quote!({ #inner }) } else { inner };
        }
        Some(written)
    }
}

pub fn has_no_rest(tuple: &syn::PatTuple) -> bool {
    !tuple.elems.iter().any(|part| matches!(part, Pat::Rest(_)))
}

fn add_suffix(value: &mut Expr, ty: &Type, written: &Known) -> bool {
    let Expr::Lit(ExprLit { lit: Lit::Int(number), .. }) = value else { return false };
    if written.is_integer() {
        *number = LitInt::new(
            &format!("{}{}", number.base10_digits(), quote::quote!(#ty)),
            number.span(),
        );
    }
    written.is_integer()
}

/// A number loses its suffix where that type is forced on it anyway.
fn literal_type(literal: &mut Lit, forced: &Known) -> Known {
    match literal {
        Lit::Int(number) => {
            let own = Known::named(number.suffix());
            if own == *forced && forced.is_integer() {
                *number = LitInt::new(number.base10_digits(), number.span());
            }
            match number.suffix() {
                "" if forced.is_integer() => forced.clone(),
                "" => Known::SomeInteger,
                _ => own,
            }
        }
        Lit::Str(_) => Known::named("str").reference(),
        Lit::ByteStr(_) => Known::Array(Box::new(Known::named("u8"))).reference(),
        Lit::Bool(_) => Known::named("bool"),
        Lit::Char(_) => Known::named("char"),
        _ => Known::Nothing,
    }
}

/// Within an expression that [`Typer::value`] does not know, nothing is forced.
impl VisitMut for Typer {
    fn visit_expr_mut(&mut self, expr: &mut Expr) {
        self.value(expr, &Known::Nothing);
    }

    fn visit_block_mut(&mut self, block: &mut Block) {
        self.block(block, &Known::Nothing);
    }

    fn visit_pat_mut(&mut self, pattern: &mut Pat) {
        self.bind(pattern, &Known::Nothing);
    }
}
