//! Writes out structs, aliases and constants, so that naming things costs no room on the page.

use super::program::Gathered;
use super::refusal::Reason;
use super::rules::name_of;
use super::types::hold_if_open;
use super::walk::{each_expr, each_pattern, each_type, mentions, substitute};
use quote::{quote, ToTokens};
use std::collections::HashMap;
use syn::{parse_quote, Expr, Field, Ident, Item, Lit, LitInt, Member, Pat, Type};

/// `Size { width: 1, height: 2 }` becomes `(1, 2)`, and `size.height` becomes `size.1`.
pub fn structs_to_tuples(Gathered { items, names, .. }: &mut Gathered) -> Result<(), Reason> {
    let mut structs: HashMap<Ident, Vec<Field>> = HashMap::new();
    // The type of `x` in `x.name` is unknown, so a field name needs the same index in every struct.
    let mut places = HashMap::new();
    for item in items.iter() {
        let Item::Struct(item) = item else { continue };
        for (place, field) in item.fields.iter().enumerate() {
            let name = field.ident.clone().ok_or(Reason::Struct(names.written(&item.ident)))?;
            if *places.entry(name.clone()).or_insert(place) != place {
                return Err(Reason::FieldPlace(name.to_string()));
            }
        }
        structs.insert(item.ident.clone(), item.fields.iter().cloned().collect());
    }
    let place_of = |member: &Member| match member {
        Member::Named(name) => places.get(name).copied(),
        Member::Unnamed(_) => None,
    };
    let struct_at = |path: &syn::Path| structs.get_key_value(path.get_ident()?);

    let mut verdict = Ok(());
    each_expr(items, |expr| match expr {
        Expr::Field(field) => {
            if let Some(place) = place_of(&field.member) {
                field.member = Member::from(place);
            }
        }
        Expr::Struct(literal) => {
            let Some((name, fields)) = struct_at(&literal.path) else { return };
            // Fields are evaluated in the order in which they are written.
            let given = literal.fields.iter().map(|field| place_of(&field.member));
            if !given.eq((0..fields.len()).map(Some)) {
                verdict = Err(Reason::FieldOrder(names.written(name)));
            }
            for (given, field) in literal.fields.iter_mut().zip(fields) {
                hold_if_open(&mut given.expr, &field.ty, names);
            }
            let values = literal.fields.iter().map(|given| &given.expr);
            *expr = parse_quote!((#(#values,)*));
        }
        _ => {}
    });
    each_pattern(items, |pattern| {
        let Pat::Struct(given) = pattern else { return };
        let Some((_, fields)) = struct_at(&given.path) else { return };
        let parts = (0..fields.len()).map(|place| {
            let part = given.fields.iter().find(|field| place_of(&field.member) == Some(place));
            part.map_or(quote!(_), |field| field.pat.to_token_stream())
        });
        *pattern = parse_quote!((#(#parts,)*));
    });
    verdict
}

/// `Vec<Cells>` becomes `Vec<u64>`, and `Size::default()` becomes `<(usize, usize)>::default()`.
pub fn write_out_types(Gathered { items, names, .. }: &mut Gathered) -> Result<(), Reason> {
    while let Some(index) = items.iter().position(|item| type_of(item).is_some()) {
        let item = items.remove(index);
        let (Some(name), Some(mut ty)) = (name_of(&item), type_of(&item)) else { continue };
        if mentions(&mut ty, name) > 0 {
            return Err(Reason::Struct(names.written(name)));
        }
        each_type(items, |other| {
            if matches!(other, Type::Path(other) if other.path.is_ident(name)) {
                *other = ty.clone();
            }
        });
        each_expr(items, |expr| match expr {
            Expr::Path(path) if path.path.segments[0].ident == *name => {
                let rest = path.path.segments.iter().skip(1);
                *expr = parse_quote!(<#ty> #(::#rest)*);
            }
            _ => {}
        });
    }
    Ok(())
}

/// What an alias or a struct stands for.
fn type_of(item: &Item) -> Option<Type> {
    match item {
        Item::Type(alias) => Some((*alias.ty).clone()),
        Item::Struct(item) => {
            let types = item.fields.iter().map(|field| &field.ty);
            Some(parse_quote!((#(#types,)*)))
        }
        _ => None,
    }
}

/// `x % MODULUS` becomes `x % 2147483647`, and `b'/'` becomes `47`.
///
/// As in Rust itself, each mention of a constant makes a fresh value.
pub fn write_out_constants(Gathered { items, .. }: &mut Gathered) {
    while let Some(index) = items.iter().position(|item| matches!(item, Item::Const(_))) {
        let Item::Const(constant) = items.remove(index) else { continue };
        substitute(items, &constant.ident, &constant.expr);
        each_pattern(items, |pattern| {
            if matches!(pattern, Pat::Path(path) if path.path.is_ident(&constant.ident)) {
                *pattern = match &*constant.expr {
                    Expr::Lit(literal) => Pat::Lit(literal.clone()),
                    other => Pat::Verbatim(other.to_token_stream()),
                };
            }
        });
    }
    each_expr(items, |expr| {
        if let Expr::Lit(literal) = expr {
            number_byte(&mut literal.lit);
        }
    });
    each_pattern(items, |pattern| {
        if let Pat::Lit(literal) = pattern {
            number_byte(&mut literal.lit);
        }
    });
}

fn number_byte(literal: &mut Lit) {
    if let Lit::Byte(byte) = literal {
        *literal = Lit::Int(LitInt::new(&byte.value().to_string(), byte.span()));
    }
}
