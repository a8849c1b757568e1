//! Reels: files of pages, each page a program that prints the whole file.

mod builder;
pub mod margins;
pub mod outline;
#[cfg(test)]
mod pour_tests;
pub mod programs;
pub mod sizing;

// What only the command uses.
#[cfg(feature = "cli")]
pub mod page;

#[cfg(feature = "cli")]
pub use builder::SplitProgram;
pub use builder::{make, Draft, Film};
pub use sizing::{DoesNotFit, Sizing, LARGEST_REEL};

use crate::error::Error;
use crate::text::clean;
use outline::{Damage, Outline};
use std::str::FromStr;

/// A reel whose pages are all present, in order and equally long.
///
/// Parsing checks only that. Whether the pages compile is for [`SelfTest`](crate::SelfTest).
///
/// ```
/// use flipquine::Reel;
///
/// let reel: Reel = "fn main() {}\r\n// 1/2\r\nfn main() {}\r\n// 2/2\r\n".parse()?;
/// assert_eq!(reel.pages().last(), Some("fn main() {}\n// 2/2\n"));
///
/// let cut = "fn main() {}\n// 1/2\n".parse::<Reel>().unwrap_err();
/// assert!(cut.to_string().contains("page 2 is missing"));
/// # Ok::<(), flipquine::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Reel {
    text: String,
    /// Where each page starts in `text`, and where the last one ends.
    bounds: Vec<usize>,
    outline: Outline,
    /// Where the pictures lie. Finding that takes a look at every line, so it is kept.
    #[cfg(feature = "cli")]
    extent: std::sync::OnceLock<page::Extent>,
}

impl Reel {
    /// The whole reel, exactly as its pages print it.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// Each page's source, caption included.
    pub fn pages(&self) -> impl ExactSizeIterator<Item = &str> + DoubleEndedIterator {
        self.bounds.windows(2).map(|bounds| &self.text[bounds[0]..bounds[1]])
    }

    /// How many lines each page has.
    pub fn page_lines(&self) -> usize {
        self.outline.page_lines
    }

    /// Reads a reel as people save one, or says how it is damaged.
    pub(crate) fn read(text: &str) -> Result<Self, Damage> {
        Reel::new(clean(text))
    }

    /// Takes `text`, whose lines end in `\n`, and drops any empty lines at its end.
    pub(crate) fn new(mut text: String) -> Result<Self, Damage> {
        let outline = Outline::scan(text.lines())?;
        text.truncate(text.trim_end().len());
        text.push('\n');
        let ends = text.match_indices('\n').map(|(offset, _)| offset + 1);
        let bounds = [0].into_iter().chain(ends).step_by(outline.page_lines).collect();
        Ok(Reel {
            text,
            bounds,
            outline,
            #[cfg(feature = "cli")]
            extent: Default::default(),
        })
    }
}

impl FromStr for Reel {
    type Err = Error;

    /// Reads a reel. CRLF, a byte-order mark and final empty lines make no difference.
    fn from_str(text: &str) -> Result<Self, Error> {
        Reel::read(text).map_err(Error::new)
    }
}
