//! The sizes, in characters, at which a picture can be drawn.

use super::{check_size, Origin, Picture, MOST_CELLS, MOST_COLUMNS, USUAL_WIDTH};
use crate::reel::sizing::growing;
use crate::size::Size;

/// The columns for each pixel of a font. Its strokes are two pixels thick, and most tokens
/// fit in eight columns.
const COLUMNS_PER_FONT_PIXEL: usize = 4;

/// A picture that is scaled down to fewer lines than this shows nothing.
const FEWEST_LINES: usize = 5;

impl Picture {
    /// Its size in characters, when it is `width` columns wide.
    pub fn size_at(&self, width: usize) -> Size {
        let per_line = self.size.width * self.origin.rows_per_line();
        Size::new(width, ((self.size.height * width + per_line / 2) / per_line).max(1))
    }

    /// Its width in columns if the code needs no more.
    pub fn usual_width(&self) -> usize {
        match self.origin {
            Origin::Text => self.size.width,
            Origin::Image => USUAL_WIDTH,
            Origin::Lettering => self.size.width * COLUMNS_PER_FONT_PIXEL,
        }
    }

    /// Ever larger widths to try, for as long as `frames` such pictures stay within the limits.
    /// They start just above the one `wanted`, or else at the usual one.
    pub fn widths(&self, wanted: Option<usize>, frames: usize) -> Vec<usize> {
        let is_smooth = wanted.is_some() || self.origin == Origin::Image;
        let unit = if is_smooth { 1 } else { self.size.width };
        let first = wanted.map_or(self.usual_width(), |wanted| wanted + 1);
        let widest = if wanted.is_some() { MOST_COLUMNS } else { MOST_CELLS };
        growing(first / unit, widest / unit)
            .map(|units| units * unit)
            .take_while(|&width| width <= widest && check_size(self.size_at(width), frames).is_ok())
            .collect()
    }

    /// The sizes at which it fits `room` and can still be made out, the largest first.
    pub fn sizes_within(&self, room: Size) -> impl Iterator<Item = Size> + '_ {
        (1..=room.width)
            .rev()
            .filter_map(|width| self.legible_size_at(width))
            .filter(move |size| size.fits_in(room))
    }

    /// Its size at `width`, unless that would bend its strokes or leave too few lines.
    fn legible_size_at(&self, width: usize) -> Option<Size> {
        let (own, size) = (self.size, self.size_at(width));
        let is_multiple = width.is_multiple_of(own.width);
        let fewest_lines = FEWEST_LINES.min(self.size_at(self.usual_width()).height);
        match self.origin {
            // Letters need a line for each row of pixels.
            Origin::Lettering => is_multiple.then(|| Size::new(width, size.height.max(own.height))),
            Origin::Text if width > own.width => is_multiple.then_some(size),
            Origin::Text | Origin::Image => (size.height >= fewest_lines).then_some(size),
        }
    }

    /// The grid that a page carries and stretches to `size`: no finer than that, or than its own.
    pub fn travelling_grid(&self, size: Size) -> Size {
        size.clipped_to(self.grid)
    }
}
