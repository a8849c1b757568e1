//! One cell of a puzzle file.

use super::hints::Mark;

/// A line and a column of the file, counted in characters from 1.
pub type Location = crate::rust::lex::Position;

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

    /// The name of the piece that covers the cell, if one does.
    pub fn name(&self) -> Option<&str> {
        self.mark.is_piece().then_some(&self.symbol)
    }
}
