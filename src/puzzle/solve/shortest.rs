//! Finds a shortest solution, and names its moves.

use super::key::{with_key_for, Key};
use super::options::Search;
use super::placements::Placements;
use super::search::Sweep;
use super::slides::Slide;
use super::unsolved::Unsolved;
use crate::puzzle::{Direction, Puzzle};

/// A run of steps by one piece.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    /// The name of the piece that moves.
    pub piece: String,
    /// The way that each step goes.
    pub path: Vec<Direction>,
}

/// A shortest solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The moves, in order.
    pub moves: Vec<Move>,
    /// The most positions that a search without mirror pruning has to store.
    pub positions: usize,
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
