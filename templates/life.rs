//! Conway's Game of Life on an unbounded plane.
//!
//! Every function is one expression, so that the one-line program needs no `;`.

use super::paint::Size;

/// A row and a column.
pub type Spot = (i64, i64);

/// The live cells, in order.
pub type Colony = Vec<Spot>;

/// The line above the display.
pub const HEADING: &str = "Press q to quit";

/// How long each generation is shown, in milliseconds.
pub const TICK: u64 = 200;

/// A cell lives on if its 3x3 block holds three live cells, or four counting itself.
pub fn evolve(live: &[Spot]) -> Colony {
    in_order(
        (0..9)
            .flat_map(|near| live.iter().map(move |&(y, x)| (y + near / 3 - 1, x + near % 3 - 1)))
            .collect(),
    )
    .chunk_by(|one, other| one == other)
    .filter(|block| block.len() == 3 || block.len() == 4 && live.binary_search(&block[0]).is_ok())
    .map(|block| block[0])
    .collect()
}

/// `first` and every generation after it.
pub fn generations(first: Colony) -> impl Iterator<Item = Colony> {
    std::iter::successors(Some(first), |live| Some(evolve(live)))
}

/// The live cells as they fall on a display that wraps at its edges.
pub fn wrap(live: &[Spot], display: Size) -> Colony {
    in_order(
        live.iter()
            .map(|&(y, x)| {
                (y.rem_euclid(display.height as i64), x.rem_euclid(display.width as i64))
            })
            .collect(),
    )
}

/// Whether a cell of the display is among the `lit` ones.
pub fn is_lit(lit: &[Spot], x: usize, y: usize) -> bool {
    lit.binary_search(&(y as i64, x as i64)).is_ok()
}

/// The display as text, two columns to a cell.
pub fn render(lit: &[Spot], display: Size) -> String {
    (0..display.height)
        .map(|y| {
            (0..display.width)
                .map(|x| if is_lit(lit, x, y) { "O " } else { ". " })
                .collect::<String>()
                + "\n"
        })
        .collect()
}

fn in_order(mut spots: Colony) -> Colony {
    (spots.sort(), spots).1
}
