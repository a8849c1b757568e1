//! Pictures from text and images, at any size.

pub mod images;
pub mod text;

use crate::error::{refusal, Error};
use crate::size::Size;
use crate::templates::paint::paint;
use crate::text::count;

/// The most pixels or characters in one input, all frames together, and in one output.
pub const MOST_CELLS: usize = 64_000_000;

/// The most columns that can be asked for.
pub const MOST_COLUMNS: usize = 100_000;

/// How wide an image comes out if the code needs no more.
const USUAL_WIDTH: usize = 80;

/// The built-in pictures, by name.
pub const DRAWINGS: [(&str, &[u8]); 5] = [
    ("crab", include_bytes!("drawings/crab.png")),
    ("llama", include_bytes!("drawings/llama.png")),
    ("heart", include_bytes!("drawings/heart.png")),
    ("diamond", include_bytes!("drawings/diamond.png")),
    ("ring", include_bytes!("drawings/ring.png")),
];

/// Where a picture comes from, which decides its proportions and how it grows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// A text file. It grows by whole multiples, which keeps every stroke true.
    Text,
    /// An image. Its pixels are square, where characters are twice as tall as wide.
    Image,
}

/// Which shades are ink.
#[derive(Clone, Copy, Debug)]
pub struct Tone {
    /// Anything darker than this brightness, from 0 to 255.
    pub threshold: u8,
    /// Swaps ink and blank.
    pub invert: bool,
}

impl Default for Tone {
    fn default() -> Self {
        Tone { threshold: 128, invert: false }
    }
}

/// A grid of shades, not yet cut into ink and blank.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    size: Size,
    origin: Origin,
    /// Brightness, row by row. Anything below `cut` is ink.
    shades: Vec<u8>,
    cut: usize,
}

/// A grid of character cells, each ink or blank.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bitmap {
    /// Columns and lines.
    pub size: Size,
    /// Row by row.
    pub ink: Vec<bool>,
}

impl Bitmap {
    /// With `#` for ink. No line ends in a space.
    pub fn to_text(&self) -> String {
        let mut text = Vec::with_capacity(self.ink.len() + self.size.height);
        for row in self.ink.chunks(self.size.width) {
            let end = row.iter().rposition(|&is_ink| is_ink).map_or(0, |last| last + 1);
            text.extend(row[..end].iter().map(|&is_ink| if is_ink { b'#' } else { b' ' }));
            text.push(b'\n');
        }
        String::from_utf8(text).expect("it is all ASCII")
    }

    /// Stretched to `size`, with `#` for ink.
    pub fn paint(&self, size: Size) -> String {
        paint(self.size, size, |x, y| self.ink[y * self.size.width + x])
    }
}

impl Picture {
    fn new(size: Size, origin: Origin, mut shades: Vec<u8>, tone: Tone) -> Self {
        let mut cut = usize::from(tone.threshold);
        if tone.invert {
            shades.iter_mut().for_each(|shade| *shade = !*shade);
            cut = 256 - cut;
        }
        Picture { size, origin, shades, cut }
    }

    /// Its width and height in its own pixels or characters.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Where it comes from.
    pub fn origin(&self) -> Origin {
        self.origin
    }

    /// The share of it that is ink, from 0 to 1.
    pub fn density(&self) -> f64 {
        let ink = self.shades.iter().filter(|&&shade| self.is_ink(shade)).count();
        ink as f64 / self.shades.len().max(1) as f64
    }

    /// Whether it is not all blank. Unlike [`Picture::density`], it stops at the first ink.
    pub fn has_ink(&self) -> bool {
        self.shades.iter().any(|&shade| self.is_ink(shade))
    }

    fn is_ink(&self, shade: u8) -> bool {
        usize::from(shade) < self.cut
    }

    /// Its size in characters, when it is `width` columns wide.
    pub fn size_at(&self, width: usize) -> Size {
        let per_line = self.size.width * if self.origin == Origin::Image { 2 } else { 1 };
        Size::new(width, ((self.size.height * width + per_line / 2) / per_line).max(1))
    }

    /// Its width in columns if the code needs no more.
    pub fn usual_width(&self) -> usize {
        match self.origin {
            Origin::Text => self.size.width,
            Origin::Image => USUAL_WIDTH,
        }
    }

