//! Makes a reel from a program and its pictures, and finds a size at which it fits.

use super::{Reel, LARGEST_REEL};
use crate::error::{refusal, Error};
use crate::reel::programs::{Blank, Program};
use crate::size::Size;
use crate::templates::bind::{bind, TOP_MARGIN};
use crate::templates::random::MODULUS;

/// The picture that fits a 75-line page in an 80-column terminal.
pub const STANDARD_PICTURE: Size = Size::new(80, 69);

/// What goes into a reel, apart from the pictures themselves.
pub struct Plan {
    /// The program on every page.
    pub program: Program,
    /// Its blanks, except the two that every page has: `FOOT` and `SEED`.
    pub blanks: Vec<Blank>,
    /// How many pages there are.
    pub pages: usize,
    /// The size of each picture.
    pub size: Size,
    /// Chooses the filler.
    pub seed: u64,
}

impl Plan {
    /// Binds the reel just as its pages will, or gives `None` if the code does not fit.
    pub fn bind(&self, picture_at: impl Fn(usize) -> String) -> Result<Option<Reel>, Error> {
        let Size { width, height } = self.size;
        let page_bytes = (width + 1).saturating_mul(height + TOP_MARGIN.len());
        if page_bytes.saturating_mul(self.pages) > LARGEST_REEL {
            return Err(refusal(format!(
                "{} pictures of {width}x{height} characters would pass a reel's limit of {} MB",
                self.pages,
                LARGEST_REEL >> 20
            )));
        }
        let reel = bind(&self.source(), self.pages, self.foot(), self.seed % MODULUS, picture_at);
        reel.map(|bytes| Reel::new(String::from_utf8(bytes).map_err(refusal)?)).transpose()
    }

    /// The source that is poured into every page.
    pub fn source(&self) -> String {
        // The suffix keeps the seed's arithmetic from defaulting to `i32`.
        let seed = format!("{}u64", self.seed % MODULUS);
        let common = [("FOOT", self.foot().to_string()), ("SEED", seed)];
        self.program.fill(&[&self.blanks[..], &common].concat())
    }

    /// The empty lines below the picture: one, and more to make a short page 75 lines.
    fn foot(&self) -> usize {
        1 + STANDARD_PICTURE.height.saturating_sub(self.size.height)
    }
}

/// Tries cell sizes for a `grid` with `gutter` between its cells, until `attempt` fits.
///
/// The largest cells that keep the picture standard come first. After that they grow
/// wider before they grow taller, because few screens have more than 78 lines.
pub fn grow_cells(
    grid: Size,
    gutter: Size,
    attempt: impl Fn(Size) -> Result<Option<Reel>, Error>,
) -> Result<(Size, Reel), Error> {
    let largest = |room: usize, cells: usize, gutter: usize| {
        ((room + gutter) / cells).max(gutter + 1) - gutter
    };
    let mut width = largest(STANDARD_PICTURE.width, grid.width, gutter.width);
    let mut height = largest(STANDARD_PICTURE.height, grid.height, gutter.height);
    // Tokens may happen to fall better into a slightly narrower cell.
    for narrower in (1..=width).rev().take(3) {
        if let Some(reel) = attempt(Size::new(narrower, height))? {
            return Ok((Size::new(narrower, height), reel));
        }
    }
    loop {
        if width >= 3 * height {
            height += 1;
        } else {
            width += 1;
        }
        if let Some(reel) = attempt(Size::new(width, height))? {
            return Ok((Size::new(width, height), reel));
        }
    }
}
