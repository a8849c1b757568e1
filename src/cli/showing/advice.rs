//! What `view` and `play` advise for a reel that is too large, or a file that is no reel.

use super::Showing;
use crate::cli::input::built_in_name;
use crate::cli::output::as_argument;
use crate::document::is_loose_page;
use crate::generate::can_draw;
use crate::generate::saved_page::puzzle_in_pages;
use crate::puzzle::classics::CLASSICS;
use crate::puzzle::read::Hints;
use crate::puzzle::solve::Search;
use crate::puzzle::Puzzle;
use crate::size::Size;
use std::path::Path;

/// Any animation can be made for a terminal of this size.
const SMALL_TERMINAL: Size = Size::new(40, 16);

impl Showing {
    /// A sentence on how to get the same reel for `terminal`, if that can be done.
    pub fn way_to_fit(&self, terminal: Size) -> Option<String> {
        let can_fit = match &self.board {
            Some(board) => can_draw(board.grid(), terminal),
            None => SMALL_TERMINAL.fits_in(terminal),
        };
        let viewer = self.viewer;
        can_fit.then(|| match self.board.as_ref().and_then(|board| board.classic()) {
            Some(name) if name == CLASSICS[0].name => {
                format!("Try `flipquine --fit | flipquine {viewer}`.")
            }
            Some(name) if built_in_name(name.as_ref()).is_some() => {
                format!("Try `flipquine {viewer} {name}`.")
            }
            _ => match self.file.as_deref().filter(|_| is_readable_page(self.reel.as_str())) {
                Some(file) => format!("Try `{}`.", command_to_fit(file, viewer)),
                None => "Make it again with --fit.".into(),
            },
        })
    }
}

/// What can be done with the `text` of a file that is no reel.
pub fn use_of(text: &str, path: &Path, viewer: &str) -> String {
    let file = as_argument(path);
    if is_loose_page(text)
        || is_readable_page(text)
        || Puzzle::parse(text, &Hints::default()).is_ok()
    {
        format!("it is a puzzle, so use `{}`", command_to_fit(path, viewer))
    } else if text.contains("main") {
        format!("to look at a single program, use `flipquine export {file} -o picture.html`")
    } else {
        format!("if it is a puzzle, `flipquine solve {file}` says what it lacks")
    }
}

/// Whether `generate` would take `text` for a page or a reel of a puzzle.
fn is_readable_page(text: &str) -> bool {
    puzzle_in_pages(text, Search::default()).is_ok()
}

/// The command that shows the puzzle in `file` at the terminal's size.
fn command_to_fit(file: &Path, viewer: &str) -> String {
    format!("flipquine generate {} --fit | flipquine {viewer}", as_argument(file))
}
