//! Pictures that are grids of equal cells, and the sizes of cell to try.

use super::margins::STANDARD_PICTURE;
use crate::size::Size;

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
