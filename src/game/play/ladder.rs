//! The built-in puzzles in order of difficulty, which a winner may climb.

use super::session::Session;
use crate::puzzle::classics::{Classic, CLASSICS};

/// Steps decide which puzzle is harder, and moves break a tie.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Effort {
    steps: usize,
    moves: usize,
}

fn effort_of(classic: &Classic) -> Effort {
    Effort { steps: classic.steps, moves: classic.moves }
}

/// The easiest built-in puzzle that is harder than the one in `session`.
pub fn next_harder(session: &Session) -> Option<&'static Classic> {
    let score = session.score();
    let own = match CLASSICS.iter().find(|classic| classic.puzzle() == session.recipe().puzzle) {
        Some(classic) => effort_of(classic),
        None => Effort { steps: score.fewest.unwrap_or(score.steps), moves: usize::MAX },
    };
    CLASSICS
        .iter()
        .filter(|classic| effort_of(classic) > own)
        .min_by_key(|classic| effort_of(classic))
}
