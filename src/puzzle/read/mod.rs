//! Reads puzzle files: lines become rows of cells, rows become grids, and grids become pieces.

mod cell;
#[cfg(feature = "cli")]
mod drawing;
mod exit;
mod goal;
mod grid;
mod leaving;
mod lettering;
mod mistake;
mod one_line;
mod parts;
mod pieces;
mod remedy;
mod row;
mod settings;
mod spaces;
mod symbols;
mod title;

use super::{Puzzle, Rules};
pub use cell::Mark;
pub use exit::Edge;
pub use mistake::Mistake;
pub use remedy::{remedies, Hint, Reader, Remedy};
use settings::File;
#[cfg(feature = "cli")]
pub use {
    cell::Location,
    drawing::{BadDrawing, DrawnRow},
};

/// What a puzzle's file may leave unsaid.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hints {
    /// Without a goal grid: the edge that has the exit.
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
        let file = File::read(text, hints)?;
        let mistake = match read(&file) {
            Err(mistake) if file.hints.rules.is_none() && mistake != Mistake::WhichRules => mistake,
            settled => return settled,
        };
        // The usual rules make no sense of `o` for empty, or of a board on one line.
        match Self::parse(text, &hints.with(&Hint::Rules(Rules::RushHour))) {
            Err(other) if !other.shows_cars() => Err(mistake),
            _ => Err(Mistake::SeemsRushHour(Box::new(mistake))),
        }
    }
}

fn read(file: &File) -> Result<Puzzle, Mistake> {
    pieces::assemble(parts::find_parts(file)?, &file.hints)
}

#[cfg(test)]
mod tests;
