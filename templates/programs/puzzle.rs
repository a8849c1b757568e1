//! A page of a puzzle's reel: reads the puzzle, solves it, and pours itself into each position.

use crate::templates::page::bind::{bind, mount, Binding};
use crate::templates::page::pour::fill;
use crate::templates::page::publish::{try_to_publish, Outcome, NO_ROOM};
use crate::templates::page::size::Size;
use crate::templates::page::tokens::split;
use crate::templates::puzzle::draw::draw;
use crate::templates::puzzle::drawing::{read, Drawing, Setup};
use crate::templates::puzzle::search::{solve, NO_LIMIT};

/// The width at which a page stops widening its cells. One piece of this width holds all the code.
const WIDEST_CELL: usize = 9999;

/// A puzzle, and how to draw it.
///
/// Keep the fields in this order: a saved page's values are read by their places, up to `binding.foot`.
pub struct PuzzlePage {
    pub drawing: Drawing,
    /// How many characters one cell of the board takes, unless the code needs wider ones.
    pub cell: Size,
    pub binding: Binding,
    /// How many buckets the search's hash table has.
    pub table_size: usize,
}

/// Prints the reel, or tests the one that the command line names. `source` is this very program.
pub fn puzzle_page(source: &str, blanks: PuzzlePage) -> Outcome {
    try_to_publish(|| {
        let Setup { start, board, headings } = read(&blanks.drawing, blanks.table_size)?;
        let solution = solve(&board, &headings, start, NO_LIMIT).or(Err("unsolvable"))?;
        let code = split(source);
        // All pages have the same code, so all find the same width.
        (blanks.cell.width..WIDEST_CELL)
            .find_map(|width| {
                bind(solution.len(), |index| {
                    let cell = Size { width, height: blanks.cell.height };
                    let picture = draw(&board, &solution[index], cell);
                    fill(mount(picture, blanks.binding), &code, blanks.binding.seed)
                })
            })
            .ok_or(NO_ROOM)
    })
}
