//! The lines above and below a reel's pictures, and the room that they leave in a terminal.

use crate::size::Size;
use crate::templates::page::bind::{Binding, TOP_MARGIN};

/// How many lines a page has, unless its picture or a terminal asks for another number.
pub const STANDARD_PAGE_LINES: usize = 75;

/// The lines of a page outside its picture: the top margin, an empty line and the caption.
pub const USUAL_MARGINS: usize = TOP_MARGIN.len() + 2;

/// The picture that fits a standard page in an 80-column terminal.
pub const STANDARD_PICTURE: Size = Size::new(80, STANDARD_PAGE_LINES - USUAL_MARGINS);

/// The fewest empty lines above a picture: as many as vi shows of the next page.
const LEAST_HEAD: usize = 2;

/// The fewest lines between a picture and its caption on a page with a shelf.
pub const LEAST_FOOT: usize = 2;

/// The fewest lines outside the picture on a page with a shelf. The last of them is the caption.
pub const MARGINS_WITH_SHELF: usize = LEAST_HEAD + LEAST_FOOT + 1;

/// No shelf is shorter than this, so that no line of a small program is taken for one.
pub const SHORTEST_SHELF: usize = 200;

/// Ctrl-F in vim scrolls by this many lines less than its terminal has.
pub const LINES_KEPT_BY_VIM: usize = 3;

/// With fewer columns, vim has no room to name a file beside its ruler, and stops at "Press ENTER".
pub const NARROWEST_FOR_VIM: usize = 30;

/// How many seeds differ. A page's seed is only an offset in its filler, and each digit takes room.
const SEEDS: u64 = 9973;

/// The usual margins, which pad a `picture` to at least `page_lines`.
pub fn usual(picture: Size, page_lines: usize, seed: u64) -> Binding {
    let foot = 1 + page_lines.saturating_sub(picture.height + USUAL_MARGINS);
    Binding { foot, seed: (seed % SEEDS) as usize, head: TOP_MARGIN.len(), shelf: 0 }
}

/// Margins that leave a line for a shelf, and pad a `picture` to exactly `page_lines`.
/// The top margin gives way to the picture.
pub fn around_shelf(picture: Size, page_lines: usize, seed: u64) -> Binding {
    let spare = page_lines - MARGINS_WITH_SHELF - picture.height;
    let head = TOP_MARGIN.len().min(LEAST_HEAD + spare);
    let foot = LEAST_FOOT + spare - (head - LEAST_HEAD);
    Binding { foot, seed: (seed % SEEDS) as usize, head, shelf: 0 }
}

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
pub fn terminal_around(room: Size) -> Size {
    Size::new(room.width, room.height + MARGINS_WITH_SHELF + LINES_KEPT_BY_VIM)
}
