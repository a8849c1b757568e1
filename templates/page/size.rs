//! The extent of a board, a cell or a picture.

/// A width and a height.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}
