//! Changes the space around a picture: crops it, pads it, or draws a border.

use super::sample::grid_to_keep;
use super::{Picture, BLACK, WHITE};
use crate::size::Size;

/// The picture's longer side is this many times as long as the border is thick.
const SIDE_TO_BORDER: usize = 6;

/// The picture's longer side is this many times as long as the gap inside the border is wide.
const SIDE_TO_GAP: usize = 40;

/// Crops `frames` of one size to the ink of them all.
pub fn crop_to_ink(frames: &mut [Picture]) {
    let Some(&Picture { size, grid, cut, .. }) = frames.first() else { return };
    if frames.iter().any(|frame| frame.size != size) {
        return;
    }
    let mut ink = vec![false; grid.area()];
    for frame in &*frames {
        ink.iter_mut().zip(&frame.shades).for_each(|(is_ink, &shade)| *is_ink |= shade < cut);
    }
    let (mut left, mut right, mut top, mut bottom) = (grid.width, 0, grid.height, 0);
    for (y, row) in ink.chunks(grid.width).enumerate() {
        let Some(first) = row.iter().position(|&is_ink| is_ink) else { continue };
        let last = row.iter().rposition(|&is_ink| is_ink).unwrap_or(first);
        (left, right, top, bottom) = (left.min(first), right.max(last + 1), top.min(y), y + 1);
    }
    if left >= right {
        return;
    }
    // Pictures are scaled by width, so keep a slim subject's side margins, or it would be too tall.
    let least_width = (bottom - top) * size.height * grid.width / (2 * grid.height * size.width);
    let kept = Size::new((right - left).max(least_width).min(grid.width), bottom - top);
    let left = left.min(grid.width - kept.width);
    for frame in frames.iter_mut().filter(|_| kept != grid) {
        let rows = frame.shades.chunks(grid.width).skip(top).take(kept.height);
        frame.shades = Vec::from_iter(rows.map(|row| &row[left..][..kept.width])).concat();
        frame.size.width = size.width * kept.width / grid.width;
        frame.size.height = size.height * kept.height / grid.height;
        frame.grid = kept;
    }
}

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
