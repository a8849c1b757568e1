//! What a terminal leaves of its rows for a page, and for a picture.

use super::margins::{MARGINS_WITH_SHELF, USUAL_MARGINS};
use crate::size::Size;

/// Ctrl-F in vim scrolls by this many lines less than its terminal has.
pub const LINES_KEPT_BY_VIM: usize = 3;

/// With fewer columns, vim has no room to name a file beside its ruler, and stops at "Press ENTER".
pub const NARROWEST_FOR_VIM: usize = 30;

/// How many lines a page has, if Ctrl-F is to flip it in `terminal`.
pub fn page_lines(terminal: Size) -> usize {
    terminal.height.saturating_sub(LINES_KEPT_BY_VIM)
}

/// The room for a picture within the usual margins.
pub fn room(terminal: Size) -> Size {
    Size::new(terminal.width, page_lines(terminal).saturating_sub(USUAL_MARGINS))
}

/// The room for a picture above a shelf, within the narrowest margins.
pub fn room_above_shelf(terminal: Size) -> Size {
    Size::new(terminal.width, page_lines(terminal).saturating_sub(MARGINS_WITH_SHELF))
}

/// The terminal that leaves just this `room` for a picture above a shelf.
pub fn around_shelf(room: Size) -> Size {
    Size::new(room.width, room.height + MARGINS_WITH_SHELF + LINES_KEPT_BY_VIM)
}
