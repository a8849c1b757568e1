//! Chooses cells for a board that must fit a terminal.

use super::solved::tiling_of;
use crate::puzzle::Puzzle;
use crate::reel::sizing::growing;
use crate::size::Size;

/// A character is about this many times as high as it is wide.
const CHARACTER_SHAPE: usize = 2;

/// One cell of this size holds a whole program. Larger ones would only add filler.
pub const AMPLE_CELL: Size = Size::new(120, 60);

/// Pieces with less ink than this hold no program, which saves trying.
const LEAST_INK: usize = 3500;

/// Pieces that are all narrower than this cannot hold a program's longest token.
const LEAST_RUN: usize = 14;

/// The smallest cell in which a piece is more than `/**/`.
pub const LEAST_CELL: Size = Size::new(6, 1);

/// A cell of this width holds any token, however flat that makes it.
const WIDE_ENOUGH: usize = 18;

/// A cell beside a shelf that is wider than [`WIDE_ENOUGH`] has at most this many columns for each line.
const FLATTEST: usize = 6;

/// How far a cell is from looking square: 1 if it does, and more if not.
pub fn skew(cell: Size) -> f64 {
    let ratio = cell.width as f64 / (cell.height * CHARACTER_SHAPE) as f64;
    ratio.max(1.0 / ratio)
}

/// The cells that might hold all the code, for `puzzle` drawn on a `grid` within `room`: from the
/// largest square one to the largest of all.
pub fn squarest_cells(puzzle: &Puzzle, grid: Size, room: Size) -> Vec<Size> {
    let tiling = tiling_of(grid);
    let largest = tiling.largest_cell(room);
    if largest.area() == 0 {
        return Vec::new();
    }
    let square = Size {
        width: largest.width.min(largest.height * CHARACTER_SHAPE).min(AMPLE_CELL.width),
        height: largest.height.min(largest.width.div_ceil(CHARACTER_SHAPE)).min(AMPLE_CELL.height),
    };
    let wider = growing(square.width, largest.width).map(|width| Size { width, ..square });
    let taller = growing(square.height, largest.height).map(|height| Size { height, ..largest });
    let covered = puzzle.covered().count_ones() as usize;
    let largest_piece = puzzle.kinds.iter().map(|kind| kind.shape.count_ones() as usize).max();
    let might_hold = |cell: &Size| {
        let pitch = Size::new(cell.width + tiling.gutter.width, cell.height + tiling.gutter.height);
        let widest_run = largest_piece.unwrap_or(1) * pitch.width - tiling.gutter.width;
        covered * pitch.area() >= LEAST_INK && widest_run >= LEAST_RUN
    };
    wider.chain(taller.skip(1)).filter(might_hold).collect()
}

/// The cell for a `grid` that has a shelf, if it can be drawn within `room` at all.
pub fn shelved_cell(grid: Size, room: Size) -> Option<Size> {
    let Size { width, height } = tiling_of(grid).largest_cell(room);
    let cell = Size::new(width.min(WIDE_ENOUGH.max(FLATTEST * height)), height.min(width));
    LEAST_CELL.fits_in(cell).then_some(cell)
}
