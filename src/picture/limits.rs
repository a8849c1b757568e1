//! The limits on pictures, and which frames of a clip are kept.

use crate::size::Size;
use crate::text::count;

/// The most pixels or characters in one image, in the frames that are kept, and in one output.
pub const MOST_CELLS: usize = 64_000_000;

/// The most columns that can be asked for.
pub const MOST_COLUMNS: usize = 100_000;

/// The most lines in a text file of pictures.
pub const MOST_LINES: usize = 1_000_000;

/// The most pixels in all the frames of one file. Even those that are not kept must be decoded.
pub const MOST_DECODED: u64 = 10_000_000_000;

/// So many pictures of this size would together pass [`MOST_CELLS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{} of {size} would pass the limit of {} million pixels or characters",
    count(*frames, "picture"),
    MOST_CELLS / 1_000_000
)]
pub struct TooLarge {
    pub size: Size,
    pub frames: usize,
}

/// Refuses `frames` pictures of `size` if together they pass [`MOST_CELLS`].
pub fn check_size(size: Size, frames: usize) -> Result<(), TooLarge> {
    if size.area().saturating_mul(frames) > MOST_CELLS {
        return Err(TooLarge { size, frames });
    }
    Ok(())
}

/// Which frames to keep from one of a clip's files.
#[derive(Clone, Copy, Debug)]
pub struct Selection {
    /// One frame in this many is kept, starting with the clip's first.
    pub every: usize,
    /// How many frames the files before this one hold.
    pub frames_before: usize,
    /// How many are kept from all the files. They share [`MOST_CELLS`].
    pub kept_in_all: usize,
}

impl Selection {
    /// The first frame alone.
    pub const FIRST: Selection = Selection { every: 1, frames_before: 0, kept_in_all: 1 };

    /// Whether the file's frame at `index` is kept.
    pub fn keeps(self, index: usize) -> bool {
        (self.frames_before + index).is_multiple_of(self.every)
    }
}
