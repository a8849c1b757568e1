//! A page of a puzzle's reel: solves the puzzle, and pours itself into each position.

use crate::templates::bind::{bind, Binding};
use crate::templates::draw::draw;
use crate::templates::pour::fill;
use crate::templates::publish::{publish, Outcome};
use crate::templates::search::{solve, NO_LIMIT};
use crate::templates::size::Size;
use crate::templates::slide::{usual_headings, Board, Headings, Position};
use crate::templates::tokens::split;

/// A puzzle under the usual rules, and how to draw it.
pub struct PuzzlePage {
    pub board: Board,
    /// How many characters one cell of the board takes.
    pub cell: Size,
    pub binding: Binding,
    pub start: Position,
}

/// A puzzle with rules of its own. Only such pages spend room on rules.
pub struct RuledPuzzlePage {
    pub page: PuzzlePage,
    pub headings: Headings,
}

pub fn puzzle_page(source: &str, blanks: PuzzlePage) -> Outcome {
    let headings = usual_headings(&blanks.board);
    publish(|| solve_and_bind(source, &blanks, &headings))
}

pub fn ruled_puzzle_page(source: &str, blanks: RuledPuzzlePage) -> Outcome {
    publish(|| solve_and_bind(source, &blanks.page, &blanks.headings))
}

fn solve_and_bind(source: &str, page: &PuzzlePage, headings: &Headings) -> Option<Vec<u8>> {
    let solution = solve(&page.board, headings, page.start.clone(), NO_LIMIT)?;
    bind_solution(source, page, &solution)
}

/// The reel that shows `solution`.
pub fn bind_solution(source: &str, page: &PuzzlePage, solution: &[Position]) -> Option<Vec<u8>> {
    let code = split(source);
    bind(
        solution.len(),
        page.binding.foot,
        |index| draw(&page.board, &solution[index], page.cell),
        |picture| fill(picture, &code, page.binding.seed),
    )
}
