//! Life as a display, as a one-line program and as a reel. The rule is in `templates/life.rs`.

mod film;
mod read;

pub use film::{life_reel, LifeReel};
pub use read::read_pattern;

use crate::reel::programs::Blanks;
use crate::size::Size;
use crate::templates::art::life::{evolve, Colony, Spot};
use crate::templates::page::random::{random_below, MODULUS};
use crate::templates::programs::life_line::LifeLine;
use std::fmt;

/// The side of the smallest display, in cells.
const LEAST_DISPLAY: usize = 20;

/// The cells left free on each side of a pattern that outgrows that.
const DISPLAY_MARGIN: usize = 2;

/// The built-in patterns, in RLE. The first is the default.
pub const PATTERNS: [(&str, &str); 8] = [
    ("glider", "bo$2bo$3o!"),
    ("blinker", "3o!"),
    ("lwss", "bo2bo$o$o3bo$4o!"),
    ("pentadecathlon", "2bo4bo$2ob4ob2o$2bo4bo!"),
    ("r-pentomino", "b2o$2o$bo!"),
    ("diehard", "6bo$2o$bo3b3o!"),
    ("acorn", "bo$3bo$2o2b3o!"),
    (
        "gosper-gun",
        "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$\
         2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!",
    ),
];

/// A soup that fills the smallest display, a third of it alive.
pub fn random_pattern(seed: u64) -> Colony {
    let dice = &mut (seed % MODULUS);
    let side = (LEAST_DISPLAY - 2 * DISPLAY_MARGIN) as i64;
    let square = (0..side * side).map(|cell| Spot { row: cell / side, column: cell % side });
    square.filter(|_| random_below(dice, 3) == 0).collect()
}

/// `first` and every generation after it.
pub fn generations(first: Colony) -> impl Iterator<Item = Colony> {
    std::iter::successors(Some(first), |live| Some(evolve(live)))
}

/// The box around some cells.
struct Bounds {
    corner: Spot,
    size: Size,
}

fn bounds(live: &[Spot]) -> Bounds {
    let (rows, columns) = (live.iter().map(|spot| spot.row), live.iter().map(|spot| spot.column));
    let corner =
        Spot { row: rows.clone().min().unwrap_or(0), column: columns.clone().min().unwrap_or(0) };
    let width = columns.max().map_or(0, |last| last - corner.column + 1);
    let height = rows.max().map_or(0, |last| last - corner.row + 1);
    Bounds { corner, size: Size::new(width as usize, height as usize) }
}

/// `live`, with the corner of the box around it at `row` and `column`.
fn moved_to(live: &[Spot], row: i64, column: i64) -> Colony {
    let corner = bounds(live).corner;
    let moved = |spot: &Spot| Spot {
        row: spot.row - corner.row + row,
        column: spot.column - corner.column + column,
    };
    live.iter().map(moved).collect()
}

/// `live` as a `.cells` file. A comment says how far it lies from where the pattern started.
pub fn to_cells(live: &[Spot], generation: usize) -> String {
    let Bounds { corner, size } = bounds(live);
    let mut grid = [vec![b'.'; size.width], vec![b'\n']].concat().repeat(size.height);
    for spot in moved_to(live, 0, 0) {
        grid[spot.row as usize * (size.width + 1) + spot.column as usize] = b'O';
    }
    let mut text = format!("!Generation: {generation}\n!Population: {}\n", live.len());
    text += &format!("!Offset: {} {}\n", corner.column, corner.row);
    text.extend(grid.into_iter().map(char::from));
    text
}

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
    fn on(pattern: &[Spot], display: Size) -> Self {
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

/// A template's structs do not derive this: they travel as tuples, and would print as such.
impl fmt::Debug for Spot {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "row {}, column {}", self.row, self.column)
    }
}

#[cfg(test)]
mod tests;
