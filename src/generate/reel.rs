//! Makes the reel of a puzzle's solution.

use super::solved::{can_travel, tiling_of, Solved};
use super::terminal::{shelved_cell, skew, squarest_cells, too_small};
use super::{GenerateError, Generated, Sizing};
use crate::puzzle::solve::Search;
use crate::puzzle::Puzzle;
use crate::reel::assemble::{assemble, binding, STANDARD_PAGE_LINES};
use crate::reel::fit::{first_fit, fit};
use crate::reel::programs::Blanks;
use crate::reel::terminal::{self, shelved_bindings, ROWS_BESIDE_SHELVED_PICTURE};
use crate::reel::Reel;
use crate::size::Size;
use crate::templates::bind::Binding;
use crate::templates::programs::puzzle::{bind_solution, PuzzlePage};
use crate::templates::tokens::split;

/// A board lies on its side only if that makes its cells this much squarer, or larger.
const GAIN_FROM_TURNING: f64 = 1.15;

/// The reel of a shortest solution.
pub fn make_reel(
    puzzle: &Puzzle,
    sizing: Sizing,
    seed: u64,
    search: Search,
) -> Result<Generated<Reel>, GenerateError> {
    if !can_travel(puzzle.size) {
        return Err(GenerateError::BoardTooLarge(puzzle.size));
    }
    let wanted = match sizing {
        Sizing::Grow => None,
        Sizing::Cell(cell) => Some(cell),
        Sizing::Terminal(terminal) => return reel_for_terminal(puzzle, terminal, seed, search),
    };
    let (solved, tiling) = (Solved::new(puzzle, search)?, tiling_of(puzzle.size));
    let fitted = fit(wanted, tiling.growing_cells(), |cell| {
        bind(&solved, cell, binding(tiling.picture(cell), STANDARD_PAGE_LINES, seed))
    })?;
    Ok(fitted.made)
}

/// The reel with cells of this size, if they and the shelf hold the code.
fn bind(
    solved: &Solved,
    cell: Size,
    binding: Binding,
) -> Result<Option<Generated<Reel>>, GenerateError> {
    let page = page_of(solved, cell, binding);
    let (solution, picture) = (&solved.solution, tiling_of(solved.board.grid).picture(cell));
    let reel = assemble(solution.len(), picture, binding, || {
        bind_solution(&page.fill_in(), &page, solution)
    })?;
    Ok(reel.map(|reel| Generated { result: reel, positions: solved.positions }))
}

fn page_of(solved: &Solved, cell: Size, binding: Binding) -> PuzzlePage {
    let (board, start) = (solved.board.clone(), solved.solution[0].clone());
    PuzzlePage { board, cell, binding, start, headings: solved.headings.clone() }
}

/// The reel with the squarest cells that hold the code or, if none do, with a shelf.
fn reel_for_terminal(
    puzzle: &Puzzle,
    terminal: Size,
    seed: u64,
    search: Search,
) -> Result<Generated<Reel>, GenerateError> {
    let mut boards = Boards { puzzle, search, upright: None, turned: None };
    let page_lines = terminal::page_lines(terminal);
    let whole = first_fit(whole_layouts(puzzle, terminal::room(terminal)), |layout| {
        bind(boards.solved(layout)?, layout.cell, binding(layout.picture(), page_lines, seed))
    })?;
    if let Some(fitted) = whole {
        return Ok(fitted.made);
    }

    let refusal = || too_small(terminal, &grids(puzzle.size), ROWS_BESIDE_SHELVED_PICTURE);
    let layout = shelved_layout(puzzle.size, terminal).ok_or_else(refusal)?;
    let solved = boards.solved(layout)?;
    let bare = binding(layout.picture(), page_lines, seed);
    let code = split(&page_of(solved, layout.cell, bare).fill_in());
    let bindings = shelved_bindings(layout.picture(), terminal, &code, seed);
    let shelved = first_fit(bindings, |binding| bind(solved, layout.cell, binding))?;
    Ok(shelved.ok_or_else(refusal)?.made)
}

/// Whether a board of these columns and rows gives a reel for `terminal`.
pub fn can_draw(board: Size, terminal: Size) -> bool {
    shelved_layout(board, terminal).is_some()
}

/// One way to draw a board.
#[derive(Clone, Copy)]
struct Layout {
    grid: Size,
    cell: Size,
    is_turned: bool,
}

impl Layout {
    fn picture(self) -> Size {
        tiling_of(self.grid).picture(self.cell)
    }

    fn handicap(self) -> f64 {
        if self.is_turned {
            GAIN_FROM_TURNING
        } else {
            1.0
        }
    }
}

/// A board's columns and rows as it stands, and as it lies on its side.
fn grids(board: Size) -> Vec<Size> {
    let turned = Size::new(board.height, board.width);
    if can_travel(turned) && turned != board {
        vec![board, turned]
    } else {
        vec![board]
    }
}

/// The layouts that might hold all the code, the squarest first.
fn whole_layouts(puzzle: &Puzzle, room: Size) -> Vec<Layout> {
    let mut layouts = Vec::new();
    for grid in grids(puzzle.size) {
        let (cells, is_turned) = (squarest_cells(puzzle, grid, room), grid != puzzle.size);
        layouts.extend(cells.into_iter().map(|cell| Layout { grid, cell, is_turned }));
    }
    let cost = |layout: &Layout| skew(layout.cell) * layout.handicap();
    layouts.sort_by(|one, other| cost(one).total_cmp(&cost(other)));
    layouts
}

/// The layout that leaves least for the shelf.
fn shelved_layout(board: Size, terminal: Size) -> Option<Layout> {
    let layouts = grids(board).into_iter().filter_map(|grid| {
        let cell = shelved_cell(grid, terminal::room_above_shelf(terminal))?;
        Some(Layout { grid, cell, is_turned: grid != board })
    });
    let worth = |layout: &Layout| layout.cell.area() as f64 / layout.handicap();
    layouts.max_by(|one, other| worth(one).total_cmp(&worth(other)))
}

/// A puzzle as it stands, and lying on its side. Each is solved once it is needed, since a page
/// of the one may take another of the shortest ways than a page of the other.
struct Boards<'a> {
    puzzle: &'a Puzzle,
    search: Search<'a>,
    upright: Option<Solved>,
    turned: Option<Solved>,
}

impl Boards<'_> {
    fn solved(&mut self, layout: Layout) -> Result<&Solved, GenerateError> {
        let known = if layout.is_turned { &mut self.turned } else { &mut self.upright };
        let solved = match known.take() {
            Some(solved) => solved,
            None if layout.is_turned => Solved::new(&self.puzzle.turned(), self.search)?,
            None => Solved::new(self.puzzle, self.search)?,
        };
        Ok(known.insert(solved))
    }
}
