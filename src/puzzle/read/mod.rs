//! Reads puzzle files.

mod grids;
mod mistake;
mod pieces;
mod rows;
mod title;

use super::Puzzle;
pub use mistake::Mistake;

/// A side of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Top,
    Bottom,
    Left,
    Right,
}

/// What a puzzle's file leaves unsaid.
#[derive(Clone, Debug, Default)]
pub struct Hints {
    /// Without a goal grid: the largest piece must reach the middle of this edge.
    pub goal: Option<Edge>,
    /// Symbols of which every cell is a piece of its own.
    pub singles: Vec<String>,
}

impl Puzzle {
    /// Reads a puzzle file, in any of the spellings that `docs/puzzles.md` lists.
    pub fn parse(text: &str, hints: &Hints) -> Result<Self, Mistake> {
        let rows = rows::read_rows(&crate::text::clean(text));
        pieces::assemble(grids::find_grids(rows, hints.goal.is_some())?, hints)
    }
}

#[cfg(test)]
mod tests;
