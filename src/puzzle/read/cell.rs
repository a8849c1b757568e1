//! One cell of a puzzle file, and what its symbol means.

use super::Hints;
use std::fmt;

/// A line and a column of the file, counted in characters from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "line {}, column {}", self.line, self.column)
    }
}

/// What a symbol stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Empty,
    /// `0` or `0.0`, which is empty unless the grid casts doubt on that.
    Zero,
    Wall,
    Gate,
    Piece,
}

impl Mark {
    pub fn of(symbol: &str, hints: &Hints) -> Self {
        // Chinese input methods type the full-width forms.
        let is_all = |allowed: &str| symbol.chars().all(|c| allowed.contains(c));
        match symbol {
            _ if hints.gate.as_deref() == Some(symbol) => Mark::Gate,
            _ if hints.walls.iter().any(|wall| wall == symbol) => Mark::Wall,
            "o" if hints.is_rush_hour() => Mark::Empty,
            "x" if hints.is_rush_hour() => Mark::Wall,
            _ if is_all("._．。＿") => Mark::Empty,
            _ if is_all("0０.") => Mark::Zero,
            _ if is_all("#＃") => Mark::Wall,
            _ => Mark::Piece,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Cell {
    pub symbol: String,
    pub mark: Mark,
    pub place: Place,
}

impl Cell {
    pub fn new(symbol: &str, place: Place, hints: &Hints) -> Self {
        Cell { symbol: symbol.to_owned(), mark: Mark::of(symbol, hints), place }
    }

    pub fn is_empty(&self) -> bool {
        matches!(self.mark, Mark::Empty | Mark::Zero)
    }

    pub fn is_wall(&self) -> bool {
        self.mark == Mark::Wall
    }

    /// The name of the piece that covers it.
    pub fn name(&self) -> Option<&str> {
        (self.mark == Mark::Piece).then_some(&self.symbol)
    }
}
