//! Turns the frames of an animation into a reel.

mod binder;
mod error;
pub mod ink;

pub use error::AnimateError;

use crate::picture::{check_size, Origin, Picture};
use crate::reel::fit::{fit, TooSmall};
use crate::reel::terminal::room_above_shelf;
use crate::reel::Reel;
use crate::size::Size;
use binder::Binder;

/// The most frames in one animation.
pub const MOST_FRAMES: usize = 1000;

/// A picture stops growing by itself at this width: few screens could show a wider one.
pub const WIDEST_GROWTH: usize = 1000;

/// How to animate.
#[derive(Clone, Copy, Debug, Default)]
pub struct AnimateOptions {
    /// The pictures' width in columns. Without one, they grow until the code fits.
    pub width: Option<usize>,
    /// The terminal that the pages must fit, with a shelf if need be. It decides the width.
    pub terminal: Option<Size>,
    /// Put a solid frame around every picture.
    pub border: bool,
    /// Chooses the filler.
    pub seed: u64,
}

/// The reel of a clip.
#[derive(Debug)]
pub struct Animated {
    pub reel: Reel,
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
    if let Some(terminal) = options.terminal {
        return fit_terminal(&clip.frames, terminal, options.seed);
    }

    let first = &clip.frames[0];
    let least_width = options.width.unwrap_or(first.usual_width());
    check_size(first.size_at(least_width), frames)?;
    let mut widths = first.widths(options.width, frames);
    widths.retain(|&width| width <= WIDEST_GROWTH.max(least_width + 1));

    let mut binder = Binder::new(&clip.frames, options.seed);
    let fitted = fit(options.width, widths, |width| {
        progress(width);
        binder.bind_at(first.size_at(width))
    });
    match fitted {
        Ok(fitted) => Ok(Animated { reel: fitted.made }),
        Err(AnimateError::DoesNotFit(TooSmall { works: None, .. })) => {
            let frame = clip.number_of(binder.sparsest);
            if binder.frames_outweigh_code() {
                Err(AnimateError::TooMuchToCarry { frame, frames })
            } else {
                Err(AnimateError::TooLittleInk { frame })
            }
        }
        Err(error) => Err(error),
    }
}

/// The reel with the largest pictures that `terminal` shows.
fn fit_terminal(frames: &[Picture], terminal: Size, seed: u64) -> Result<Animated, AnimateError> {
    let (first, room) = (&frames[0], room_above_shelf(terminal));
    let own_width = first.size().width;
    let fits = |&width: &usize| {
        let size = first.size_at(width);
        // Text grows by whole multiples, which keeps every stroke true.
        let is_true = first.origin() != Origin::Text || width < own_width || width % own_width == 0;
        is_true && size.fits_in(room) && check_size(size, frames.len()).is_ok()
    };
    let too_small = || AnimateError::TerminalTooSmall(terminal);
    let width = (1..=WIDEST_GROWTH).rfind(fits).ok_or_else(too_small)?;
    let reel = Binder::new(frames, seed).bind_above_shelf(first.size_at(width), terminal)?;
    let reel = reel.filter(|reel| !reel.extent().lines.is_empty()).ok_or_else(too_small)?;
    Ok(Animated { reel })
}

#[cfg(test)]
mod tests;