    /// The widths to try after the one `wanted`, or else from the usual one, for as long as
    /// `frames` such pictures stay within the limits.
    pub fn widths(&self, wanted: Option<usize>, frames: usize) -> Vec<usize> {
        let (mut width, unit, widest) = match (wanted, self.origin) {
            (Some(wanted), _) => (wanted + 1, 1, MOST_COLUMNS),
            (None, Origin::Text) => (self.usual_width(), self.size.width, usize::MAX),
            (None, Origin::Image) => (self.usual_width(), 1, usize::MAX),
        };
        let mut widths = Vec::new();
        while width <= widest && check_size(self.size_at(width), frames).is_ok() {
            widths.push(width);
            // Steps of 3% bound the number of tries, whatever the amount of code.
            width += (width / unit / 32).max(1) * unit;
        }
        widths
    }

    /// Cuts it into cells: each is ink if the area that it covers is dark enough on average.
    pub fn sample(&self, Size { width, height }: Size) -> Bitmap {
        let span = |cell: usize, cells: usize, own: usize| {
            let first = cell * own / cells;
            first..((cell + 1) * own / cells).max(first + 1)
        };
        let columns: Vec<_> = (0..width).map(|x| span(x, width, self.size.width)).collect();
        let mut ink = Vec::with_capacity(width * height);
        for rows in (0..height).map(|y| span(y, height, self.size.height)) {
            ink.extend(columns.iter().map(|columns| {
                let shades =
                    rows.clone().flat_map(|y| &self.shades[y * self.size.width..][columns.clone()]);
                shades.map(|&shade| usize::from(shade)).sum::<usize>()
                    < self.cut * rows.len() * columns.len()
            }));
        }
        Bitmap { size: Size::new(width, height), ink }
    }

    /// Whether much of its ink, at `width`, is in lines too thin to fill any cell near them.
    pub fn loses_lines_at(&self, width: usize) -> bool {
        let Bitmap { size, ink } = self.sample(self.size_at(width));
        let around = |at: usize, own: usize, cells: usize| {
            (at * cells / own).saturating_sub(1)..(at * cells / own + 2).min(cells)
        };
        let (mut dark, mut lost) = (0, 0);
        for (at, _) in self.shades.iter().enumerate().filter(|(_, &shade)| self.is_ink(shade)) {
            let columns = around(at % self.size.width, self.size.width, size.width);
            let mut rows = around(at / self.size.width, self.size.height, size.height);
            dark += 1;
            lost +=
                usize::from(!rows.any(|y| ink[y * size.width..][columns.clone()].contains(&true)));
        }
        lost * 20 > dark
    }

    /// The same picture at the top left of a larger, blank one.
    pub fn padded(&self, size: Size) -> Self {
        self.mounted(size, Size::new(0, 0), |_, _| false)
    }

    /// The same picture inside a solid frame, with a little space between them.
    pub fn bordered(&self) -> Self {
        let aspect = if self.origin == Origin::Image { 1 } else { 2 };
        let extent = self.size.width.max(self.size.height * aspect);
        let (bar, gap) = (extent.div_ceil(6 * aspect), extent.div_ceil(40 * aspect));
        let margin = Size::new((bar + gap) * aspect, bar + gap);
        let size =
            Size::new(self.size.width + 2 * margin.width, self.size.height + 2 * margin.height);
        self.mounted(size, margin, |x, y| {
            x.min(size.width - 1 - x) < bar * aspect || y.min(size.height - 1 - y) < bar
        })
    }

    fn mounted(&self, size: Size, corner: Size, is_ink: impl Fn(usize, usize) -> bool) -> Self {
        let cells = (0..size.height).flat_map(|y| (0..size.width).map(move |x| (x, y)));
        let mut shades: Vec<u8> = cells.map(|(x, y)| if is_ink(x, y) { 0 } else { 255 }).collect();
        for (y, row) in self.shades.chunks(self.size.width).enumerate() {
            shades[(corner.height + y) * size.width + corner.width..][..row.len()]
                .copy_from_slice(row);
        }
        Picture { size, shades, ..*self }
    }
}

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

impl From<TooLarge> for Error {
    fn from(error: TooLarge) -> Self {
        refusal(error)
    }
}

/// Refuses `frames` pictures of `size` if together they pass [`MOST_CELLS`].
pub fn check_size(size: Size, frames: usize) -> Result<(), TooLarge> {
    if size.area().saturating_mul(frames) > MOST_CELLS {
        return Err(TooLarge { size, frames });
    }
    Ok(())
}

#[cfg(test)]
mod tests;
