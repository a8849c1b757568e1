//! Puts a puzzle in the form that pages carry, and solves it just as they will.

use super::GenerateError;
use crate::puzzle::solve::{self, Search};
use crate::puzzle::Puzzle;
use crate::reel::sizing::Tiling;
use crate::size::Size;
use crate::templates::puzzle::draw::{GUTTER_HEIGHT, GUTTER_WIDTH};
use crate::templates::puzzle::drawing::{self, Drawing, Setup};
use crate::templates::puzzle::search;
use crate::templates::puzzle::slide::{Board, Cells, Position};

/// How many positions share a hash bucket. A search looks only at the newest of them.
const POSITIONS_PER_BUCKET: usize = 8;

/// The buckets of the smallest hash table. A prime spreads positions best.
pub const FEWEST_BUCKETS: usize = 9973;

/// A search of up to this many positions is over in a blink.
pub const SMALL_SEARCH: usize = FEWEST_BUCKETS * POSITIONS_PER_BUCKET;

/// A puzzle, solved by the search that its pages run.
pub struct Solved {
    /// The puzzle as it is written in each page.
    pub drawing: Drawing,
    /// The board that a page reads from the drawing.
    pub board: Board,
    /// Every position from the start to the goal.
    pub solution: Vec<Position>,
    /// About the most positions that a page will search.
    pub positions: usize,
}

impl Solved {
    /// Solves a puzzle that [`fits_a_page`].
    pub fn new(puzzle: &Puzzle, search: Search) -> Result<Self, GenerateError> {
        let limit = search_limit(puzzle, search.memory);
        if let Some(solved) = Solved::within(puzzle, SMALL_SEARCH, SMALL_SEARCH.min(limit)) {
            return Ok(solved);
        }
        // The fast solver can show progress and explain a failure, and it sizes the hash table.
        let positions = solve::solve(puzzle, search)?.positions.max(SMALL_SEARCH);
        let solved =
            if positions < limit { Solved::within(puzzle, positions, limit) } else { None };
        // The two searches stop at different points of their last layer, hence the margin.
        let needed = (2 * positions / search_limit(puzzle, 1)).max(search.memory) + 1;
        solved.ok_or(GenerateError::SearchTooLarge { megabytes: search.memory, needed })
    }

    /// Searches with a table for about so many `positions`, and gives up at `limit`.
    fn within(puzzle: &Puzzle, positions: usize, limit: usize) -> Option<Self> {
        let buckets = (positions / POSITIONS_PER_BUCKET) | 1;
        let drawing = puzzle.drawing();
        let Setup { start, board, headings } = setup_of(&drawing, buckets);
        let solution = search::solve(&board, &headings, start, limit).ok()?;
        Some(Solved { drawing, board, solution, positions })
    }
}

/// How many positions of `puzzle` a page's search can store in so many `megabytes`.
pub fn search_limit(puzzle: &Puzzle, megabytes: usize) -> usize {
    words_in(megabytes) / (puzzle.kinds.len() + search::WORDS_BESIDE_ANCHORS)
}

/// How many words of 64 bits make so many `megabytes`.
pub fn words_in(megabytes: usize) -> usize {
    megabytes * ((1 << 20) / size_of::<Cells>())
}

/// Whether a board of this size fits the bits that pages have for it.
pub fn fits_a_page(grid: Size) -> bool {
    (grid.width + 1) * grid.height <= Cells::BITS as usize
}

/// How a board of this size is drawn.
pub fn tiling_of(grid: Size) -> Tiling {
    Tiling { grid, gutter: Size::new(GUTTER_WIDTH, GUTTER_HEIGHT) }
}

/// What a page reads from the `drawing` of a puzzle, with a hash table of so many `buckets`.
pub fn setup_of(drawing: &Drawing, buckets: usize) -> Setup {
    drawing::read(drawing, buckets).expect("a board that fits a page has a sound drawing")
}
