//! The solver that stays at home: any board up to 128 bits, steps or moves, and fast.
//!
//! Reels come from `templates/search.rs` instead. Tests hold each against the other.

mod distances;
mod hardest;
mod key;
mod placements;
#[cfg(test)]
pub mod plain;
#[cfg(test)]
pub mod random;
mod search;
mod seen;
mod slides;
mod solved;
mod unsolved;

use crate::puzzle::{Direction, Puzzle};
pub use distances::{distances, Distances};
pub use hardest::{hardest, Hardest};
use key::{with_key_for, Key};
use placements::Placements;
use search::Sweep;
use slides::Slide;
pub use unsolved::Unsolved;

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

impl Count {
    /// `step` or `move`.
    pub fn unit(self) -> &'static str {
        match self {
            Count::Steps => "step",
            Count::Moves => "move",
        }
    }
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

    /// How many steps or moves it has.
    pub fn length(&self, count: Count) -> usize {
        match count {
            Count::Steps => self.steps(),
            Count::Moves => self.moves.len(),
        }
    }
}

/// Finds a shortest solution, breadth first.
pub fn solve(puzzle: &Puzzle, options: Search) -> Result<Solution, Unsolved> {
    let placements = Placements::of(puzzle);
    with_key_for!(placements, solve_with_key(puzzle, &placements, options))
}

fn solve_with_key<const WORDS: usize>(
    puzzle: &Puzzle,
    placements: &Placements,
    options: Search,
) -> Result<Solution, Unsolved> {
    let start = Key::<WORDS>::of(placements.start.iter().copied());
    let goal = Key::of(placements.goal.iter().copied());
    let mut sweep = Sweep::new(placements, options, start);
    let is_solved = start.includes(&goal) || sweep.spread(Some(goal))?;
    let searched = sweep.searched();
    if is_solved {
        let moves = name_moves(puzzle, placements, &sweep.retrace(start));
        Ok(Solution { moves, positions: searched.positions << usize::from(searched.is_mirrored) })
    } else if puzzle.has_empty_cell() {
        Err(Unsolved::NoSolution(searched))
    } else {
        Err(Unsolved::NoEmptyCell(searched))
    }
}

/// Replays `slides` to learn which piece makes each, and by what path.
fn name_moves(puzzle: &Puzzle, placements: &Placements, slides: &[Slide]) -> Vec<Move> {
    let names: Vec<&String> = puzzle.pieces().map(|(piece, _)| &piece.name).collect();
    let mut places = placements.start.clone();
    let mut moves: Vec<Move> = Vec::new();
    for slide in slides {
        let (from, to) = (usize::from(slide.from), usize::from(slide.to));
        let free = places.iter().fold(puzzle.floor, |free, &at| free ^ placements.all[at].area);
        let path = placements.path(from, to, free);
        let piece = places.iter().position(|&at| at == from).expect("a piece made this slide");
        places[piece] = to;
        let name = names[piece];
        match moves.last_mut() {
            Some(last) if last.piece == *name => last.path.extend(path),
            _ => moves.push(Move { piece: name.clone(), path }),
        }
    }
    moves
}

#[cfg(test)]
mod tests;
