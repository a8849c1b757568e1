//! Reads puzzle files: lines become rows of cells, rows become grids, and grids become pieces.

mod cell;
mod drawing;
mod exit;
mod goal;
mod goal_title;
mod grid;
mod hints;
mod leaving;
mod lettering;
mod mistake;
mod one_line;
mod parts;
mod pieces;
#[cfg(feature = "cli")]
mod remedy;
mod row;
mod settings;
mod spaces;
mod symbols;
mod title;

use super::{Puzzle, Rules};
pub use cell::Location;
pub use drawing::{BadDrawing, DrawnRow, TypedDrawing};
use goal_title::without_goal_title;
pub use hints::Hints;
pub use mistake::Mistake;
use row::Row;
use settings::{title_mentions_rush_hour, PuzzleFile};
use spaces::blame_spaces;
#[cfg(feature = "cli")]
pub use {
    hints::{Edge, Mark},
    remedy::{remedies, Hint, ReadWithHints, Remedy},
};

impl Puzzle {
    /// Reads a puzzle file, in any of the spellings that `docs/formats.md` lists.
    pub fn parse(text: &str, hints: &Hints) -> Result<Self, Mistake> {
        let file = PuzzleFile::read(text, hints)?;
        let reading = read(&file).map_err(|mistake| blame_spaces(mistake, &file.rows));
        if file.hints.rules.is_some() {
            return reading;
        }
        let may_be_rush_hour = || {
            let hints = Hints { rules: Some(Rules::RushHour), ..hints.clone() };
            Self::parse(text, &hints).err().is_none_or(|mistake| mistake.shows_cars())
        };
        match reading {
            Ok(puzzle) if title_mentions_rush_hour(&puzzle) && may_be_rush_hour() => {
                Err(Mistake::RulesInTitle)
            }
            // The usual rules make no sense of `o` for empty, or of a board on one line.
            Err(mistake) if mistake != Mistake::WhichRules && may_be_rush_hour() => {
                Err(Mistake::SeemsRushHour(Box::new(mistake)))
            }
            settled => settled,
        }
    }
}

/// Reads `file` under its own rules. A goal's title is looked for only if the file makes no sense
/// otherwise, so that no row of a valid file is ever mistaken for a title.
fn read(file: &PuzzleFile) -> Result<Puzzle, Mistake> {
    let read_rows = |rows: &[Row]| pieces::assemble(parts::find_parts(rows, file)?, &file.hints);
    read_rows(&file.rows).or_else(|mistake| match without_goal_title(&file.rows) {
        Some(rows) if file.hints.goal.is_none() => read_rows(&rows),
        _ => Err(mistake),
    })
}

#[cfg(test)]
mod tests;
