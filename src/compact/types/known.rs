//! What the compactor knows about a value's type, and about std's methods.

use crate::compact::walk::{first_type, signature_of};
use quote::ToTokens;
use syn::Type;

const INTEGERS: [&str; 12] =
    ["u8", "u16", "u32", "u64", "u128", "usize", "i8", "i16", "i32", "i64", "i128", "isize"];

/// A type, as far as it is known.
#[derive(Clone, PartialEq, Eq)]
pub enum Known {
    Nothing,
    /// An integer that nothing has given a type yet. Left alone, it would be an `i32`.
    SomeInteger,
    /// Any other type, by its spelling.
    Named(String),
    Reference {
        is_mutable: bool,
        to: Box<Known>,
    },
    Tuple(Vec<Known>),
    Vec(Box<Known>),
    Slice(Box<Known>),
    Array(Box<Known>),
    Option(Box<Known>),
    /// An `impl Fn`, and its parameters.
    Function(Vec<Known>),
    /// An iterator or a range, and what it yields.
    Iterator(Box<Known>),
}

pub const NOTHING: &Known = &Known::Nothing;

impl Known {
    pub fn named(name: &str) -> Self {
        Known::Named(name.into())
    }

    /// What a written type says. An array's length is left out: no coercion changes it.
    pub fn of(ty: &Type) -> Self {
        let inner = |ty: &Type| Box::new(Known::of(ty));
        match ty {
            Type::Reference(to) => {
                Known::Reference { is_mutable: to.mutability.is_some(), to: inner(&to.elem) }
            }
            Type::Tuple(tuple) => Known::Tuple(tuple.elems.iter().map(Known::of).collect()),
            Type::Slice(slice) => Known::Slice(inner(&slice.elem)),
            Type::Array(array) => Known::Array(inner(&array.elem)),
            Type::Path(path) if path.qself.is_none() => {
                let first = &path.path.segments[0];
                match first_type(&first.arguments) {
                    Some(element) if first.ident == "Vec" => Known::Vec(inner(element)),
                    Some(element) if first.ident == "Option" => Known::Option(inner(element)),
                    _ => Known::Named(path.to_token_stream().to_string()),
                }
            }
            _ => match signature_of(ty) {
                Some(signature) => Known::Function(
                    signature.inputs.iter().map(|input| Known::of(&input.ty)).collect(),
                ),
                None => Known::Nothing,
            },
        }
    }

    pub fn reference(self) -> Self {
        Known::Reference { is_mutable: false, to: Box::new(self) }
    }

    /// Whether this is one particular integer type.
    pub fn is_integer(&self) -> bool {
        matches!(self, Known::Named(name) if INTEGERS.contains(&name.as_str()))
    }

    pub fn is_any_integer(&self) -> bool {
        self.is_integer() || *self == Known::SomeInteger
    }

    /// Whether it says all that there is to say.
    pub fn is_complete(&self) -> bool {
        match self {
            Known::Nothing | Known::SomeInteger | Known::Function(_) | Known::Iterator(_) => false,
            Known::Named(name) => !name.contains('_'),
            Known::Tuple(parts) => parts.iter().all(Known::is_complete),
            Known::Reference { to: inner, .. }
            | Known::Vec(inner)
            | Known::Slice(inner)
            | Known::Array(inner)
            | Known::Option(inner) => inner.is_complete(),
        }
    }

    /// Whether this is a reference that shows the very same memory as `written`, which thus says
    /// nothing new about it.
    pub fn is_viewed_as(&self, written: &Known) -> bool {
        let (Known::Reference { to: own, .. }, Known::Reference { to: view, .. }) = (self, written)
        else {
            return false;
        };
        own.is_complete()
            && match (&**own, &**view) {
                (Known::Vec(one) | Known::Array(one), Known::Slice(other)) => one == other,
                _ => own == view,
            }
    }

    /// What lies behind any references.
    pub fn behind_references(&self) -> &Known {
        match self {
            Known::Reference { to, .. } => to.behind_references(),
            _ => self,
        }
    }

    /// The elements, if it can be indexed.
    pub fn element(&self) -> Option<&Known> {
        match self.behind_references() {
            Known::Vec(element) | Known::Slice(element) | Known::Array(element) => Some(element),
            _ => None,
        }
    }

    /// What a `for` loop over it yields.
    pub fn item(&self) -> Known {
        match (self, self.element()) {
            (Known::Iterator(item), _) => (**item).clone(),
            (Known::Reference { is_mutable, .. }, Some(element)) => {
                Known::Reference { is_mutable: *is_mutable, to: Box::new(element.clone()) }
            }
            (_, element) => element.cloned().unwrap_or(Known::Nothing),
        }
    }

    fn is_text(&self) -> bool {
        matches!(self.behind_references(), Known::Named(name) if name == "str" || name == "String")
    }

    /// The type that the first argument of one of its methods must have.
    pub fn first_parameter(&self, method: &str) -> Known {
        match (method, self.behind_references()) {
            ("push", Known::Vec(element)) => (**element).clone(),
            ("insert" | "remove", Known::Vec(_)) => Known::named("usize"),
            ("repeat", _) if self.is_text() => Known::named("usize"),
            ("min" | "max", _) if self.is_integer() => self.clone(),
            _ => Known::Nothing,
        }
    }

    /// What one of its methods returns. Templates declare no methods, so all are std's.
    pub fn result_of(&self, method: &str, first_argument: Known) -> Known {
        let own = self.behind_references();
        let element = self.element().cloned().map(Box::new);
        match (method, element) {
            (
                "all" | "any" | "contains" | "is_empty" | "is_ok" | "is_some_and" | "starts_with",
                _,
            ) => Known::named("bool"),
            // Only a file's metadata has another `len`, and the rules keep that out.
            ("count" | "len", _) => Known::named("usize"),
            ("to_vec", Some(element)) => Known::Vec(element),
            ("clone", Some(element)) if matches!(own, Known::Vec(_)) => Known::Vec(element),
            ("iter", Some(element)) => Known::Iterator(Box::new(element.reference())),
            ("bytes", _) if self.is_text() => Known::Iterator(Box::new(Known::named("u8"))),
            ("repeat" | "to_owned", _) if self.is_text() => Known::named("String"),
            ("min" | "max", _) if self.is_integer() => self.clone(),
            ("trailing_zeros", _) if own.is_integer() => Known::named("u32"),
            ("then_some", _) => Known::Option(Box::new(first_argument)),
            _ => Known::Nothing,
        }
    }
}
