//! Why a search can end without an answer.

use crate::text::count;
use std::fmt;

/// How many positions a search has stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Searched {
    /// How many are stored.
    pub positions: usize,
    /// Whether each position stands for its mirror image too.
    pub is_mirrored: bool,
}

impl fmt::Display for Searched {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let note = if self.is_mirrored { " (mirror images count once)" } else { "" };
        write!(formatter, "{}{note}", count(self.positions, "position"))
    }
}

/// Why a search gave no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unsolved {
    #[error("no solution: searched all {0}")]
    NoSolution(Searched),
    #[error("no solution: searched {0}, since no cell is empty; write `.` for an empty cell")]
    NoEmptyCell(Searched),
    #[error("the search reached its limit of {megabytes} MB after {searched}")]
    OutOfMemory { megabytes: usize, searched: Searched },
    #[error("the search stopped after {0}, which is the most that it can store")]
    TooManyPositions(Searched),
    #[error("no start can be solved: the pieces cannot slide to the goal, or not all fit there")]
    NoSolvedPosition,
}

impl Unsolved {
    /// Whether it is proved that there is no answer.
    pub fn is_no(&self) -> bool {
        matches!(self, Self::NoSolution(_) | Self::NoEmptyCell(_) | Self::NoSolvedPosition)
    }
}
