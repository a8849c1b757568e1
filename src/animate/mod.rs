//! Turns the frames of an animation into a reel.

mod error;
mod film;
pub mod ink;
mod limits;
mod order;
mod survey;

pub use error::AnimateError;
pub use order::playing_order;
pub use survey::{select, FileSurvey};

use crate::picture::{check_size, Origin, Picture};
use crate::reel::{make, Reel, Sizing};
use crate::size::Size;
use film::Frames;

/// How to animate.
#[derive(Clone, Copy, Debug, Default)]
pub struct AnimateOptions {
    /// Its scale is the pictures' width in columns.
    pub sizing: Sizing<usize>,
    /// Put a solid frame around every picture.
    pub border: bool,
    /// Chooses the filler.
    pub seed: u64,
}

impl AnimateOptions {
    /// One of so many `frames`, with its border if it is to have one.
    pub fn mounted(self, frame: Picture, frames: usize) -> Picture {
        if self.border {
            frame.bordered(frames)
        } else {
            frame
        }
    }

    /// Fails if this many `frames` like `first` exceed the size limit at the smallest width tried.
    pub fn check_limit(self, first: &Picture, frames: usize) -> Result<(), AnimateError> {
        let width = match self.sizing {
            Sizing::Free => first.usual_width(),
            Sizing::Given(width) => width,
            Sizing::Terminal(_) => return Ok(()),
        };
        Ok(check_size(first.size_at(width), frames)?)
    }
}

/// The frames that were kept from a clip.
pub struct Clip {
    /// From one to [`limits::MOST_FRAMES`] pictures.
    pub frames: Vec<Picture>,
    /// One frame in this many was kept.
    pub every: usize,
}

impl Clip {
    /// The number that the frame at `index` had among all the clip's frames.
    fn number_of(&self, index: usize) -> usize {
        index * self.every + 1
    }

    /// The size of the largest text frame. Images must all be one size, as they cannot be padded.
    fn common_size(&self) -> Result<Size, AnimateError> {
        let first = self.frames.first().ok_or(AnimateError::NoInk)?;
        let mut largest = first.size();
        for (index, picture) in self.frames.iter().enumerate() {
            let (frame, size) = (self.number_of(index), picture.size());
            if picture.origin() != first.origin() {
                return Err(AnimateError::ImagesAndText { frame });
            } else if picture.origin() != Origin::Text && size != first.size() {
                return Err(AnimateError::UnequalImages { frame, size, first: first.size() });
            }
            largest = Size::new(largest.width.max(size.width), largest.height.max(size.height));
        }
        if first.origin() == Origin::Text {
            check_size(largest, self.frames.len())?;
        }
        Ok(largest)
    }
}

/// Makes the reel in which page K draws frame K. `progress` is told each width that is tried.
pub fn animate(
    mut clip: Clip,
    options: AnimateOptions,
    progress: &dyn Fn(usize),
) -> Result<Reel, AnimateError> {
    let size = clip.common_size()?;
    let frames = clip.frames.len();
    if !clip.frames.iter().any(Picture::has_ink) {
        return Err(AnimateError::NoInk);
    }
    clip.frames =
        clip.frames.into_iter().map(|frame| options.mounted(frame.padded(size), frames)).collect();
    options.check_limit(&clip.frames[0], frames)?;

    make(&mut Frames::new(&clip.frames, progress), options.sizing, options.seed)
}

#[cfg(test)]
mod tests;
