//! The one error for code that does not fit.

use crate::size::Size;
use crate::text::count;

/// The most text that a reel may hold, in bytes.
pub const LARGEST_REEL: usize = 256 << 20;

/// Why nothing can be made at the size that was asked for. A size that `works` has been tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DoesNotFit {
    #[error("the code does not fit cells of {given}")]
    Cell { given: Size, works: Size },
    #[error("the code does not fit the picture at width {given}")]
    Width { given: usize, works: usize },
    #[error("the picture cannot be drawn in a terminal of {given}")]
    Terminal { given: Size, works: Size },
    #[error("the code does not fit the picture at any size within the limits")]
    AnySize,
    #[error(
        "{} of {picture} characters would pass the limit of {} MB",
        count(*pages, "picture"),
        LARGEST_REEL >> 20
    )]
    TooLong { pages: usize, picture: Size },
}

impl DoesNotFit {
    /// Whether the answer is simply no. Otherwise a limit was passed.
    pub fn is_no(self) -> bool {
        !matches!(self, DoesNotFit::TooLong { .. })
    }
}
