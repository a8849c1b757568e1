//! Writes pages as something to post: a PNG of one, a looping GIF, or a web page.

mod font;
mod frame;
mod image;
mod paint;
mod web;

use super::board::Board;
use super::colours::Theme;
use super::layer::{Layer, Surface};
use crate::size::Size;
pub use font::{Font, FONTS};
pub use frame::Frame;
pub use image::{write_png, Animation};
pub use paint::Painter;
use paint::MOST_MEGAPIXELS;
use std::time::Duration;
pub use web::{Showcase, WebPage};

/// Why there is no image.
#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error("an image of {0} would pass the limit of {MOST_MEGAPIXELS} million pixels")]
    TooManyPixels(Size),
    #[error("an image of {0} would pass the limit of 65,535 pixels a side")]
    TooLong(Size),
    #[error(transparent)]
    Png(#[from] png::EncodingError),
    #[error(transparent)]
    Gif(#[from] gif::EncodingError),
}

/// How the pages of one reel look, in whatever format.
pub struct Look {
    pub frame: Frame,
    pub theme: Theme,
    /// With a board, its pieces are painted in colour.
    pub board: Option<Board>,
}

/// How a reel is played.
#[derive(Clone, Copy)]
pub struct Pace {
    /// Pages a second.
    pub fps: f64,
    /// How long the last page stays at least.
    pub pause: Duration,
}

impl Look {
    /// What is painted behind a page, which counts from 0.
    fn layers(&self, page: usize) -> Vec<Layer> {
        self.board.as_ref().map_or(Vec::new(), |board| board.layers(page))
    }

    /// Each surface of those layers, once. They are the same on every page.
    fn surfaces(&self) -> Vec<Surface> {
        let mut surfaces = Vec::from_iter(self.layers(0).into_iter().map(|layer| layer.surface));
        surfaces.dedup();
        surfaces
    }
}
