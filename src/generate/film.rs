//! A puzzle's pictures and program, and the ways to lay its board out.

use super::solved::{fits_a_page, tiling_of, words_in, Solved};
use super::terminal::{shelved_cell, skew, squarest_cells};
use super::{GenerateError, Generated};
use crate::puzzle::solve::Search;
use crate::puzzle::Puzzle;
use crate::reel::margins::LEAST_FOOT;
use crate::reel::programs::Blanks;
use crate::reel::{make, Draft, Film, Reel, Sizing};
use crate::size::Size;
use crate::templates::page::bind::Binding;
use crate::templates::page::tokens::split;
use crate::templates::programs::puzzle::PuzzlePage;
use crate::templates::puzzle::draw::{draw, GUTTER_HEIGHT, GUTTER_WIDTH};

/// A board lies on its side only if that makes its cells this much squarer, or larger.
const GAIN_FROM_TURNING: f64 = 1.15;

/// Large, as a user may edit a big puzzle into a page. More buckets would slow small puzzles down.
const FEWEST_PAGE_BUCKETS: usize = 249_989;

/// The reel of a shortest solution. Its scale is the size of a cell.
pub fn make_reel(
    puzzle: &Puzzle,
    sizing: Sizing<Size>,
    seed: u64,
    search: Search,
) -> Result<Generated<Reel>, GenerateError> {
    if !fits_a_page(puzzle.size) {
        return Err(GenerateError::BoardTooLarge(puzzle.size));
    }
    let mut film =
        PuzzleFilm { puzzle, search, upright: None, turned: None, positions: 0, is_turned: false };
    let reel = make(&mut film, sizing, seed)?;
    Ok(Generated { result: reel, positions: film.positions, is_turned: film.is_turned })
}

/// Whether a board of these columns and rows gives a reel for `terminal`.
#[cfg(feature = "cli")]
pub fn can_draw(board: Size, terminal: Size) -> bool {
    shelved_layout(board, crate::reel::margins::room_above_shelf(terminal)).is_some()
}

/// The film of a puzzle's solution.
///
/// A board that lies on its side is solved anew, since its pages may take another of the
/// shortest ways. Neither way up is solved before it is needed.
struct PuzzleFilm<'a> {
    puzzle: &'a Puzzle,
    search: Search<'a>,
    upright: Option<Solved>,
    turned: Option<Solved>,
    /// About the most positions that a page of the latest draft will search.
    positions: usize,
    /// Whether the board of the latest draft lies on its side.
    is_turned: bool,
}

impl<'a> Film for PuzzleFilm<'a> {
    type Scale = Size;
    type Layout = Layout;
    type Error = GenerateError;

    fn scales(&self, _given: Option<Size>) -> impl Iterator<Item = Size> + use<'a> {
        tiling_of(self.puzzle.size).growing_cells()
    }

    fn layouts_at(&self, cell: Size) -> Vec<Layout> {
        vec![Layout { cell, is_turned: false }]
    }

    /// The squarest cells come first.
    fn layouts_without_shelf(&self, room: Size) -> Vec<Layout> {
        let mut layouts: Vec<Layout> = Vec::new();
        for grid in grids(self.puzzle.size) {
            let is_turned = grid != self.puzzle.size;
            let cells = squarest_cells(self.puzzle, grid, room);
            layouts.extend(cells.into_iter().map(|cell| Layout { cell, is_turned }));
        }
        let cost = |layout: &Layout| skew(layout.cell) * layout.handicap();
        layouts.sort_by(|one, other| cost(one).total_cmp(&cost(other)));
        layouts
    }

    fn layouts_above_shelf(&self, room: Size) -> Vec<Layout> {
        Vec::from_iter(shelved_layout(self.puzzle.size, room))
    }

    fn draft(&mut self, layout: Layout) -> Result<Option<Draft<'_>>, GenerateError> {
        let Layout { cell, is_turned } = layout;
        let known = if is_turned { &mut self.turned } else { &mut self.upright };
        let solved: &Solved = match known {
            Some(solved) => solved,
            None if is_turned => known.insert(Solved::new(&self.puzzle.turned(), self.search)?),
            None => known.insert(Solved::new(self.puzzle, self.search)?),
        };
        self.positions = solved.positions;
        self.is_turned = is_turned;
        let memory = words_in(self.search.memory);
        let size = tiling_of(solved.board.grid).picture(cell);
        Ok(Some(Draft {
            pages: solved.solution.len(),
            size,
            picture: Box::new(move |page| draw(&solved.board, &solved.solution[page], cell)),
            program: Box::new(move |binding| {
                // A redrawn board may need the spare lines. Fewer than one a row change no cell.
                let spare =
                    binding.foot.saturating_sub(LEAST_FOOT).min(solved.board.grid.height - 1);
                let page = PuzzlePage {
                    drawing: solved.drawing.clone(),
                    room: Size::new(size.width + GUTTER_WIDTH, size.height + GUTTER_HEIGHT + spare),
                    binding: Binding { foot: binding.foot - spare, ..binding },
                    table_size: solved.board.buckets.max(FEWEST_PAGE_BUCKETS),
                    memory,
                };
                // `build.rs` writes `fill_in`, which gives the compacted `puzzle_page`.
                Box::new(split(&page.fill_in()))
            }),
        }))
    }
}

/// One way to draw a board.
#[derive(Clone, Copy)]
struct Layout {
    cell: Size,
    is_turned: bool,
}

impl Layout {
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
    if fits_a_page(turned) && turned != board {
        vec![board, turned]
    } else {
        vec![board]
    }
}

/// The layout within `room` that leaves least for the shelf.
fn shelved_layout(board: Size, room: Size) -> Option<Layout> {
    let layouts = grids(board).into_iter().filter_map(|grid| {
        Some(Layout { cell: shelved_cell(grid, room)?, is_turned: grid != board })
    });
    let worth = |layout: &Layout| layout.cell.area() as f64 / layout.handicap();
    layouts.max_by(|one, other| worth(one).total_cmp(&worth(other)))
}
