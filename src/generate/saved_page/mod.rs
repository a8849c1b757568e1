//! Reads a puzzle back from one of its pages, as text. `docs/formats.md` gives the format.

#[cfg(feature = "cli")]
mod edit;
mod header;

use super::solved::{fits_a_page, Solved};
use super::GenerateError;
use crate::document::Document;
use crate::puzzle::read::BadDrawing;
use crate::puzzle::solve::Search;
use crate::puzzle::Puzzle;
use crate::reel::outline::{Caption, Damage};
use crate::size::Size;
use crate::templates::puzzle::slide::{Cells, Position};
use crate::text::clean;
#[cfg(feature = "cli")]
pub use edit::Edit;
use header::{shows, Header};

/// Why a page gives no puzzle.
#[derive(Debug, thiserror::Error)]
pub enum UnreadablePage {
    #[error(transparent)]
    Damaged(#[from] Damage),
    #[error(
        "this program is not a page of a reel; a page ends with a caption such as `// 42/180`"
    )]
    NoCaption,
    #[error(
        "no puzzle is drawn in this page: it is an animation's, or was made before flipquine 0.3"
    )]
    NoDrawing,
    #[error(transparent)]
    BadDrawing(#[from] BadDrawing),
    #[error(r#"the drawing must have the form START=["X."],GOAL=[".X"],CARS=false (or true)"#)]
    BrokenDrawing,
    #[error(
        "the drawing is {0}, which passes a page's limit: (columns + 1) x rows may be up to 64"
    )]
    TooLarge(Size),
    #[error(transparent)]
    Unsolved(#[from] GenerateError),
}

/// The puzzle that a page stands for.
#[derive(Debug, PartialEq)]
pub struct PagePuzzle {
    pub puzzle: Puzzle,
    /// Whether the picture does not match the drawing, so that this is the drawing's start.
    pub is_redrawn: bool,
}

/// The puzzle in the `text` of a page, or on the first page of a reel.
pub fn puzzle_in_pages(text: &str, search: Search) -> Result<PagePuzzle, UnreadablePage> {
    let document = Document::read(first_page(&clean(text)))?;
    let number = match &document {
        Document::Reel(_) => 1,
        Document::Page { caption, .. } => caption.number,
        Document::Game(_) | Document::Program(_) => return Err(UnreadablePage::NoCaption),
    };
    puzzle_on_page(document.pages()[0], number, search)
}

/// The lines of `text` as far as its first caption.
fn first_page(text: &str) -> String {
    let mut page = String::new();
    for line in text.split_inclusive('\n') {
        page += line;
        if Caption::read(line.trim_end()).is_some() {
            break;
        }
    }
    page
}

/// The puzzle on `page`, with its pieces where the picture shows them, or else at their start.
///
/// The picture does not say which piece is which, so the puzzle is solved, and its pieces are
/// followed to position `number`.
fn puzzle_on_page(page: &str, number: usize, search: Search) -> Result<PagePuzzle, UnreadablePage> {
    let Some(header) = Header::find(page) else {
        return Err(if has_drawing(page) {
            UnreadablePage::BrokenDrawing
        } else {
            UnreadablePage::NoDrawing
        });
    };
    let start = header.drawing.puzzle()?;
    if !fits_a_page(start.size) {
        return Err(UnreadablePage::TooLarge(start.size));
    }
    let mut position = Some(start.clone());
    if number > 1 {
        position = match Solved::new(&start, search) {
            Err(error) if error.is_no() => None,
            solved => solved?.solution.get(..number).map(|way| follow(start.clone(), way)),
        };
    }
    let shown = position.filter(|position| shows(page, &header, position));
    Ok(PagePuzzle { is_redrawn: shown.is_none(), puzzle: shown.unwrap_or(start) })
}

/// Whether `page` was made with a drawing. Only such a page has this message, however it is damaged.
fn has_drawing(page: &str) -> bool {
    page.contains(r#""bad\x20board""#)
}

/// Slides the pieces of `puzzle` along a `way` that begins at its start.
fn follow(mut puzzle: Puzzle, way: &[Position]) -> Puzzle {
    let all_anchors: Vec<Cells> = way.iter().map(|position| position.iter().sum()).collect();
    for step in all_anchors.windows(2) {
        let from = (step[0] & !step[1]).trailing_zeros();
        let to = (step[1] & !step[0]).trailing_zeros();
        let mut pieces = puzzle.kinds.iter_mut().flat_map(|kind| &mut kind.pieces);
        pieces.find(|piece| piece.anchor == from).expect("a piece takes each step").anchor = to;
    }
    puzzle.sort_as_in_a_file();
    puzzle
}

#[cfg(all(test, feature = "cli"))]
mod tests;
