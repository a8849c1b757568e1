//! Turns the frames of an animation into a reel.

mod error;
mod film;
pub mod ink;

pub use error::AnimateError;

use crate::picture::{check_size, Origin, Picture};
use crate::reel::{make, DoesNotFit, Reel, Sizing};
use crate::size::Size;
use film::Frames;

/// The most frames in one animation.
pub const MOST_FRAMES: usize = 1000;

/// A picture stops growing by itself at this width: few screens could show a wider one.
pub const WIDEST_GROWTH: usize = 1000;

/// Looking for lost lines is slow, and a few frames show them as well as all.
const FRAMES_CHECKED_FOR_LINES: usize = 8;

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

/// The reel of a clip.
#[derive(Debug)]
pub struct Animated {
    pub reel: Reel,
    /// Whether the frames had to shrink so far, to fit a terminal, that thin lines are gone.
    pub loses_lines: bool,
}

/// The frames that were kept from a clip.
pub struct Clip {
    /// From one to [`MOST_FRAMES`] pictures.
    pub frames: Vec<Picture>,
    /// One frame in this many was kept.
    pub every: usize,
}

impl Clip {
    /// How many of a clip's `frames` there are to read, if one in `every` is kept.
    pub fn frames_kept(frames: usize, every: usize) -> Result<usize, AnimateError> {
        match frames.div_ceil(every) {
            kept @ ..=MOST_FRAMES => Ok(kept),
            kept => Err(AnimateError::TooManyFrames {
                kept,
                every_that_works: frames.div_ceil(MOST_FRAMES),
            }),
        }
    }

    /// The number that the frame at `index` had among all the clip's frames.
    fn number_of(&self, index: usize) -> usize {
        index * self.every + 1
    }

    /// The size of the largest text frame. Images must agree, since no padding would be right.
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

/// Makes the reel in which page K draws frame K. `progress` hears each width that is tried.
pub fn animate(
    mut clip: Clip,
    options: AnimateOptions,
    progress: impl Fn(usize),
) -> Result<Animated, AnimateError> {
    let (size, frames) = (clip.common_size()?, clip.frames.len());
    if !clip.frames.iter().any(Picture::has_ink) {
        return Err(AnimateError::NoInk);
    }
    clip.frames = clip.frames.into_iter().map(|frame| frame.padded(size)).collect();
    if options.border {
        clip.frames = clip.frames.into_iter().map(|frame| frame.bordered(frames)).collect();
    }
    let is_for_terminal: bool = matches!(options.sizing, Sizing::Terminal(_));
    if !is_for_terminal {
        let first: &Picture = &clip.frames[0];
        check_size(first.size_at(options.sizing.given().unwrap_or(first.usual_width())), frames)?;
    }

    let mut film: Frames = Frames::new(&clip.frames, &progress);
    match make(&mut film, options.sizing, options.seed) {
        Ok(reel) => {
            let mut some = clip.frames.iter().step_by(frames.div_ceil(FRAMES_CHECKED_FOR_LINES));
            let loses_lines: bool =
                is_for_terminal && some.any(|frame| frame.loses_lines_at(film.width));
            Ok(Animated { reel, loses_lines })
        }
        Err(AnimateError::DoesNotFit(DoesNotFit::AnySize)) => {
            let frame: usize = clip.number_of(film.sparsest);
            if film.outweigh_code() {
                Err(AnimateError::TooMuchToCarry { frame, frames })
            } else {
                Err(AnimateError::TooLittleInk { frame })
            }
        }
        Err(error) => Err(error),
    }
}

#[cfg(test)]
mod tests;
