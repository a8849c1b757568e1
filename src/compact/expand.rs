//! Writes out type aliases and literal constants, and turns structs into tuples, so that
//! naming things in a template costs no room on the page. Every value keeps its type.

use super::blanks::written;
use super::gather::name_of;
use super::walk::{each_expr, each_pattern, each_type, mentions, name_in, spelling, typed};
use super::Reason;
use quote::{quote, ToTokens};
use std::collections::BTreeMap;
use syn::{parse_quote, Expr, ExprStruct, Fields, Ident, Item, ItemConst, Lit, LitInt, Member};
use syn::{Pat, PatStruct, Type, UnOp};

pub fn expand(items: &mut Vec<Item>) -> Result<(), Reason> {
    let structs = Structs::of(items)?;
    structs.to_tuples(items)?;
    while let Some(index) = items.iter().position(|item| type_of(item).is_some()) {
        let item = items.remove(index);
        if let (Some(name), Some(ty)) = (name_of(&item), type_of(&item)) {
            write_out_type(items, name, ty)?;
        }
    }
    each_expr(&mut items[..], |expr| {
        if let Expr::Lit(literal) = expr {
            number_byte(&mut literal.lit);
        }
    });
    each_pattern(&mut items[..], |pattern| {
        if let Pat::Lit(literal) = pattern {
            number_byte(&mut literal.lit);
        }
    });
    write_out_constants(items);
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

fn write_out_type(items: &mut [Item], name: &Ident, mut ty: Type) -> Result<(), Reason> {
    if mentions(&mut ty, name) > 0 {
        return Err(Reason::Struct(written(name)));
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
    Ok(())
}

/// `b'/'` is `47u8`, which needs no quotes.
fn number_byte(literal: &mut Lit) {
    if let Lit::Byte(byte) = literal {
        *literal = Lit::Int(LitInt::new(&format!("{}u8", byte.value()), byte.span()));
    }
}

fn write_out_constants(items: &mut Vec<Item>) {
    let mut literals = BTreeMap::new();
    items.retain(|item| {
        let Item::Const(constant) = item else { return true };
        let literal = literal_of(constant, &constant.expr);
        literals.extend(literal.clone().map(|literal| (constant.ident.clone(), literal)));
        literal.is_none()
    });
    each_expr(&mut items[..], |expr| {
        if let Some(literal) = name_in(expr).and_then(|name| literals.get(name)) {
            *expr = literal.clone();
        }
    });
    each_pattern(&mut items[..], |pattern| {
        let Pat::Path(path) = pattern else { return };
        if let Some(literal) = path.path.get_ident().and_then(|name| literals.get(name)) {
            *pattern = match literal {
                Expr::Lit(literal) => Pat::Lit(literal.clone()),
                _ => Pat::Verbatim(literal.to_token_stream()),
            };
        }
    });
}

/// `value` as a literal that has exactly the constant's type, if it is that simple.
fn literal_of(constant: &ItemConst, value: &Expr) -> Option<Expr> {
    let ty = spelling(&constant.ty).replace("'static", "");
    match value {
        Expr::Unary(unary) if !matches!(unary.op, UnOp::Deref(_)) => {
            let (operator, operand) = (unary.op, literal_of(constant, &unary.expr)?);
            Some(parse_quote!(#operator #operand))
        }
        Expr::Lit(literal) => match &literal.lit {
            Lit::Int(number) => syn::parse_str(&format!("{}{ty}", number.base10_digits())).ok(),
            Lit::Str(_) if ty == "&str" => Some(value.clone()),
            Lit::ByteStr(bytes) if ty == format!("&[u8;{}]", bytes.value().len()) => {
                Some(value.clone())
            }
            Lit::Bool(_) | Lit::Char(_) => Some(value.clone()),
            _ => None,
        },
        _ => None,
    }
}

/// The fields of a program's structs.
#[derive(Default)]
struct Structs {
    fields: BTreeMap<Ident, Vec<syn::Field>>,
    /// The compactor does not know whose field `x.name` is, so each name has one place.
    places: BTreeMap<Ident, usize>,
}

impl Structs {
    fn of(items: &[Item]) -> Result<Self, Reason> {
        let mut structs = Structs::default();
        for item in items {
            let Item::Struct(item) = item else { continue };
            let Fields::Named(fields) = &item.fields else {
                return Err(Reason::Struct(written(&item.ident)));
            };
            for (place, name) in fields.named.iter().flat_map(|field| &field.ident).enumerate() {
                if *structs.places.entry(name.clone()).or_insert(place) != place {
                    return Err(Reason::FieldPlace(name.to_string()));
                }
            }
            structs.fields.insert(item.ident.clone(), fields.named.iter().cloned().collect());
        }
        Ok(structs)
    }

    fn to_tuples(&self, items: &mut [Item]) -> Result<(), Reason> {
        let mut verdict = Ok(());
        each_expr(items, |expr| match expr {
            Expr::Field(field) => {
                if let Some(place) = self.place_of(&field.member) {
                    field.member = Member::from(place);
                }
            }
            Expr::Struct(literal) => match self.tuple_for(literal) {
                Ok(Some(tuple)) => *expr = tuple,
                Ok(None) => {}
                Err(reason) => verdict = Err(reason),
            },
            _ => {}
        });
        each_pattern(items, |pattern| {
            let Pat::Struct(fields) = pattern else { return };
            if let Some(tuple) = self.pattern_for(fields) {
                *pattern = tuple;
            }
        });
        verdict
    }

    fn place_of(&self, member: &Member) -> Option<usize> {
        let Member::Named(name) = member else { return None };
        self.places.get(name).copied()
    }

    fn tuple_for(&self, literal: &ExprStruct) -> Result<Option<Expr>, Reason> {
        let Some((name, fields)) =
            literal.path.get_ident().and_then(|name| self.fields.get_key_value(name))
        else {
            return Ok(None);
        };
        // Fields are evaluated in the order in which they are written.
        let places = literal.fields.iter().map(|field| self.place_of(&field.member));
        if !places.eq((0..fields.len()).map(Some)) {
            return Err(Reason::FieldOrder(written(name)));
        }
        let values =
            literal.fields.iter().zip(fields).map(|(given, field)| typed(&given.expr, &field.ty));
        Ok(Some(parse_quote!((#(#values,)*))))
    }

    fn pattern_for(&self, pattern: &PatStruct) -> Option<Pat> {
        let fields = self.fields.get(pattern.path.get_ident()?)?;
        let parts = (0..fields.len()).map(|place| {
            let given =
                pattern.fields.iter().find(|field| self.place_of(&field.member) == Some(place));
            given.map_or(quote!(_), |field| field.pat.to_token_stream())
        });
        Some(parse_quote!((#(#parts,)*)))
    }
}
