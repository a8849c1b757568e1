//! Puts a puzzle in the form that pages carry, and solves it just as they will.

use super::GenerateError;
use crate::puzzle::solve::{self, Search};
use crate::puzzle::{Direction, Kind, Puzzle};
use crate::reel::tiling::Tiling;
use crate::size::Size;
use crate::templates::puzzle::draw::{GUTTER_HEIGHT, GUTTER_WIDTH};
use crate::templates::puzzle::search;
use crate::templates::puzzle::slide::{usual_headings, Board, Cells, Heading, Headings, Position};

/// How many positions share a hash bucket. A search looks only at the newest of them.
const POSITIONS_PER_BUCKET: usize = 8;

/// A search of up to this many positions is over in a blink. Its number of buckets is prime.
const SMALL_SEARCH: usize = 9973 * POSITIONS_PER_BUCKET;

/// A puzzle, solved by the search that travels.
pub struct Solved {
    pub board: Board,
    pub headings: Headings,
    /// Every position from the start to the goal.
    pub solution: Vec<Position>,
    /// About the most positions that a page will search.
    pub positions: usize,
}

impl Solved {
    /// Solves a puzzle that [`can_travel`].
    pub fn new(puzzle: &Puzzle, search: Search) -> Result<Self, GenerateError> {
        let bytes_each = bytes_per_position(puzzle);
        let limit = (search.memory << 20) / bytes_each;
        if let Some(solved) = Solved::within(puzzle, SMALL_SEARCH, SMALL_SEARCH.min(limit)) {
            return Ok(solved);
        }
        // The home solver can show progress and explain a failure, and it sizes the hash table.
        let positions = solve::solve(puzzle, search)?.positions.max(SMALL_SEARCH);
        let solved =
            if positions < limit { Solved::within(puzzle, positions, limit) } else { None };
        // The two searches stop at different points of their last layer, hence the margin.
        let needed = (2 * positions * bytes_each >> 20).max(search.memory) + 1;
        solved.ok_or(GenerateError::SearchTooLarge { megabytes: search.memory, needed })
    }

    /// Searches with a table for about so many `positions`, and gives up at `limit`.
    fn within(puzzle: &Puzzle, positions: usize, limit: usize) -> Option<Self> {
        let board = board_of(puzzle, positions);
        let headings = headings_of(puzzle, &board);
        let anchors = |kind: &Kind| kind.pieces.iter().map(|piece| 1 << piece.anchor).sum();
        let start = puzzle.kinds.iter().map(anchors).collect();
        let solution = search::solve(&board, &headings, start, limit).ok()?;
        Some(Solved { board, headings, solution, positions })
    }
}

/// The memory in which a page's search stores one position.
pub fn bytes_per_position(puzzle: &Puzzle) -> usize {
    (puzzle.kinds.len() + 3) * size_of::<Cells>()
}

/// Whether a board of this size fits the bits that pages have for it.
pub fn can_travel(grid: Size) -> bool {
    (grid.width + 1) * grid.height <= Cells::BITS as usize
}

/// How a board of this size is drawn.
pub fn tiling_of(grid: Size) -> Tiling {
    Tiling { grid, gutter: Size::new(GUTTER_WIDTH, GUTTER_HEIGHT) }
}

/// The board as bits, with a hash table for about so many `positions`.
pub fn board_of(puzzle: &Puzzle, positions: usize) -> Board {
    let goals = puzzle.kinds.iter().map(|kind| kind.goal as Cells);
    Board {
        shapes: puzzle.kinds.iter().map(|kind| kind.shape as Cells).collect(),
        goal: goals.take_while(|&goal| goal != 0).collect(),
        floor: puzzle.floor as Cells,
        grid: puzzle.size,
        // A single row of 63 would shift by 64. By 63 it leaves the board just as surely.
        stride: puzzle.stride().min(63),
        buckets: (positions / POSITIONS_PER_BUCKET) | 1,
    }
}

/// The usual headings, less what the puzzle's rules and gates forbid.
pub fn headings_of(puzzle: &Puzzle, board: &Board) -> Headings {
    let mut headings = Headings::new();
    let directions = [Direction::Right, Direction::Left, Direction::Down, Direction::Up];
    for (heading, &direction) in usual_headings(board).into_iter().zip(directions.iter().cycle()) {
        let kind = &puzzle.kinds[heading.kind];
        if puzzle.may_slide(kind, direction) {
            let barred = (puzzle.floor & !puzzle.floor_for(kind)) as Cells;
            headings.push(Heading { barred, ..heading });
        }
    }
    headings
}
