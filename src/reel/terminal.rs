//! Pages for a terminal: how long they are, what room a picture has, and the shelves to try.

use super::assemble::MARGIN_LINES;
use super::fit::growing;
use super::page::SHORTEST_SHELF;
use crate::size::Size;
use crate::templates::bind::{Binding, TOP_MARGIN};
use crate::templates::random::MODULUS;
use crate::templates::tokens::Code;

/// The terminal that a reel is made for unless it is too large, or another is asked for.
pub const USUAL_TERMINAL: Size = Size::new(80, 78);

/// Ctrl-F in vim scrolls by this many lines less than its terminal has.
pub const LINES_KEPT_BY_VIM: usize = 3;

/// The fewest empty lines above a picture: as many as vi shows of the next page.
const LEAST_HEAD: usize = 2;

/// An empty line and the shelf.
const LEAST_FOOT: usize = 2;

/// The rows of a terminal that a picture above a shelf cannot have. One is the caption.
pub const ROWS_BESIDE_SHELVED_PICTURE: usize = LINES_KEPT_BY_VIM + LEAST_HEAD + LEAST_FOOT + 1;

/// How many lines a page has, if Ctrl-F is to flip it in `terminal`.
pub fn page_lines(terminal: Size) -> usize {
    terminal.height.saturating_sub(LINES_KEPT_BY_VIM)
}

/// The room for a picture within the usual margins.
pub fn room(terminal: Size) -> Size {
    Size::new(terminal.width, page_lines(terminal).saturating_sub(MARGIN_LINES))
}

/// The room for a picture above a shelf, within the narrowest margins.
pub fn room_above_shelf(terminal: Size) -> Size {
    Size::new(terminal.width, terminal.height.saturating_sub(ROWS_BESIDE_SHELVED_PICTURE))
}

/// The shortest shelf worth trying for `code`. It always runs off the screen.
pub fn least_shelf(picture: Size, terminal: Size, code: &Code) -> usize {
    code.text.len().saturating_sub(picture.area()).max(terminal.width + 1).max(SHORTEST_SHELF)
}

/// The bindings to try for a `picture` that fits [`room_above_shelf`]: first with no shelf, and
/// last with one that holds all the `code` with ease.
pub fn shelved_bindings(
    picture: Size,
    terminal: Size,
    code: &Code,
    seed: u64,
) -> impl Iterator<Item = Binding> {
    let spare = room_above_shelf(terminal).height - picture.height;
    let head = TOP_MARGIN.len().min(LEAST_HEAD + spare);
    let foot = LEAST_FOOT + spare - (head - LEAST_HEAD);
    let shelves = growing(least_shelf(picture, terminal, code), code.text.len() * 5 / 4);
    [0].into_iter().chain(shelves).map(move |shelf| Binding {
        foot,
        seed: seed % MODULUS,
        head,
        shelf,
    })
}
