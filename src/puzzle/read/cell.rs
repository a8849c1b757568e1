//! One cell of a puzzle file, and what its symbol means.

use super::Hints;
use std::fmt;

/// A line and a column of the file, counted in characters from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Location {
    pub line: usize,
    pub column: usize,
}

impl fmt::Display for Location {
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
    /// The `o` of Rush Hour, likewise.
    LetterO,
    Wall,
    Gate,
    Piece,
    Single,
    Car,
}

impl Mark {
    pub fn of(symbol: &str, hints: &Hints) -> Self {
        if let Some((_, mark)) = hints.declared().find(|(declared, _)| *declared == symbol) {
            return mark;
        }
        // Chinese input methods type the full-width forms.
        let is_all = |allowed: &str| symbol.chars().all(|c| allowed.contains(c));
        match symbol {
            "o" if hints.is_rush_hour() && hints.empties.is_empty() => Mark::LetterO,
            "x" if hints.is_rush_hour() => Mark::Wall,
            _ if is_all("._．。＿") => Mark::Empty,
            _ if is_all("0０.") && hints.empties.is_empty() => Mark::Zero,
            _ if is_all("#＃") => Mark::Wall,
            _ => Mark::Piece,
        }
    }

    pub fn is_piece(self) -> bool {
        matches!(self, Mark::Piece | Mark::Single | Mark::Car)
    }
}

#[derive(Clone, Debug)]
pub struct Cell {
    pub symbol: String,
    pub mark: Mark,
    pub at: Location,
}

impl Cell {
    pub fn is_empty(&self) -> bool {
        matches!(self.mark, Mark::Empty | Mark::Zero | Mark::LetterO)
    }

    pub fn is_wall(&self) -> bool {
        self.mark == Mark::Wall
    }

    /// The name of the piece that covers it.
    pub fn name(&self) -> Option<&str> {
        self.mark.is_piece().then_some(&self.symbol)
    }
}
