//! The main job: a puzzle becomes a reel.

pub mod error;
mod film;
pub mod saved_page;
pub mod solved;
pub mod terminal;

pub use error::GenerateError;
pub use film::make_reel;
#[cfg(feature = "cli")]
pub use {film::can_draw, solved::tiling_of};

use crate::document::is_page_or_reel;
use crate::puzzle::classics::Classic;
use crate::puzzle::read::Hints;
use crate::puzzle::solve::Search;
use crate::puzzle::Puzzle;
use crate::reel::Sizing;
use crate::{Error, Reel};
use saved_page::puzzle_in_pages;

/// Makes the reel of a shortest solution: one page for each position.
///
/// `puzzle` is the name of a built-in puzzle, or the text of a puzzle file, a page or a reel.
/// A page whose picture does not match its drawing stands for the drawing's start.
/// `seed` chooses the filler in the comments.
///
/// ```
/// let reel = flipquine::generate("super-century", 0)?;
/// assert_eq!((reel.pages().len(), reel.page_lines()), (180, 75));
///
/// let two_steps = flipquine::generate("A.\nB.\n\n..\nBA\n", 0)?;
/// assert_eq!(two_steps.pages().len(), 3);
///
/// let the_rest = flipquine::generate(reel.pages().nth(170).unwrap(), 0)?;
/// assert_eq!(the_rest.pages().len(), 10);
///
/// assert!(flipquine::generate("AB.\n\nBA.\n", 0).unwrap_err().is_no());
/// # Ok::<(), flipquine::Error>(())
/// ```
pub fn generate(puzzle: &str, seed: u64) -> Result<Reel, Error> {
    let puzzle = if is_page_or_reel(puzzle) {
        puzzle_in_pages(puzzle, Search::default()).map_err(Error::new)?.puzzle
    } else {
        read(puzzle)?
    };
    Ok(make_reel(&puzzle, Sizing::Free, seed, Search::default())?.result)
}

fn read(name_or_text: &str) -> Result<Puzzle, GenerateError> {
    match Classic::named(name_or_text) {
        Some(classic) => Ok(classic.puzzle()),
        // A puzzle file needs several lines, so a single line must be an unknown name.
        None if !name_or_text.contains(['\n', '\r']) => {
            Err(GenerateError::NoSuchPuzzle(name_or_text.into()))
        }
        None => Ok(Puzzle::parse(name_or_text, &Hints::default())?),
    }
}

/// A reel or a game.
#[derive(Debug)]
#[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "only the command gives notes"))]
pub struct Generated<Pages> {
    pub result: Pages,
    /// About the most positions that a page will search.
    pub positions: usize,
    /// Whether the board was turned a quarter clockwise, to fit a terminal.
    pub is_turned: bool,
}

#[cfg(all(test, feature = "cli"))]
mod tests;
