//! What a game is made with, and which saved games it may carry on.

use super::label::Fingerprint;
use super::read::Saved;
use super::table::{names_of, tagged};
use crate::generate::error::MOST_GAME_COLUMNS;
use crate::generate::solved::fits_a_page;
use crate::generate::GenerateError;
use crate::puzzle::classics::{Classic, CLASSICS};
use crate::puzzle::Puzzle;
use crate::templates::puzzle::slide::Cells;

/// What a game's pages are made with, besides the size of their cells.
pub struct Recipe {
    /// The puzzle, at its start.
    pub puzzle: Puzzle,
    /// The puzzle that the player asked for, if winning has led on from that to this one.
    pub after: Option<Fingerprint>,
    /// Chooses the filler.
    pub seed: u64,
    /// The most memory that a search may take, in megabytes.
    pub memory: usize,
}

impl Recipe {
    /// A new game of `puzzle`, unless its board is too large.
    pub fn new(puzzle: Puzzle, seed: u64, memory: usize) -> Result<Self, GenerateError> {
        if puzzle.size.width > MOST_GAME_COLUMNS {
            return Err(GenerateError::TooWideToPlay(puzzle.size.width));
        } else if !fits_a_page(puzzle.size) {
            return Err(GenerateError::BoardTooLarge(puzzle.size));
        }
        Ok(Recipe { puzzle, after: None, seed, memory })
    }

    /// The game of `classic` that the player goes on to from this one.
    pub fn followed_by(&self, classic: &Classic) -> Self {
        let asked_for = self.after.unwrap_or(Fingerprint::of(&self.puzzle));
        Recipe { puzzle: classic.puzzle(), after: Some(asked_for), ..*self }
    }

    /// Becomes the recipe of the `saved` game, and gives the anchors of its pieces. That game must
    /// have begun at this puzzle's start, or stand there now, or have been reached by winning it.
    pub fn carry_on(&mut self, saved: Saved) -> Option<Vec<Cells>> {
        let own = Fingerprint::of(&self.puzzle);
        let start = Fingerprint::of(&saved.start);
        if own != start {
            if own != Fingerprint::of(&saved.puzzle) && Some(own) != saved.after {
                return None;
            }
            // A built-in puzzle has its own names for the pieces, and a place among the others.
            let mut classics = CLASSICS.iter().map(Classic::puzzle);
            self.puzzle =
                classics.find(|puzzle| Fingerprint::of(puzzle) == start).unwrap_or(saved.start);
            self.after = saved.after;
        }
        let anchor_of = |tag: &str| {
            let (piece, _) = saved.puzzle.pieces().find(|(piece, _)| piece.name == tag)?;
            Some(1 << piece.anchor)
        };
        names_of(&tagged(&self.puzzle)).into_iter().map(anchor_of).collect()
    }
}
