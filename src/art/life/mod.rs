//! Life as a display, as a one-line program and as a reel. The rule is in `templates/life.rs`.

mod read;

pub use read::read_pattern;

use crate::error::Error;
use crate::reel::assemble::{grow_cells, Plan};
use crate::reel::programs::{pair, vector, Blank, LIFE_LINE, LIFE_REEL};
use crate::reel::Reel;
use crate::size::Size;
use crate::templates::life::{generations, is_lit, wrap, Colony, Spot};
use crate::templates::paint::paint;
use crate::templates::random::{random_below, MODULUS};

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
    (0..side * side)
        .map(|cell| (cell / side, cell % side))
        .filter(|_| random_below(dice, 3) == 0)
        .collect()
}

/// The top left corner of the box around `live`, and its size.
fn bounds(live: &[Spot]) -> (Spot, Size) {
    let extent = |coordinate: fn(&Spot) -> i64| {
        let least = live.iter().map(coordinate).min().unwrap_or(0);
        (least, live.iter().map(coordinate).max().map_or(0, |most| (most - least + 1) as usize))
    };
    let ((top, height), (left, width)) = (extent(|spot| spot.0), extent(|spot| spot.1));
    ((top, left), Size::new(width, height))
}

/// `live` as a `.cells` file. A comment says how far it lies from where the pattern started.
pub fn to_cells(live: &[Spot], generation: usize) -> String {
    let ((top, left), Size { width, height }) = bounds(live);
    let mut text =
        format!("!Generation: {generation}\n!Population: {}\n!Offset: {left} {top}\n", live.len())
            .into_bytes();
    let grid = text.len();
    text.extend([vec![b'.'; width], vec![b'\n']].concat().repeat(height));
    for (y, x) in live {
        text[grid + (y - top) as usize * (width + 1) + (x - left) as usize] = b'O';
    }
    text.into_iter().map(char::from).collect()
}

/// A pattern in the middle of a display that holds it.
pub struct Stage {
    /// Generation 0.
    pub first: Colony,
    /// The display's columns and rows of cells.
    pub display: Size,
}

impl Stage {
    /// Centres `pattern`.
    pub fn new(pattern: &[Spot]) -> Self {
        let ((top, left), Size { width, height }) = bounds(pattern);
        let side = |length: usize| (length + 2 * DISPLAY_MARGIN).max(LEAST_DISPLAY);
        let margin = |length: usize| (side(length) - length) as i64 / 2;
        let first =
            pattern.iter().map(|(y, x)| (y - top + margin(height), x - left + margin(width)));
        Stage { first: first.collect(), display: Size::new(side(width), side(height)) }
    }

    /// The program that shows this display, as one line without a `;`.
    pub fn source(&self) -> String {
        LIFE_LINE.fill(&self.blanks()) + "\n"
    }

    /// A reel of the first `pages` generations, whose live cells are holes in the code.
    pub fn reel(&self, pages: usize, seed: u64) -> Result<Reel, Error> {
        let grid = self.display;
        let lit: Vec<Colony> =
            generations(self.first.clone()).take(pages).map(|live| wrap(&live, grid)).collect();
        let attempt = |cell: Size| {
            let size = Size::new(grid.width * cell.width, grid.height * cell.height);
            let blanks =
                [self.blanks(), vec![("SIZE", pair(size)), ("PAGES", pages.to_string())]].concat();
            let plan = Plan { program: LIFE_REEL, blanks, pages, size, seed };
            plan.bind(|page| paint(grid, size, |x, y| !is_lit(&lit[page], x, y)))
        };
        Ok(grow_cells(grid, Size::new(0, 0), attempt)?.1)
    }

    fn blanks(&self) -> Vec<Blank> {
        let spots = self.first.iter().map(|(y, x)| format!("({y},{x})"));
        vec![("PATTERN", vector(spots)), ("GRID", pair(self.display))]
    }
}

#[cfg(test)]
mod tests;
