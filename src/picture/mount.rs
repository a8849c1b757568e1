//! Makes a picture larger: by padding it, or by drawing a border around it.

use super::sample::grid_to_keep;
use super::{Picture, BLACK, WHITE};
use crate::size::Size;

/// The picture's longer side is this many times as long as the border is thick.
const SIDE_TO_BORDER: usize = 6;

/// The picture's longer side is this many times as long as the gap inside the border is wide.
const SIDE_TO_GAP: usize = 40;

impl Picture {
    /// The same text picture at the top left of a blank one of `size`.
    pub fn padded(self, size: Size) -> Self {
        if size == self.size {
            return self;
        }
        let mut shades = vec![WHITE; size.area()];
        self.copy_onto(&mut shades, size);
        Picture { size, grid: size, shades, ..self }
    }

    /// The same picture inside a solid border, with a little space between them.
    /// It is scaled down if `frames` such pictures would together pass the limit.
    pub fn bordered(self, frames: usize) -> Self {
        let columns_per_row = 2 / self.origin.rows_per_line();
        let longer_side = self.size.width.max(self.size.height * columns_per_row);
        let bar_rows = longer_side.div_ceil(SIDE_TO_BORDER * columns_per_row);
        let margin_rows = bar_rows + longer_side.div_ceil(SIDE_TO_GAP * columns_per_row);
        let size = Size::new(
            self.size.width + 2 * margin_rows * columns_per_row,
            self.size.height + 2 * margin_rows,
        );

        let grid = grid_to_keep(size, self.origin, frames);
        let on_grid = |rows: usize| {
            let columns = rows * columns_per_row;
            Size::new(columns * grid.width / size.width, rows * grid.height / size.height)
        };
        let (bar, margin) = (on_grid(bar_rows), on_grid(margin_rows));
        let mut shades = vec![BLACK; grid.area()];
        for y in bar.height..grid.height - bar.height {
            shades[y * grid.width..][bar.width..grid.width - bar.width].fill(WHITE);
        }
        let inner =
            self.on_grid(Size::new(grid.width - 2 * margin.width, grid.height - 2 * margin.height));
        inner.copy_onto(&mut shades[margin.height * grid.width + margin.width..], grid);
        Picture { size, grid, shades, ..inner }
    }

    /// Copies its shades to the start of `shades`, whose rows are those of `grid`.
    fn copy_onto(&self, shades: &mut [u8], grid: Size) {
        for (y, row) in self.shades.chunks(self.grid.width).enumerate() {
            shades[y * grid.width..][..row.len()].copy_from_slice(row);
        }
    }
}
