//! A page of a puzzle's reel: reads the puzzle, solves it, and pours itself into each position.

use crate::templates::page::bind::{bind, mount, Binding};
use crate::templates::page::pour::fill;
use crate::templates::page::publish::{try_to_publish, Outcome, NO_ROOM};
use crate::templates::page::size::Size;
use crate::templates::page::tokens::split;
use crate::templates::puzzle::draw::{draw, GUTTER_WIDTH};
use crate::templates::puzzle::drawing::{read, Drawing, Setup};
use crate::templates::puzzle::search::{solve, WORDS_BESIDE_ANCHORS};

/// The least room for a cell: one character, and its gutters.
const LEAST_COLUMNS: usize = 3;
const LEAST_LINES: usize = 2;

/// The width at which a page stops widening its cells. One piece of this width holds all the code.
const MOST_COLUMNS: usize = 9999;

/// A puzzle, and how to draw it.
///
/// Keep the fields in this order: flipquine reads them back from a page, up to `binding.foot`.
pub struct PuzzlePage {
    pub drawing: Drawing,
    /// The space, in characters, that the cells and gutters share. Editing the drawing keeps it.
    pub room: Size,
    pub binding: Binding,
    /// How many buckets the search's hash table has.
    pub table_size: usize,
    /// How many words of 64 bits the search may store.
    pub memory: usize,
}

/// Prints the reel, or tests the one that the command line names. `source` is this very program.
pub fn puzzle_page(source: &str, blanks: PuzzlePage) -> Outcome {
    try_to_publish(|| {
        let Setup { start, board, headings } = read(&blanks.drawing, blanks.table_size)?;
        let limit = blanks.memory / (start.len() + WORDS_BESIDE_ANCHORS);
        let solution = solve(&board, &headings, start, limit).or(Err("unsolved"))?;
        let code = split(source);
        // The cells widen until the code fits. All pages have the same code, so all agree.
        ((blanks.room.width / board.grid.width).max(LEAST_COLUMNS)..MOST_COLUMNS)
            .find_map(|columns| {
                bind(solution.len(), |index| {
                    let cell = cell_in(columns, blanks.room.height / board.grid.height)?;
                    let picture = draw(&board, &solution[index], cell);
                    // Lines that are left over go below it, so that the page keeps its height.
                    let binding = lowered(&blanks.binding, blanks.room.height % board.grid.height);
                    fill(mount(picture, binding), &code, binding.seed)
                })
            })
            .ok_or(NO_ROOM)
    })
}

/// The cell that takes so many `columns` and `lines` with its gutters, if that leaves it a line.
fn cell_in(columns: usize, lines: usize) -> Option<Size> {
    Some(Size { width: columns - GUTTER_WIDTH, height: lines.checked_sub(LEAST_LINES)? + 1 })
}

/// `binding` with its shelf and caption so many `lines` further down.
fn lowered(binding: &Binding, lines: usize) -> Binding {
    let foot = binding.foot + lines;
    Binding { foot, seed: binding.seed, head: binding.head, shelf: binding.shelf }
}
