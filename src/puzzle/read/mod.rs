//! Reads puzzle files: lines become rows of cells, rows become grids, and grids become pieces.

mod cell;
mod exit;
mod goal;
mod grid;
mod hints;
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
pub use hints::{Edge, Hints, Mark};
pub use mistake::Mistake;
pub use remedy::{remedies, Hint, Reader, Remedy};
use settings::File;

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
