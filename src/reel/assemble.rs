//! What making any reel takes: its margins, its limit, and the sizes worth trying.

use super::{Reel, LARGEST_REEL};
use crate::size::Size;
use crate::templates::bind::{Binding, TOP_MARGIN};
use crate::templates::random::MODULUS;

/// How many lines a page has, unless its picture or a terminal asks for another number.
pub const STANDARD_PAGE_LINES: usize = 75;

/// The lines of a page that are no picture: the top margin, an empty line and the caption.
pub const MARGIN_LINES: usize = TOP_MARGIN.len() + 2;

/// The picture that fits a standard page in an 80-column terminal.
pub const STANDARD_PICTURE: Size = Size::new(80, STANDARD_PAGE_LINES - MARGIN_LINES);

/// A reel would pass [`LARGEST_REEL`].
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{pages} pictures of {picture} characters would pass a reel's limit of {} MB",
    LARGEST_REEL >> 20
)]
pub struct ReelTooLarge {
    pub pages: usize,
    pub picture: Size,
}

/// The binding that pads a `picture` to at least `page_lines`, with the usual margins and no shelf.
pub fn binding(picture: Size, page_lines: usize, seed: u64) -> Binding {
    let foot = 1 + page_lines.saturating_sub(picture.height + MARGIN_LINES);
    Binding { foot, seed: seed % MODULUS, head: TOP_MARGIN.len(), shelf: 0 }
}

/// Refuses so many `pages` of this `picture` and `shelf` if they would pass the limit.
pub fn check_length(pages: usize, picture: Size, shelf: usize) -> Result<(), ReelTooLarge> {
    let page = Size::new(picture.width + 1, picture.height + MARGIN_LINES);
    if page.area().saturating_add(shelf).saturating_mul(pages) > LARGEST_REEL {
        return Err(ReelTooLarge { pages, picture });
    }
    Ok(())
}

/// The reel that `bind` makes, just as its pages will, or `None` if the code does not fit.
pub fn assemble(
    pages: usize,
    picture: Size,
    binding: Binding,
    bind: impl FnOnce() -> Option<Vec<u8>>,
) -> Result<Option<Reel>, ReelTooLarge> {
    check_length(pages, picture, binding.shelf)?;
    Ok(bind().map(|bytes| {
        let text = String::from_utf8(bytes).expect("pages are ASCII");
        Reel::new(text).expect("what `bind` makes is a whole reel")
    }))
}

/// A picture made of equal cells, with a gutter between each two.
#[derive(Clone, Copy)]
pub struct Tiling {
    /// How many columns and rows of cells there are.
    pub grid: Size,
    pub gutter: Size,
}

impl Tiling {
    /// The size of the picture, given that of a cell.
    pub fn picture(self, cell: Size) -> Size {
        let extent = |cells: usize, cell: usize, gutter: usize| cells * (cell + gutter) - gutter;
        Size {
            width: extent(self.grid.width, cell.width, self.gutter.width),
            height: extent(self.grid.height, cell.height, self.gutter.height),
        }
    }

    /// The largest cell whose picture fits in `room`. A side is 0 if even 1 is too much.
    pub fn largest_cell(self, room: Size) -> Size {
        let side = |room: usize, cells: usize, gutter: usize| {
            ((room + gutter) / cells).saturating_sub(gutter)
        };
        Size {
            width: side(room.width, self.grid.width, self.gutter.width),
            height: side(room.height, self.grid.height, self.gutter.height),
        }
    }

    /// The cells to try, without end. The largest that keep the picture standard come first.
    /// After that they grow wider before they grow taller, as few screens have over 78 lines.
    pub fn growing_cells(self) -> impl Iterator<Item = Size> {
        let standard = self.largest_cell(STANDARD_PICTURE);
        let Size { width, height } = Size::new(standard.width.max(1), standard.height.max(1));
        // Tokens may happen to fall better into a slightly narrower cell.
        let narrower = (1..=width).rev().take(3).map(move |width| Size { width, height });
        let grown = |cell: &Size| match cell.width >= 3 * cell.height {
            true => Some(Size { height: cell.height + 1, ..*cell }),
            false => Some(Size { width: cell.width + 1, ..*cell }),
        };
        narrower.chain(std::iter::successors(Some(Size { width, height }), grown).skip(1))
    }
}
