//! Reads puzzle files: lines become rows of cells, rows become grids, and grids become pieces.

mod blanks;
mod cell;
mod goal;
mod grid;
mod lost_rows;
mod mistake;
mod notes;
mod parts;
mod pieces;
mod row;
mod settings;
mod symbols;
mod title;

use super::{Puzzle, Rules};
pub use mistake::Mistake;
pub use notes::{notes, Note};

/// A side of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Top,
    Bottom,
    Left,
    Right,
}

/// What a puzzle's file may leave unsaid.
#[derive(Clone, Debug, Default)]
pub struct Hints {
    /// Without a goal grid: the largest piece must reach the middle of this edge.
    pub goal: Option<Edge>,
    /// Symbols of which every cell is a piece of its own.
    pub singles: Vec<String>,
    /// Symbols that mark walls, as `#` does.
    pub walls: Vec<String>,
    /// The symbol that marks gates.
    pub gate: Option<String>,
    /// Which ways the pieces slide.
    pub rules: Option<Rules>,
}

impl Hints {
    fn is_rush_hour(&self) -> bool {
        self.rules == Some(Rules::RushHour)
    }
}

impl Puzzle {
    /// Reads a puzzle file, in any of the spellings that `docs/puzzles.md` lists.
    pub fn parse(text: &str, hints: &Hints) -> Result<Self, Mistake> {
        let file = settings::File::read(text, hints)?;
        pieces::assemble(parts::find_parts(&file)?, &file.hints)
    }
}

#[cfg(test)]
mod tests;
