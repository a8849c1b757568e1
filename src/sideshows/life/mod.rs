//! Life as a display, as a one-line program and as a reel. The rule is in
//! `templates/art/life.rs`.

mod centred;
mod film;
mod read;

pub use centred::Centred;
pub use film::{life_reel, LifeReel};
pub use read::read_pattern;

use crate::templates::art::life::{evolve, Colony, Spot};
use crate::templates::art::random::{random_below, MODULUS};
use centred::{bounds, moved_to, Bounds, DISPLAY_MARGIN, LEAST_DISPLAY};
use std::fmt;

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

/// `Spot` cannot derive `Debug` in its template: it travels as a tuple, and would print as one.
impl fmt::Debug for Spot {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "row {}, column {}", self.row, self.column)
    }
}

#[cfg(test)]
mod tests;
