//! Measures a pattern, and puts it in the middle of a display.

use crate::reel::programs::Blanks;
use crate::size::Size;
use crate::templates::art::life::{Colony, Spot};
use crate::templates::programs::life_line::LifeLine;

/// The side of the smallest display, in cells.
pub const LEAST_DISPLAY: usize = 20;

/// The cells left free on each side of a pattern that outgrows the smallest display.
pub const DISPLAY_MARGIN: usize = 2;

/// A pattern in the middle of a display that holds it.
pub struct Centred {
    /// Generation 0.
    pub pattern: Colony,
    /// The display's columns and rows of cells.
    pub display: Size,
}

impl Centred {
    /// `pattern` on a display that leaves it some room.
    pub fn new(pattern: &[Spot]) -> Self {
        let Size { width, height } = bounds(pattern).size;
        let side = |length: usize| (length + 2 * DISPLAY_MARGIN).max(LEAST_DISPLAY);
        Centred::on(pattern, Size::new(side(width), side(height)))
    }

    /// `pattern` on this `display`, which must hold it.
    pub fn on(pattern: &[Spot], display: Size) -> Self {
        let size = bounds(pattern).size;
        let row = (display.height - size.height) as i64 / 2;
        let column = (display.width - size.width) as i64 / 2;
        Centred { pattern: moved_to(pattern, row, column), display }
    }

    /// The program that shows this display, as one line without a `;`.
    pub fn source(self) -> String {
        LifeLine { pattern: self.pattern, display: self.display }.fill_in() + "\n"
    }
}

/// The box around some cells.
pub struct Bounds {
    pub corner: Spot,
    pub size: Size,
}

pub fn bounds(live: &[Spot]) -> Bounds {
    let (rows, columns) = (live.iter().map(|spot| spot.row), live.iter().map(|spot| spot.column));
    let corner =
        Spot { row: rows.clone().min().unwrap_or(0), column: columns.clone().min().unwrap_or(0) };
    let width = columns.max().map_or(0, |last| last - corner.column + 1);
    let height = rows.max().map_or(0, |last| last - corner.row + 1);
    Bounds { corner, size: Size::new(width as usize, height as usize) }
}

/// `live`, with the corner of the box around it at `row` and `column`.
pub fn moved_to(live: &[Spot], row: i64, column: i64) -> Colony {
    let corner = bounds(live).corner;
    let moved = |spot: &Spot| Spot {
        row: spot.row - corner.row + row,
        column: spot.column - corner.column + column,
    };
    live.iter().map(moved).collect()
}
