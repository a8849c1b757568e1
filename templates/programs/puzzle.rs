//! A page of a puzzle's reel: solves the puzzle, and pours itself into each position.

use crate::templates::bind::{bind, mount, Binding};
use crate::templates::draw::draw;
use crate::templates::pour::fill;
use crate::templates::publish::{try_to_publish, Outcome, NO_ROOM};
use crate::templates::search::{solve, NO_LIMIT};
use crate::templates::size::Size;
use crate::templates::slide::{Board, Headings, Position};
use crate::templates::tokens::split;

/// A puzzle, and how to draw it.
pub struct PuzzlePage {
    pub board: Board,
    /// How many characters one cell of the board takes.
    pub cell: Size,
    pub binding: Binding,
    pub start: Position,
    pub headings: Headings,
}

pub fn puzzle_page(source: &str, blanks: PuzzlePage) -> Outcome {
    try_to_publish(|| {
        let solution = solve(&blanks.board, &blanks.headings, blanks.start.clone(), NO_LIMIT)
            .or(Err("unsolvable"))?;
        let code = split(source);
        bind(solution.len(), |index| {
            let picture = draw(&blanks.board, &solution[index], blanks.cell);
            fill(mount(picture, blanks.binding), &code, blanks.binding.seed)
        })
        .ok_or(NO_ROOM)
    })
}
