//! Helpers for `Size`. The type itself goes into the pages, but these methods do not.

pub use crate::templates::page::size::Size;
use std::fmt;

impl Size {
    pub const fn new(width: usize, height: usize) -> Self {
        Size { width, height }
    }

    /// How many cells it covers. A size past every limit saturates.
    pub fn area(self) -> usize {
        self.width.saturating_mul(self.height)
    }

    /// Whether it is neither wider nor higher than `room`.
    pub fn fits_in(self, room: Size) -> bool {
        self.width <= room.width && self.height <= room.height
    }

    /// This size, with any side that passes `room` cut down to it.
    pub fn clipped_to(self, room: Size) -> Size {
        Size::new(self.width.min(room.width), self.height.min(room.height))
    }
}

impl fmt::Debug for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}x{}", self.width, self.height)
    }
}
