//! The solver that stays at home: any board up to 128 bits, steps or moves, and fast.
//!
//! Reels come from `templates/slide.rs` instead. Tests hold each against the other.

mod key;
mod placements;
#[cfg(test)]
pub mod plain;
#[cfg(test)]
pub mod random;
mod search;
mod slides;
mod unsolved;

use crate::puzzle::{Area, Direction, Puzzle};
use placements::Placements;
use search::{search, End};
use slides::Slide;
pub use unsolved::{Searched, Unsolved};

/// How much memory a search may take unless the user says otherwise, in megabytes.
pub const DEFAULT_MEMORY: usize = 1024;

/// What a solution has fewest of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// A step slides one piece one cell.
    Steps,
    /// A move is any run of steps by one piece.
    Moves,
}

/// How to search.
#[derive(Clone, Copy)]
pub struct Search<'a> {
    /// What to minimise.
    pub count: Count,
    /// The most memory to take, in megabytes.
    pub memory: usize,
    /// Called now and then with the depth reached and the positions seen.
    pub progress: &'a dyn Fn(usize, usize),
}

impl Default for Search<'_> {
    fn default() -> Self {
        Search { count: Count::Steps, memory: DEFAULT_MEMORY, progress: &|_, _| {} }
    }
}

/// A run of steps by one piece.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    /// The piece's name.
    pub piece: String,
    /// Its steps.
    pub path: Vec<Direction>,
}

/// A shortest solution.
#[derive(Clone, Debug)]
pub struct Solution {
    /// The moves, in order.
    pub moves: Vec<Move>,
    /// The most positions that a search without mirror pruning has to store.
    pub positions: usize,
}

impl Solution {
    /// How many steps the moves add up to.
    pub fn steps(&self) -> usize {
        self.moves.iter().map(|one| one.path.len()).sum()
    }
}

/// Finds a shortest solution, breadth first.
pub fn solve(puzzle: &Puzzle, options: Search) -> Result<Solution, Unsolved> {
    let placements = Placements::of(puzzle);
    // A key of fixed size lives in registers, so there is one search for each of a few sizes.
    let (end, seen) = match placements.all.len().div_ceil(64) {
        1 => search::<1>(&placements, options),
        2 => search::<2>(&placements, options),
        3 => search::<3>(&placements, options),
        4 => search::<4>(&placements, options),
        5..=8 => search::<8>(&placements, options),
        9..=16 => search::<16>(&placements, options),
        17..=64 => search::<64>(&placements, options),
        _ => search::<256>(&placements, options),
    };
    let mirrored = placements.mirror.is_some();
    let searched = Searched { positions: seen, is_mirrored: mirrored };
    match end {
        End::Solved(slides) => Ok(Solution {
            moves: name_moves(puzzle, &placements, &slides),
            positions: seen << usize::from(mirrored),
        }),
        End::Exhausted if puzzle.pieces().map(|(_, area)| area).sum::<Area>() == puzzle.floor => {
            Err(Unsolved::NoEmptyCell(searched))
        }
        End::Exhausted => Err(Unsolved::NoSolution(searched)),
        End::OutOfMemory => Err(Unsolved::OutOfMemory { megabytes: options.memory, searched }),
    }
}

/// Replays `slides` to learn which piece makes each, and by what path.
fn name_moves(puzzle: &Puzzle, placements: &Placements, slides: &[Slide]) -> Vec<Move> {
    let mut pieces: Vec<(&str, usize)> =
        puzzle.pieces().map(|(piece, _)| &*piece.name).zip(placements.start.clone()).collect();
    let mut moves: Vec<Move> = Vec::new();
    for slide in slides {
        let (from, to) = (usize::from(slide.from), usize::from(slide.to));
        let free =
            pieces.iter().fold(puzzle.floor, |free, &(_, at)| free ^ placements.all[at].area);
        let path = placements.path(from, to, free);
        let (name, at) =
            pieces.iter_mut().find(|(_, at)| *at == from).expect("a piece made this slide");
        *at = to;
        match moves.last_mut() {
            Some(last) if last.piece == *name => last.path.extend(path),
            _ => moves.push(Move { piece: name.to_string(), path }),
        }
    }
    moves
}

#[cfg(test)]
mod tests;
