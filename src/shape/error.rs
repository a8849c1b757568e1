//! Why a program could not be shaped.

use crate::picture::TooLarge;
use crate::reel::DoesNotFit;

/// Why a program could not be shaped. Lines and columns count from 1.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ShapeError {
    #[error(
        "its lines end in a bare CR, which does not end a `//` comment; save it with LF or CRLF"
    )]
    BareCarriageReturns,
    #[error("it holds no code to shape")]
    NoCode,
    #[error("line {line}: the front matter has no closing line of as many dashes")]
    UnclosedFrontMatter { line: usize },
    #[error(
        "line {line}, column {column}: this is not Rust: look for a stray character, \
         a bad escape, or a bracket, quote or comment without its partner"
    )]
    NotRust { line: usize, column: usize },
    #[error(
        "line {line}: this is not Rust: a Rust file holds only whole items, \
         such as `fn main() {{ }}` or `use std::io;`"
    )]
    NoItem { line: usize },
    #[error(
        "shaping would spell {one} and {other} alike, and a macro may depend on the difference; use one spelling"
    )]
    SpelledAlike { one: String, other: String },
    #[error(
        "line {line}: the picture cannot hold the {} in this literal, and it cannot become an escape, because a macro may read its spelling", name_of(*letter)
    )]
    MustStay { line: usize, letter: char },
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
    #[error("{error}")]
    DoesNotFit { error: DoesNotFit, cause: Misfit },
    #[error(
        "line {line}: a shelf cannot hold a `/` that needs a space after it; \
         put what follows in brackets, as in `a /(*b)`"
    )]
    SlashOnShelf { line: usize },
    #[error("the shaped code does not read back as the source; please report this bug")]
    ReadsBackDifferently,
}

/// Why code did not fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misfit {
    /// The ink ran out.
    Full,
    /// The first or last run can hold neither a token nor a comment mark.
    Tip,
    /// Most of the ink was in runs too short for the strings, above all for the one on this line.
    LongString { line: usize },
}

impl From<DoesNotFit> for ShapeError {
    fn from(error: DoesNotFit) -> Self {
        ShapeError::DoesNotFit { error, cause: Misfit::Full }
    }
}

fn name_of(letter: char) -> String {
    match letter {
        ' ' => "space".into(),
        '\n' => "line break".into(),
        '\t' => "tab".into(),
        _ => format!("{letter:?}"),
    }
}
