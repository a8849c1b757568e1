//! A program while it is being compacted.

use super::names::Names;
use syn::{Item, UseTree};

/// What becomes of a compacted program.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// It is a page: it gets its own source, splits it, and pours it.
    Page,
    /// It goes inside someone else's program. It keeps its parameters, and does not count on
    /// std's macros having their usual names.
    Engine,
    /// It is cut up among a game's pieces. It keeps its parameters and is called `play`. It has no
    /// macros of its own, since it will stand inside one.
    Loose,
    /// It is shaped like any other program.
    Shaped,
    /// It is one line without a `;`.
    Line,
}

/// The items that a program reaches, which the passes work on.
pub struct Gathered {
    pub form: Form,
    /// The entry comes first.
    pub items: Vec<Item>,
    /// What its files import, after `std::`.
    pub imports: Vec<UseTree>,
    /// What the template calls the entry's parameters.
    pub parameters: Vec<String>,
    pub names: Names,
}
