//! A page of a puzzle's reel: solves the puzzle, and pours itself into each position.

use crate::templates::bind::{bind, mount, mount_plainly, Binding};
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

/// The same with a shelf. Only such pages spend room on one.
pub struct ShelvedPuzzlePage {
    pub page: PuzzlePage,
}

/// A puzzle with rules of its own, and perhaps a shelf. Only such pages spend room on rules.
pub struct RuledPuzzlePage {
    pub page: PuzzlePage,
    pub headings: Headings,
}

pub fn puzzle_page(source: &str, blanks: PuzzlePage) -> Outcome {
    let headings = usual_headings(&blanks.board);
    solve_and_publish(source, &blanks, &headings, |picture| mount_plainly(picture, blanks.binding))
}

pub fn shelved_puzzle_page(source: &str, blanks: ShelvedPuzzlePage) -> Outcome {
    let (page, headings) = (&blanks.page, usual_headings(&blanks.page.board));
    solve_and_publish(source, page, &headings, |picture| mount(picture, page.binding))
}

pub fn ruled_puzzle_page(source: &str, blanks: RuledPuzzlePage) -> Outcome {
    let page = &blanks.page;
    solve_and_publish(source, page, &blanks.headings, |picture| mount(picture, page.binding))
}

#[allow(clippy::redundant_closure, reason = "a closure that is called once is written out")]
fn solve_and_publish(
    source: &str,
    page: &PuzzlePage,
    headings: &Headings,
    with_margins: impl Fn(String) -> String,
) -> Outcome {
    publish(|| {
        let solution = solve(&page.board, headings, page.start.clone(), NO_LIMIT)?;
        bind_solution(source, page, &solution, |picture| with_margins(picture))
    })
}

/// The reel that shows `solution`. `with_margins` mounts each picture.
pub fn bind_solution(
    source: &str,
    page: &PuzzlePage,
    solution: &[Position],
    with_margins: impl Fn(String) -> String,
) -> Option<Vec<u8>> {
    let code = split(source);
    bind(solution.len(), |index| {
        let picture = draw(&page.board, &solution[index], page.cell);
        fill(with_margins(picture), &code, page.binding.seed)
    })
}
