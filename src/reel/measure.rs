//! Measures a reel for those who show it.

use super::page::Extent;
use super::terminal::{LINES_KEPT_BY_VIM, NARROWEST_FOR_VIM};
use super::Reel;
use crate::size::Size;

/// The terminal that a reel is made for unless it is too large, or another is asked for.
pub const USUAL_TERMINAL: Size = Size::new(80, 78);

impl Reel {
    /// Where its pictures lie.
    pub(crate) fn extent(&self) -> Extent {
        self.extent.get_or_init(|| Extent::of(self.pages())).clone()
    }

    /// The terminal in which plain vi shows a whole picture, and Ctrl-F flips exactly one page.
    pub(crate) fn terminal(&self) -> Size {
        let height = self.page_lines() + LINES_KEPT_BY_VIM;
        // A reel of another height may have been made for a narrower terminal.
        let narrowest =
            if height == USUAL_TERMINAL.height { USUAL_TERMINAL.width } else { NARROWEST_FOR_VIM };
        Size::new(self.extent().columns.end.max(narrowest), height)
    }
}
