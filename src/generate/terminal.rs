//! Chooses cells for a terminal, and finds other terminals where there are none.

use super::solved::tiling_of;
use super::GenerateError;
use crate::puzzle::Puzzle;
use crate::size::Size;

/// A character is about this many times as high as it is wide.
const CHARACTER_SHAPE: usize = 2;

/// One such cell holds a whole program. Larger ones would only add filler.
const AMPLE_CELL: Size = Size::new(120, 60);

/// Pieces with less ink than this hold no program, which saves trying.
const LEAST_INK: usize = 3000;

/// No terminal larger than this is suggested.
const LARGEST_SUGGESTION: Size = Size::new(5000, 5000);

/// How far a cell is from looking square: 1 if it does, and more if not.
pub fn skew(cell: Size) -> f64 {
    let ratio = cell.width as f64 / (cell.height * CHARACTER_SHAPE) as f64;
    ratio.max(1.0 / ratio)
}

/// The cells worth trying for `puzzle`, drawn on a `grid` within `room`: from the largest square
/// one to the largest of all.
pub fn squarest_cells(puzzle: &Puzzle, grid: Size, room: Size) -> Vec<Size> {
    let tiling = tiling_of(grid);
    let Size { width, height } = tiling.largest_cell(room);
    if width == 0 || height == 0 {
        return Vec::new();
    }
    let mut cell = Size {
        width: width.min(height * CHARACTER_SHAPE).min(AMPLE_CELL.width),
        height: height.min(width.div_ceil(CHARACTER_SHAPE)).min(AMPLE_CELL.height),
    };
    let mut cells = vec![cell];
    while cell != Size::new(width, height) {
        if cell.width < width {
            cell.width += 1;
        } else {
            cell.height += 1;
        }
        cells.push(cell);
    }
    let covered: usize = puzzle.pieces().map(|(_, area)| area.count_ones() as usize).sum();
    let with_gutters =
        |cell: &Size| (cell.width + tiling.gutter.width) * (cell.height + tiling.gutter.height);
    cells.retain(|cell| covered * with_gutters(cell) >= LEAST_INK);
    cells
}

/// What `attempt` makes for `terminal`. If that is nothing, the error names a taller terminal, a
/// wider one, and one that is both, for each of which it has made something.
pub fn fit_terminal<Made>(
    terminal: Size,
    mut attempt: impl FnMut(Size) -> Result<Option<Made>, GenerateError>,
) -> Result<Made, GenerateError> {
    if let Some(made) = attempt(terminal)? {
        return Ok(made);
    }
    let mut working = Vec::new();
    for growth in [Size::new(0, 1), Size::new(1, 0), Size::new(4, 1)] {
        // The further it has to grow, the less each row or column matters.
        let grown = |size: &Size| {
            let stride = 1 + size.width.max(4 * size.height) / 400;
            Some(Size::new(
                size.width + growth.width * stride,
                size.height + growth.height * stride,
            ))
        };
        let larger = std::iter::successors(grown(&terminal), grown);
        let mut sensible = larger.take_while(|size| size.fits_in(LARGEST_SUGGESTION));
        working.extend(sensible.find(|&size| matches!(attempt(size), Ok(Some(_)))));
    }
    Err(GenerateError::TerminalTooSmall { terminal, working })
}
