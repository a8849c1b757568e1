//! Why a template cannot travel.

use std::fmt;

/// What is wrong, and in which template.
#[derive(Debug)]
pub struct Refusal {
    pub file: String,
    pub reason: Reason,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Reason {
    Syntax(String),
    SameName(String),
    NoEntry,
    UnknownParameter(String),
    Item(String),
    Import(String),
    Attribute(String),
    Macro(String),
    Construct(&'static str),
    Struct(String),
    FieldOrder(String),
    FieldPlace(String),
    TooManyNames,
    TooLong { piece: String, limit: usize },
    Missplit(String),
}

impl From<syn::Error> for Reason {
    fn from(error: syn::Error) -> Self {
        Reason::Syntax(error.to_string())
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} cannot travel: ", self.file)?;
        match &self.reason {
            Reason::Syntax(error) => write!(out, "{error}"),
            Reason::SameName(other) => write!(out, "{other} has the same name; rename one"),
            Reason::NoEntry => write!(out, "there is no such function"),
            Reason::UnknownParameter(name) => {
                write!(out, "nothing supplies the parameter `{name}`")
            }
            Reason::Item(item) => write!(
                out,
                "only fn, struct, const and type can, at the top of a file and without \
                 generics, and not `{item}`"
            ),
            Reason::Import(path) => {
                write!(out, "`use {path}` must name one item, of std or of another template")
            }
            Reason::Attribute(attribute) => write!(out, "`{attribute}` would be lost"),
            Reason::Macro(name) => write!(out, "the compactor cannot see inside `{name}!`"),
            Reason::Construct(what) => write!(out, "the compactor could misread {what}"),
            Reason::Struct(name) => write!(
                out,
                "`{name}` cannot become a tuple: it needs named fields, and must not hold itself"
            ),
            Reason::FieldOrder(name) => {
                write!(out, "give all the fields of `{name}`, in the order of their declaration")
            }
            Reason::FieldPlace(name) => {
                write!(out, "the field `{name}` has different places in two structs; rename one")
            }
            Reason::TooManyNames => {
                write!(out, "more names are in use at once than there are letters")
            }
            Reason::TooLong { piece, limit } => {
                write!(out, "`{piece}` is longer than {limit} characters")
            }
            Reason::Missplit(place) => write!(out, "a page would join or split `{place}` wrongly"),
        }
    }
}
