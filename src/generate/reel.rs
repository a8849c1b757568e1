//! Makes the reel of a puzzle's solution.

use super::solved::{can_travel, tiling_of, Solved};
use super::terminal::{self, fit_terminal, squarest_cells};
use super::{GenerateError, Generated, Sizing};
use crate::puzzle::solve::Search;
use crate::puzzle::Puzzle;
use crate::reel::assemble::{assemble, binding, MARGIN_LINES, STANDARD_PAGE_LINES};
use crate::reel::fit::fit;
use crate::reel::outline::LINES_KEPT_BY_VIM;
use crate::reel::programs::Blanks;
use crate::reel::Reel;
use crate::size::Size;
use crate::templates::programs::puzzle::{bind_solution, PuzzlePage, RuledPuzzlePage};

/// A board lies on its side only if that makes its cells this much squarer.
const GAIN_FROM_TURNING: f64 = 1.15;

/// The reel of a shortest solution.
pub fn make_reel(
    puzzle: &Puzzle,
    sizing: Sizing,
    seed: u64,
    search: Search,
) -> Result<Generated<Reel>, GenerateError> {
    let upright = Solved::new(puzzle, search)?;
    let wanted = match sizing {
        Sizing::Grow => None,
        Sizing::Cell(cell) => Some(cell),
        Sizing::Terminal(terminal) => {
            let mut boards = Boards { puzzle, search, upright: &upright, turned: None };
            let reel = fit_terminal(terminal, |terminal| boards.reel_for(terminal, seed))?;
            return Ok(Generated { result: reel, positions: upright.positions });
        }
    };
    let cells = tiling_of(puzzle.size).growing_cells();
    let reel = fit(wanted, cells, |cell| bind(&upright, cell, STANDARD_PAGE_LINES, seed))?.made;
    Ok(Generated { result: reel, positions: upright.positions })
}

/// The reel with cells of this size, if they hold the code.
fn bind(
    solved: &Solved,
    cell: Size,
    page_lines: usize,
    seed: u64,
) -> Result<Option<Reel>, GenerateError> {
    let picture = tiling_of(solved.board.grid).picture(cell);
    let page = PuzzlePage {
        board: solved.board.clone(),
        cell,
        binding: binding(picture, page_lines, seed),
        start: solved.solution[0].clone(),
    };
    let ruled = RuledPuzzlePage { page, headings: solved.headings.clone() };
    let source = if solved.has_usual_rules { ruled.page.fill_in() } else { ruled.fill_in() };
    let solution = &solved.solution;
    Ok(assemble(solution.len(), picture, || bind_solution(&source, &ruled.page, solution))?)
}

/// A puzzle as it stands, and lying on its side.
struct Boards<'a> {
    puzzle: &'a Puzzle,
    search: Search<'a>,
    upright: &'a Solved,
    /// Solved once it is needed. Its pages may take another of the shortest ways.
    turned: Option<Solved>,
}

#[derive(Clone, Copy)]
struct Layout {
    cell: Size,
    is_turned: bool,
}

impl Boards<'_> {
    /// The reel with the squarest cells that fit `terminal` and hold the code, if any do.
    fn reel_for(&mut self, terminal: Size, seed: u64) -> Result<Option<Reel>, GenerateError> {
        let page_lines = terminal.height.saturating_sub(LINES_KEPT_BY_VIM);
        let room = Size::new(terminal.width, page_lines.saturating_sub(MARGIN_LINES));
        for Layout { cell, is_turned } in self.layouts(room) {
            if is_turned && self.turned.is_none() {
                self.turned = Some(Solved::new(&self.puzzle.turned(), self.search)?);
            }
            let solved = self.turned.as_ref().filter(|_| is_turned).unwrap_or(self.upright);
            if let Some(reel) = bind(solved, cell, page_lines, seed)? {
                return Ok(Some(reel));
            }
        }
        Ok(None)
    }

    fn layouts(&self, room: Size) -> Vec<Layout> {
        let Size { width, height } = self.puzzle.size;
        let mut layouts = Vec::new();
        for (grid, is_turned) in [(self.puzzle.size, false), (Size::new(height, width), true)] {
            if can_travel(grid) {
                let cells = squarest_cells(self.puzzle, grid, room);
                layouts.extend(cells.into_iter().map(|cell| Layout { cell, is_turned }));
            }
        }
        let cost = |layout: &Layout| {
            terminal::skew(layout.cell) * if layout.is_turned { GAIN_FROM_TURNING } else { 1.0 }
        };
        layouts.sort_by(|one, other| cost(one).total_cmp(&cost(other)));
        layouts
    }
}
