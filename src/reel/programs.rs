//! The programs that `build.rs` compacted, and the filling in of their blanks.

use crate::size::Size;

/// Compacted Rust with blanks, which stand between backticks.
#[derive(Clone, Copy)]
pub struct Program(&'static str);

macro_rules! compacted {
    ($name:literal) => {
        Program(include_str!(concat!(env!("OUT_DIR"), "/", $name)))
    };
}

/// A page of a puzzle's reel.
pub const PUZZLE: Program = compacted!("puzzle");
/// A page of an animation.
pub const ANIMATION: Program = compacted!("animation");
/// A page of a Life reel.
pub const LIFE_REEL: Program = compacted!("life_reel");
/// Life in one expression.
pub const LIFE_LINE: Program = compacted!("life_line");
/// The word search.
pub const LLAMA: Program = compacted!("llama");

/// The name of a blank, and the Rust expression that goes there.
pub type Blank = (&'static str, String);

impl Program {
    /// The finished source. Panics if a blank is left open, which is a bug in the caller.
    pub fn fill(self, blanks: &[Blank]) -> String {
        let value_of = |name: &str| match blanks.iter().find(|(blank, _)| *blank == name) {
            Some((_, value)) => value.as_str(),
            None => panic!("nothing fills the blank {name}"),
        };
        let parts = self.0.split('`').enumerate();
        parts.map(|(index, part)| if index % 2 == 0 { part } else { value_of(part) }).collect()
    }
}

/// A `u64`, in tokens short enough to pour.
pub fn number(value: u64) -> String {
    match value >> 32 {
        0 => value.to_string(),
        high => format!("{high}<<32|{}", value as u32),
    }
}

/// A size, as a tuple.
pub fn pair(Size { width, height }: Size) -> String {
    format!("({width},{height})")
}

/// A `Vec` of expressions.
pub fn vector(items: impl IntoIterator<Item = String>) -> String {
    format!("vec![{}]", Vec::from_iter(items).join(","))
}

/// A string of `words` between commas. Unlike a literal, it can break after any of them.
/// Anything but ASCII letters is a bug in the caller: it would be read as code.
pub fn word_list(words: &[&str]) -> String {
    assert!(words.iter().all(|word| word.bytes().all(|byte| byte.is_ascii_alphabetic())));
    format!("stringify!({})", words.join(","))
}
