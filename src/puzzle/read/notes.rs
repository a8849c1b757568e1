//! Notices where a file, though read by the rules, may have been meant otherwise.

use super::grid::LINE_BOARD;
use super::parts::find_parts;
use super::settings::File;
use super::title::may_spell_a_word;
use super::{Hints, Mistake};
use crate::puzzle::{Puzzle, Rules};

/// Something that whoever wrote a file should hear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    /// No rules are named, and the board would do for Rush Hour.
    SuitsRushHour,
    /// This line is taken for the first row, and no goal grid confirms it.
    TakenForRow { line: usize },
}

/// The notes on a puzzle file, whether or not it can be read.
pub fn notes(text: &str, hints: &Hints) -> Vec<Note> {
    let Ok(file) = File::read(text, hints) else { return Vec::new() };
    let mut notes = Vec::from_iter(unconfirmed_row(&file).map(|line| Note::TakenForRow { line }));
    let is_one_line = file.rows.last().is_some_and(|row| row.cells.len() == LINE_BOARD)
        && file.rows.windows(2).all(|pair| pair[1].gap > 0 || pair[0].cells.len() != LINE_BOARD);
    if file.hints.rules.is_none() && (is_one_line || has_only_bars(text, hints)) {
        notes.push(Note::SuitsRushHour);
    }
    notes
}

fn unconfirmed_row(file: &File) -> Option<usize> {
    let parts = find_parts(file).ok().filter(|_| file.hints.goal.is_some())?;
    let [first, second, ..] = &file.rows[parts.title.len()..] else { return None };
    may_spell_a_word(first, second).then_some(first.place().line)
}

fn has_only_bars(text: &str, hints: &Hints) -> bool {
    match Puzzle::parse(text, hints) {
        Ok(puzzle) if puzzle.has_empty_cell() => {
            puzzle.kinds.iter().all(|kind| puzzle.is_bar(kind.shape))
        }
        // `o` may have been taken for a piece, or the goal left to the rules.
        _ => matches!(
            Puzzle::parse(text, &Hints { rules: Some(Rules::RushHour), ..hints.clone() }),
            Ok(_) | Err(Mistake::NoCar | Mistake::NoWayOut { .. } | Mistake::NoLargest(_))
        ),
    }
}
