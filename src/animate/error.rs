//! Why frames could not be made into a reel.

use super::limits::MOST_FRAMES;
use crate::picture::TooLarge;
use crate::reel::DoesNotFit;
use crate::size::Size;
use crate::text::count;

/// Why frames could not be made into a reel. A `frame` counts from 1, among all that were given.
#[derive(Debug, thiserror::Error)]
pub enum AnimateError {
    #[error("no line reads `{line}`, so the separator was not found")]
    SeparatorUnused { line: String },
    #[error("{} may separate frames, or be part of one picture", describe(line))]
    PerhapsSeparator { line: String },
    /// `file` is an index among the files, in the order in which they play.
    #[error(
        "`{line:.60}` may be a title or the first frame; delete a title, \
         or put a separator above a frame"
    )]
    PerhapsTitle { file: usize, line: String },
    #[error("{} pass the limit of {MOST_FRAMES} frames", count(*kept, "frame"))]
    TooManyFrames { kept: usize, every_that_works: usize },
    #[error("of frames 1 and {frame}, one is an image and one is text; use only one kind")]
    ImagesAndText { frame: usize },
    #[error("frame {frame} is {size}, but frame 1 is {first}; give them one size")]
    UnequalImages { frame: usize, size: Size, first: Size },
    #[error("no frame has any ink")]
    NoInk,
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
    #[error(transparent)]
    DoesNotFit(#[from] DoesNotFit),
}

fn describe(line: &str) -> String {
    if line.is_empty() {
        "an empty line".into()
    } else {
        format!("the line `{line}`")
    }
}
