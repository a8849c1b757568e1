//! Conway's Game of Life on an unbounded plane.

use crate::templates::page::size::Size;

/// The place of one cell. Spots sort in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    pub row: i64,
    pub column: i64,
}

/// The live cells, in order.
pub type Colony = Vec<Spot>;

/// The line above the display.
pub const TITLE: &str = "Press q to quit";

/// How long each generation is shown, in milliseconds.
pub const TICK: u64 = 200;

/// A cell lives on if its 3x3 block holds three live cells, or four counting itself.
pub fn evolve(live: &[Spot]) -> Colony {
    let mut touched: Colony = vec![];
    // Nine passes leave nine runs that are each in order, which sort quickly.
    for near in 0..9 {
        for spot in live {
            touched.push(Spot { row: spot.row + near / 3 - 1, column: spot.column + near % 3 - 1 });
        }
    }
    touched.sort();
    let mut next: Colony = vec![];
    for block in touched.chunk_by(|one, other| one == other) {
        if block.len() == 3 || block.len() == 4 && live.binary_search(&block[0]).is_ok() {
            next.push(block[0]);
        }
    }
    next
}

/// For each cell of a `display` that wraps at its edges, row by row: is it alive?
pub fn wrap(live: &[Spot], display: Size) -> Vec<bool> {
    // Not `vec![false; n]`, because the one-line program must not contain a `;`.
    let mut lit = [false].repeat(display.width * display.height);
    for spot in live {
        let x = spot.column.rem_euclid(display.width as i64) as usize;
        let y = spot.row.rem_euclid(display.height as i64) as usize;
        lit[y * display.width + x] = true;
    }
    lit
}

/// The display as text, two columns to a cell.
pub fn render(live: &[Spot], display: Size) -> String {
    let mut text = String::new();
    for row in wrap(live, display).chunks(display.width) {
        for &is_lit in row {
            text += if is_lit { "O " } else { ". " };
        }
        text += "\n";
    }
    text
}
