//! Reads Life patterns in the RLE and `.cells` formats.

mod cells;
mod live;
mod rle;
mod rule;

use crate::templates::art::life::Colony;
use crate::text::clean;
use live::LARGEST_SIDE;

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

/// A line of a pattern file.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
}

/// The live cells of a pattern file, with the box around them at the origin.
pub fn read_pattern(text: &str) -> Result<Colony, PatternError> {
    let text = clean(text);
    let lines = Vec::from_iter(text.lines().zip(1..).map(|(text, number)| Line { number, text }));
    if lines.iter().any(|line| line.text.starts_with("#Life 1.0") || line.text.starts_with("[M2]"))
    {
        return Err(PatternError::OtherFormat);
    }
    let is_rle = lines.iter().any(|line| line.only_fits_rle());
    let live = if is_rle { rle::read(&lines)? } else { cells::read(&lines)? };
    live.into_colony()
}

impl<'a> Line<'a> {
    fn is_comment(self) -> bool {
        self.text.trim_start().starts_with(['#', '!'])
    }

    /// Whether it is RLE's `x = 3, y = 3`.
    fn is_header(self) -> bool {
        let rest = self.text.trim_start().strip_prefix(['x', 'X']);
        rest.is_some_and(|rest| rest.trim_start().starts_with('='))
    }

    fn only_fits_rle(self) -> bool {
        let has_marks = self.text.contains('$') || self.text.trim_end().ends_with('!');
        self.is_header() || has_marks && !self.is_comment()
    }

    /// What follows `name =` in a header, in any letter case. `name` is in lower case.
    fn after_field(self, name: &str) -> Option<&'a str> {
        self.text.to_ascii_lowercase().match_indices(name).find_map(|(start, _)| {
            let rest = self.text[start + name.len()..].trim_start();
            Some(rest.strip_prefix('=')?.trim_start())
        })
    }
}

#[cfg(test)]
mod tests;
