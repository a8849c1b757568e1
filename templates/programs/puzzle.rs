//! A page of a puzzle's reel: solves the puzzle, and pours itself into each position.

use crate::templates::page::bind::{bind, mount, Binding};
use crate::templates::page::pour::fill;
use crate::templates::page::publish::{try_to_publish, Outcome, NO_ROOM};
use crate::templates::page::size::Size;
use crate::templates::page::tokens::split;
use crate::templates::puzzle::draw::draw;
use crate::templates::puzzle::search::{solve, NO_LIMIT};
use crate::templates::puzzle::slide::{Board, Headings, Position};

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
