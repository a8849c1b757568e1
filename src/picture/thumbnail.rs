//! An image at its usual width, where grain is gone and a thin line is a light grey.

use super::histogram::Histogram;
use super::{Picture, USUAL_WIDTH};
use crate::size::Size;

/// The most rows of a thumbnail, however tall the image.
const TALLEST_THUMBNAIL: usize = 200;

/// The average shade of each character that an image would have.
pub struct Thumbnail {
    size: Size,
    pub shades: Vec<u8>,
}

impl Thumbnail {
    pub fn of(image: &Picture) -> Self {
        let height = image.size_at(USUAL_WIDTH).height.min(TALLEST_THUMBNAIL);
        let size = Size::new(USUAL_WIDTH, height);
        Thumbnail { size, shades: image.averages(size) }
    }

    /// The shades of its first and last rows and columns.
    pub fn edge(&self) -> Vec<u8> {
        edge_of(&self.shades, self.size)
    }

    /// For each cell that is `lightest` or darker, counts the shade of the outline around it.
    ///
    /// Looking left, right, up and down from the cell, each way has a darkest shade. The outline is
    /// as faint as the lightest of those four.
    pub fn count_outlines(&self, lightest: u8, counts: &mut Histogram) {
        let Size { width, height } = self.size;
        let sharpened = self.sharpened();
        let mut outlines = vec![0; sharpened.len()];
        let mut look_along = |start: usize, step: usize, length: usize| {
            let (mut behind, mut ahead) = (u8::MAX, u8::MAX);
            for gone in 0..length {
                let (forth, back) = (start + gone * step, start + (length - 1 - gone) * step);
                behind = behind.min(sharpened[forth]);
                ahead = ahead.min(sharpened[back]);
                outlines[forth] = behind.max(outlines[forth]);
                outlines[back] = ahead.max(outlines[back]);
            }
        };
        for y in 0..height {
            look_along(y * width, 1, width);
        }
        for x in 0..width {
            look_along(x, width, height);
        }
        for (&shade, &outline) in self.shades.iter().zip(&outlines) {
            if shade <= lightest {
                counts.add(outline);
            }
        }
    }

    /// Each cell as dark as the darkest that it touches, so that a blurred edge is no faint outline.
    fn sharpened(&self) -> Vec<u8> {
        let width = self.size.width;
        let mut across = self.shades.clone();
        for (row, own) in across.chunks_mut(width).zip(self.shades.chunks(width)) {
            darken(&mut row[1..], own);
            darken(row, &own[1..]);
        }
        let mut sharpened = across.clone();
        darken(&mut sharpened[width..], &across);
        darken(&mut sharpened, &across[width..]);
        sharpened
    }
}

/// Makes each of `shades` at least as dark as the one in its place among `others`.
fn darken(shades: &mut [u8], others: &[u8]) {
    for at in 0..shades.len().min(others.len()) {
        shades[at] = shades[at].min(others[at]);
    }
}

/// The first and last rows and columns of `cells`, which fill `size` row by row.
pub fn edge_of<Cell: Copy>(cells: &[Cell], size: Size) -> Vec<Cell> {
    let mut edge = Vec::new();
    for (y, row) in cells.chunks(size.width).enumerate() {
        match *row {
            [first, _, .., last] if y > 0 && y + 1 < size.height => edge.extend([first, last]),
            _ => edge.extend(row),
        }
    }
    edge
}
