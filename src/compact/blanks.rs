//! Turns the entry's parameters into variables: its blanks, and what a page is given.

use super::gather::Gathered;
use super::{join, Form, Reason};
use crate::rust::lex::Token;
use quote::format_ident;
use syn::{parse_quote, Expr, FnArg, Ident, Item, Pat, Stmt, Type};

/// A compacted program.
pub struct Compacted {
    /// The template that holds its entry.
    pub file: String,
    /// The name of the struct that holds its blanks.
    pub blanks: String,
    pub parts: Vec<Stretch>,
}

pub enum Stretch {
    Code(String),
    /// The place for a field of the blanks, such as `board.floor`.
    Blank(String),
}

/// The blanks of one program.
#[derive(Default)]
pub struct OpenBlanks {
    name: String,
    fields: Vec<String>,
}

const PREFIX: &str = "__blank";

/// Stands for a page's own source, until the page is wrapped in its macro.
pub const SOURCE: &str = "__source";

/// Whether `expr` is a blank or the source: a value that nothing changes.
pub fn is_given(expr: &Expr) -> bool {
    super::walk::name_in(expr)
        .is_some_and(|name| name == SOURCE || name.to_string().starts_with(PREFIX))
}

/// Binds the parameters at the top of the entry. An engine keeps all but its blanks.
pub fn open(program: &mut Gathered, form: Form) -> Result<OpenBlanks, Reason> {
    let [Item::Fn(entry), items @ ..] = &mut program.items[..] else { return Err(Reason::NoEntry) };
    let mut blanks = OpenBlanks::default();
    let mut bindings: Vec<Stmt> = Vec::new();
    for parameter in std::mem::take(&mut entry.sig.inputs) {
        let FnArg::Typed(typed) = &parameter else { continue };
        let Pat::Ident(name) = &*typed.pat else { continue };
        let value = match (written(&name.ident).as_str(), form) {
            ("blanks", _) => {
                let found = struct_named(&typed.ty, items);
                blanks.name = found.map(|found| written(&found.ident)).unwrap_or_default();
                blanks.value_of(&typed.ty, "", items)
            }
            (_, Form::Engine) => {
                entry.sig.inputs.push(parameter);
                continue;
            }
            ("source", Form::Page) => syn::parse_str(SOURCE)?,
            // A game's page declares this constant after its macro.
            ("position", Form::Page) => parse_quote!(P),
            (other, _) => return Err(Reason::UnknownParameter(other.into())),
        };
        bindings.push(parse_quote!(let #typed = #value;));
    }
    entry.block.stmts.splice(..0, bindings);
    Ok(blanks)
}

/// A unique name as the template wrote it.
pub fn written(unique: &Ident) -> String {
    unique.to_string().split("__").next().unwrap_or_default().into()
}

fn struct_named<'a>(ty: &Type, items: &'a [Item]) -> Option<&'a syn::ItemStruct> {
    let Type::Path(ty) = ty else { return None };
    items.iter().find_map(|item| match item {
        Item::Struct(item) if ty.path.is_ident(&item.ident) => Some(item),
        _ => None,
    })
}

impl OpenBlanks {
    /// A struct is spelled out field by field. Anything else is one blank.
    fn value_of(&mut self, ty: &Type, path: &str, items: &[Item]) -> Expr {
        let Some(found) = struct_named(ty, items) else {
            let blank = format_ident!("{PREFIX}{}", self.fields.len());
            self.fields.push(path.trim_start_matches('.').into());
            return parse_quote!(#blank);
        };
        let names: Vec<&Ident> = found.fields.iter().flat_map(|field| &field.ident).collect();
        let values = (found.fields.iter().zip(&names))
            .map(|(field, name)| self.value_of(&field.ty, &format!("{path}.{name}"), items));
        let name = &found.ident;
        parse_quote!(#name { #(#names: #values),* })
    }

    /// Cuts the finished program at its blanks.
    pub fn mark(self, tokens: &[Token], file: String) -> Compacted {
        let field_of = |token: &Token| {
            self.fields.get(token.text.strip_prefix(PREFIX)?.parse::<usize>().ok()?)
        };
        let mut parts = Vec::new();
        for stretch in tokens.split_inclusive(|token| field_of(token).is_some()) {
            let field = stretch.last().and_then(field_of);
            parts.push(Stretch::Code(join(
                &stretch[..stretch.len() - usize::from(field.is_some())],
            )));
            parts.extend(field.cloned().map(Stretch::Blank));
        }
        Compacted { file, blanks: self.name, parts }
    }
}
