//! What can be wrong with a pattern file.

/// The most columns or rows that a pattern's live cells may span.
pub const LARGEST_SIDE: i64 = 256;

/// Why a pattern could not be read. Lines and columns count from 1.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum PatternError {
    #[error(
        "line {line}: the rule is {rule}, but only Conway's B3/S23 \
         on an unbounded plane is supported"
    )]
    OtherRule { line: usize, rule: String },
    #[error("line {line}: the pattern passes the limit of {LARGEST_SIDE}x{LARGEST_SIDE} cells")]
    TooLarge { line: usize },
    #[error(
        "line {line}, column {column}: `{symbol}` has no meaning in RLE of this rule, \
         where a comment starts with `#`"
    )]
    StrayInRle { line: usize, column: usize, symbol: char },
    #[error(
        "line {line}, column {column}: `{symbol}` has no meaning in a .cells file, \
         where `O` is alive, `.` is dead and a comment starts with `!`"
    )]
    StrayInCells { line: usize, column: usize, symbol: char },
    #[error(
        "line {line}, column {column}: `F` is a boundary cell, which kills its neighbours; \
         Conway's rule has no such cell"
    )]
    Boundary { line: usize, column: usize },
    #[error(
        "the RLE pattern is cut short: it stops before its last row is complete, without a `!`"
    )]
    CutShort,
    #[error("this is a Life 1.05, Life 1.06 or Macrocell file; save it as RLE or .cells")]
    OtherFormat,
    #[error("the pattern has no live cells")]
    Empty,
}
