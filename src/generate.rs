//! Makes the reel of a puzzle's solution.

use crate::error::{no, refusal, Error};
use crate::puzzle::classics::Classic;
use crate::puzzle::read::Hints;
use crate::puzzle::solve::{self, Search};
use crate::puzzle::Puzzle;
use crate::reel::assemble::{grow_cells, Plan};
use crate::reel::programs::{number, pair, vector, PUZZLE};
use crate::reel::Reel;
use crate::size::Size;
use crate::templates::draw::{draw, GUTTER_HEIGHT, GUTTER_WIDTH};
use crate::templates::slide::{self, Board, Cells, Position};

/// How many positions share a hash bucket. A search looks only at the newest of them.
const POSITIONS_PER_BUCKET: usize = 8;

/// A search of up to this many positions is over in a blink. Its number of buckets is prime.
const SMALL_SEARCH: usize = 9973 * POSITIONS_PER_BUCKET;

/// Makes the reel of a shortest solution: one page for each position.
///
/// `puzzle` is the name of a built-in puzzle, or the text of a puzzle file. `seed`
/// chooses the filler in the comments.
///
/// ```
/// let reel = flipquine::generate("super-century", 0)?;
/// assert_eq!((reel.pages().len(), reel.page_lines()), (180, 75));
///
/// let two_steps = flipquine::generate("A.\nB.\n\n..\nBA\n", 0)?;
/// assert_eq!(two_steps.pages().len(), 3);
///
/// assert!(flipquine::generate("AB.\n\nBA.\n", 0).unwrap_err().is_no());
/// # Ok::<(), flipquine::Error>(())
/// ```
pub fn generate(puzzle: &str, seed: u64) -> Result<Reel, Error> {
    let text = Classic::named(puzzle).map_or(puzzle, |classic| classic.text);
    Solved::new(&Puzzle::parse(text, &Hints::default())?, Search::default())?.reel(None, seed)
}

/// A puzzle, solved just as its pages will solve it.
pub struct Solved {
    board: Board,
    grid: Size,
    solution: Vec<Position>,
    /// About the most positions that each page will search.
    pub positions: usize,
}

impl Solved {
    /// Solves `puzzle` with the travelling solver.
    pub fn new(puzzle: &Puzzle, search: Search) -> Result<Self, Error> {
        let Size { width: columns, height: rows } = puzzle.size;
        if puzzle.stride() * rows > Cells::BITS as usize {
            return Err(refusal(format!(
                "the board is {columns}x{rows}, which passes the limit for reels: \
                 (columns + 1) x rows may be up to 64. `flipquine solve` takes up to 128"
            )));
        }
        let bytes_each = (puzzle.kinds.len() + 3) * size_of::<Cells>();
        let limit = (search.memory << 20) / bytes_each;
        let attempt = |positions, limit| {
            let board = board_of(puzzle, positions);
            let solution = slide::solve(&board, limit)?;
            Some(Solved { board, grid: puzzle.size, solution, positions })
        };
        if let Some(solved) = attempt(SMALL_SEARCH, SMALL_SEARCH.min(limit)) {
            return Ok(solved);
        }
        // The home solver can show progress and explain a failure, and it sizes the hash table.
        let positions = solve::solve(puzzle, search)?.positions.max(SMALL_SEARCH);
        (positions < limit).then(|| attempt(positions, limit)).flatten().ok_or_else(|| {
            refusal(format!(
                "each page's search would pass the limit of {} MB; raise it with --max-memory MB",
                search.memory
            ))
        })
    }

    /// The reel, with cells of the size given or else of one that holds the code.
    pub fn reel(&self, cell: Option<Size>, seed: u64) -> Result<Reel, Error> {
        let attempt = |cell| {
            self.plan(cell, seed)
                .bind(|page| draw(&self.board, &self.solution[page], self.grid, cell))
        };
        let grow = || grow_cells(self.grid, Size::new(GUTTER_WIDTH, GUTTER_HEIGHT), attempt);
        let Some(Size { width, height }) = cell else { return Ok(grow()?.1) };
        attempt(Size::new(width, height))?.map_or_else(
            || {
                let (Size { width: wide, height: high }, _) = grow()?;
                Err(no(format!(
                    "the code does not fit cells of {width}x{height}; --cell {wide}x{high} works"
                )))
            },
            Ok,
        )
    }

    fn plan(&self, cell: Size, seed: u64) -> Plan {
        let Board { shapes, start, goal, floor, stride, buckets } = &self.board;
        let numbers = |cells: &[Cells]| vector(cells.iter().map(|&cells| number(cells)));
        let blanks = vec![
            ("SHAPES", numbers(shapes)),
            ("START", numbers(start)),
            ("GOAL", numbers(goal)),
            ("FLOOR", number(*floor)),
            ("STRIDE", stride.to_string()),
            ("BUCKETS", buckets.to_string()),
            ("GRID", pair(self.grid)),
            ("CELL", pair(cell)),
        ];
        let extent = |cells: usize, cell: usize, gutter: usize| cells * (cell + gutter) - gutter;
        let size = Size::new(
            extent(self.grid.width, cell.width, GUTTER_WIDTH),
            extent(self.grid.height, cell.height, GUTTER_HEIGHT),
        );
        Plan { program: PUZZLE, blanks, pages: self.solution.len(), size, seed }
    }
}

/// `puzzle`, which fits in 64 bits, as the pages carry it.
pub(crate) fn board_of(puzzle: &Puzzle, positions: usize) -> Board {
    let kinds = puzzle.kinds.iter();
    Board {
        shapes: kinds.clone().map(|kind| kind.shape as Cells).collect(),
        start: kinds
            .clone()
            .map(|kind| kind.pieces.iter().map(|piece| 1 << piece.anchor).sum())
            .collect(),
        goal: kinds.map(|kind| kind.goal as Cells).take_while(|&goal| goal != 0).collect(),
        floor: puzzle.floor as Cells,
        // A single row of 63 would shift by 64. By 63 it leaves the board just as surely.
        stride: puzzle.stride().min(63),
        buckets: (positions / POSITIONS_PER_BUCKET) | 1,
    }
}
