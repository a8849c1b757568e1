//! Writes pages as something to post: a PNG of one, a looping GIF, or a web page.

mod animation;
mod font;
mod frame;
mod look;
mod paint;
mod still;
mod web;

use crate::size::Size;
pub use animation::Animation;
pub use font::{Font, FONTS};
pub use look::Look;
pub use paint::Painter;
use paint::MOST_MEGAPIXELS;
use std::time::Duration;
pub use still::write_png;
pub use web::{Showcase, Standing, Subject, TrialCommand, WebPage};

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

/// How a reel is played.
#[derive(Clone, Copy)]
pub struct Pace {
    /// Pages a second.
    pub fps: f64,
    /// How long the last page stays at least.
    pub pause: Duration,
}
