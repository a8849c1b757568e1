//! Reads puzzle files: lines become rows of cells, rows become grids, and grids become pieces.

mod cell;
mod goal;
mod grid;
mod mistake;
mod notes;
mod one_line;
mod parts;
mod pieces;
mod row;
mod settings;
mod skipped;
mod spaces;
mod symbols;
mod title;

use super::{Puzzle, Rules};
pub use cell::Mark;
pub use mistake::Mistake;
pub use notes::Note;

/// A side of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Top,
    Bottom,
    Left,
    Right,
}

/// What a puzzle's file may leave unsaid.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hints {
    /// Without a goal grid: the edge that the `car`, or else the largest piece, must reach.
    pub goal: Option<Edge>,
    /// The piece that must leave.
    pub car: Option<String>,
    /// Symbols of which every cell is a piece of its own.
    pub singles: Vec<String>,
    /// Symbols that mark empty cells, as `.` does. With any, `0` and `o` are names.
    pub empties: Vec<String>,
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

    /// The symbols that are given a meaning here, each with that meaning.
    pub fn declared(&self) -> impl Iterator<Item = (&String, Mark)> {
        let lists = [
            (self.car.as_slice(), Mark::Car),
            (&self.singles, Mark::Single),
            (&self.empties, Mark::Empty),
            (&self.walls, Mark::Wall),
            (self.gate.as_slice(), Mark::Gate),
        ];
        lists.into_iter().flat_map(|(list, mark)| list.iter().map(move |symbol| (symbol, mark)))
    }
}

impl Puzzle {
    /// Reads a puzzle file, in any of the spellings that `docs/puzzles.md` lists.
    pub fn parse(text: &str, hints: &Hints) -> Result<Self, Mistake> {
        Self::read(text, hints, &mut Vec::new())
    }

    /// As [`Puzzle::parse`], and adds what it assumes to `notes`, even if it then fails.
    pub fn read(text: &str, hints: &Hints, notes: &mut Vec<Note>) -> Result<Self, Mistake> {
        let file = settings::File::read(text, hints)?;
        pieces::assemble(parts::find_parts(&file, notes)?, &file.hints, notes)
    }
}

#[cfg(test)]
mod tests;
