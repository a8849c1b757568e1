//! Why a program could not be shaped.

use crate::picture::{TooLarge, MOST_CELLS};
use crate::reel::fit::TooSmall;

/// Why a program could not be shaped. Lines and columns count from 1.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ShapeError {
    #[error("its lines end in a bare CR, which ends no `//` comment; save it with LF or CRLF")]
    BareCarriageReturns,
    #[error("line {line}: the front matter has no closing line of as many dashes")]
    UnclosedFrontMatter { line: usize },
    #[error(
        "line {line}, column {column}: this is not Rust: look for a stray character, \
         a bad escape, or a bracket, quote or comment without its partner"
    )]
    NotRust { line: usize, column: usize },
    #[error(
        "a macro could tell {one} from {other}, but shaping must spell them alike; \
         use one spelling"
    )]
    SpelledAlike { one: String, other: String },
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
    #[error("the code does not fit the picture {}", at_width(.0.wanted))]
    DoesNotFit(TooSmall<usize>),
    #[error("the picture's first or last run of ink is too narrow at width {wanted}")]
    NarrowTip { wanted: usize, works: Option<usize> },
    #[error("line {line}: the picture has no room for this string {}", at_width(.widths.wanted))]
    LongString { line: usize, widths: TooSmall<usize> },
    #[error("the shaped code does not read back as the source; please report this bug")]
    ReadsBackDifferently,
}

impl From<TooSmall<usize>> for ShapeError {
    fn from(widths: TooSmall<usize>) -> Self {
        ShapeError::DoesNotFit(widths)
    }
}

fn at_width(wanted: Option<usize>) -> String {
    match wanted {
        Some(width) => format!("at width {width}"),
        None => format!("within the limit of {} million characters", MOST_CELLS / 1_000_000),
    }
}
