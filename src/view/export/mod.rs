//! Writes pages as something to post: a PNG of one, a looping GIF, or a web page.

mod animation;
mod font;
mod frame;
mod look;
mod paint;
mod web;

use crate::size::Size;
pub use animation::Animation;
pub use font::{Font, FONTS};
pub use look::Look;
use paint::MOST_MEGAPIXELS;
pub use paint::{write_png, Painter};
use std::time::Duration;
pub use web::{trial_command, Showcase, Standing, Subject, WebPage};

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
