//! Places the parts of a page in an image, so that its picture is in the middle.

use crate::reel::page::{Extent, Role};
use crate::size::Size;
use crate::templates::page::bind::TOP_MARGIN;

/// The margin to the left and right of a picture, in characters.
const SIDE_MARGIN: usize = 2;

/// The empty lines above a program that brings no margins of its own.
const BARE_HEAD: usize = 2;

/// How far right and down a part of the page is moved, in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shift {
    pub columns: isize,
    pub lines: isize,
}

/// What an image shows of each page. Blank columns beside the picture are left out, and so are
/// the empty lines that only pad a page to its length. A shelf runs off the right edge.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    /// Its columns and lines.
    pub size: Size,
    picture: Shift,
    shelf: Shift,
    notes: Shift,
}

impl Frame {
    /// The frame of pages with that `extent`. A board keeps its blank columns, which are walls.
    pub fn new(extent: &Extent, has_caption: bool, has_board: bool) -> Self {
        let left = if has_board { 0 } else { extent.columns.start };
        let width = (extent.columns.end - left).max(extent.note_width);
        let shift = |columns_cut: usize, from: usize, to: usize| Shift {
            columns: SIDE_MARGIN as isize - columns_cut as isize,
            lines: to as isize - from as isize,
        };

        // A shelf above the picture moves with it. One below is pulled up over the empty lines.
        let shelf_top = extent.shelf.map_or(usize::MAX, |shelf| shelf - extent.above_shelf);
        let top = shelf_top.min(extent.lines.start);
        let head = if has_caption { top.min(TOP_MARGIN.len()) } else { BARE_HEAD };
        let (picture, mut shelf) = (shift(left, top, head), shift(0, top, head));
        let mut next_line = head + extent.lines.end - top + 1;
        if let Some(line) = extent.shelf.filter(|&line| line >= extent.lines.end) {
            shelf = shift(0, line, next_line);
            next_line += 1;
        }
        let notes = shift(0, extent.notes.start, next_line);
        let size = Size::new(width + 2 * SIDE_MARGIN, next_line + extent.notes.len() + 1);
        Frame { size, picture, shelf, notes }
    }

    /// How the lines of one `role` are moved.
    pub fn shift(&self, role: Role) -> Shift {
        match role {
            Role::Picture => self.picture,
            Role::Shelf => self.shelf,
            Role::Note => self.notes,
        }
    }
}
