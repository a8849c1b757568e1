//! The programs that `build.rs` compacted, and the filling in of their blanks.

use crate::templates::programs::puzzle::PuzzlePage;
use crate::templates::puzzle::drawing::Rows;
use crate::templates::puzzle::slide::Heading;
#[cfg(feature = "cli")]
use crate::templates::{
    art::life::Spot,
    programs::{
        animation::AnimationPage,
        game::GamePage,
        ink_reel::{InkPage, Sampling},
        life_line::LifeLine,
        life_reel::LifePage,
        llama::Llama,
        shaped_quine::{IntricateQuine, ShapedQuine},
    },
};

/// A number this long would not fit an 18-column piece beside a bracket and a comment.
const LEAST_OF_14_DIGITS: u64 = 10_u64.pow(13);

/// The values that one program leaves open.
pub trait Blanks {
    /// The program's finished source.
    fn fill_in(&self) -> String;
}

include!(concat!(env!("OUT_DIR"), "/programs.rs"));

/// A value as a Rust expression, in tokens short enough to pour. The program supplies its type.
///
/// It may stand in someone else's program, which may have a `vec!` of its own.
trait Spell {
    fn spell(&self) -> String;
}

impl Spell for usize {
    fn spell(&self) -> String {
        self.to_string()
    }
}

impl Spell for bool {
    fn spell(&self) -> String {
        self.to_string()
    }
}

impl Spell for u64 {
    fn spell(&self) -> String {
        match self {
            ..LEAST_OF_14_DIGITS => self.to_string(),
            _ => format!("{}<<32|{}", self >> 32, *self as u32),
        }
    }
}

impl<Item: Spell> Spell for Vec<Item> {
    fn spell(&self) -> String {
        format!("[{}].into()", Vec::from_iter(self.iter().map(Spell::spell)).join(","))
    }
}

/// Words between commas. Unlike a literal, these can break after any word, and the program may
/// find spaces among them. Anything but letters would be read as code, and stays behind.
impl Spell for String {
    fn spell(&self) -> String {
        let words = self.replace(|c: char| !c.is_ascii_alphabetic() && c != ',', "");
        format!("std::stringify!({words}).into()")
    }
}

/// An array of literals.
impl Spell for Rows {
    fn spell(&self) -> String {
        let literals = self.iter().map(|row| format!("\"{}\"", row.as_bytes().escape_ascii()));
        format!("[{}]", Vec::from_iter(literals).join(","))
    }
}

// In a compacted program, a struct is the tuple of its fields.

impl Spell for Heading {
    fn spell(&self) -> String {
        let Heading { kind, forward, back, edge, barred } = self;
        format!("({kind},{forward},{back},{},{})", edge.spell(), barred.spell())
    }
}

#[cfg(feature = "cli")]
impl Spell for Spot {
    fn spell(&self) -> String {
        let Spot { row, column } = self;
        format!("({row},{column})")
    }
}
