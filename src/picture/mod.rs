//! Pictures from text, images and lettering, at any size.

mod decode;
mod error;
pub mod format;
pub mod frames;
mod histogram;
pub mod images;
pub mod lettering;
mod limits;
mod mount;
pub mod pack;
mod sample;
pub mod sauce;
mod seams;
mod sizes;
mod subject;
mod terminal;
pub mod text;

pub use error::PictureError;
pub use limits::{check_size, Selection, TooLarge, MOST_CELLS, MOST_COLUMNS};

use crate::size::Size;

/// How wide an image comes out if the code needs no more.
const USUAL_WIDTH: usize = 80;

/// The threshold for text, and for an image that is all one shade.
const MID_GREY: u8 = 128;

const BLACK: u8 = 0;
const WHITE: u8 = 255;

/// The shade of an image's transparent pixels. Its white ones are one step darker.
const TRANSPARENT: u8 = 255;

/// A background is plain if it has this share of a picture's edge.
const PLAIN_SHARE: f64 = 0.6;

/// Shades that lie no further apart than this are alike.
const LEAST_CONTRAST: u8 = 16;

/// Shades that lie further apart than this are clearly different.
const CLEAR_CONTRAST: u8 = 48;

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
    /// An image. It grows smoothly.
    Image,
    /// Words set in a font. They grow by whole columns for each pixel.
    Lettering,
}

impl Origin {
    /// How many of its rows make one line of text. A character is twice as tall as it is wide,
    /// so it stands for two square pixels, one above the other.
    fn rows_per_line(self) -> usize {
        match self {
            Origin::Text => 1,
            Origin::Image | Origin::Lettering => 2,
        }
    }
}

/// Which shades are ink.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tone {
    /// Ink is darker than this brightness, from 1 to 255. Without one, the picture decides.
    pub threshold: Option<u8>,
    /// Swaps ink and blank.
    pub invert: bool,
}

/// What a picture on a plain background shows. Its thin lines are kept, a cell thick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Subject {
    Ink,
    Blank,
    /// There is no plain background, so only a cell's average counts, as suits a photograph.
    Unknown,
}

/// A grid of shades, not yet cut into ink and blank.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    size: Size,
    origin: Origin,
    grid: Size,
    /// The brightness of each cell of `grid`, row by row. Anything below `cut` is ink.
    shades: Vec<u8>,
    cut: u8,
    subject: Subject,
    /// Whether the subject may have seams.
    has_several_shades: bool,
}

impl Picture {
    fn new(size: Size, origin: Origin, shades: Vec<u8>, tone: Tone) -> Self {
        let (cut, subject) = (MID_GREY, Subject::Ink);
        let mut picture =
            Picture { size, origin, grid: size, shades, cut, subject, has_several_shades: false };
        picture.take_tone(tone);
        picture
    }

    /// Makes ink of the shades that `tone` names.
    fn take_tone(&mut self, tone: Tone) {
        self.cut = tone.threshold.unwrap_or(MID_GREY);
        if tone.invert {
            self.shades.iter_mut().for_each(|shade| *shade = !*shade);
            self.cut = !self.cut + 1;
        }
        self.subject = match tone {
            Tone { threshold: Some(_), .. } => Subject::Unknown,
            Tone { invert: true, .. } => Subject::Blank,
            Tone { invert: false, .. } => Subject::Ink,
        };
    }

    /// Its width and height as it came, in pixels or characters.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The columns and rows that it keeps: fewer than it came with, if it was scaled down.
    pub fn grid(&self) -> Size {
        self.grid
    }

    /// Where it comes from.
    pub fn origin(&self) -> Origin {
        self.origin
    }

    /// The share of it that is ink, from 0 to 1.
    pub fn density(&self) -> f64 {
        let ink: u32 = self.shades.iter().map(|&shade| u32::from(self.is_ink(shade))).sum();
        f64::from(ink) / self.shades.len().max(1) as f64
    }

    /// Whether it is not all blank. Unlike [`Picture::density`], it stops at the first ink.
    pub fn has_ink(&self) -> bool {
        self.shades.iter().any(|&shade| self.is_ink(shade))
    }

    fn is_ink(&self, shade: u8) -> bool {
        shade < self.cut
    }
}

/// The first and last rows and columns of `cells`, which fill `size`, within a `margin`.
fn edge_of<Cell: Copy>(cells: &[Cell], size: Size, margin: usize) -> Vec<Cell> {
    let mut edge = Vec::new();
    for y in margin..size.height - margin {
        match cells[y * size.width..][margin..size.width - margin] {
            [first, _, .., last] if y > margin && y + margin + 1 < size.height => {
                edge.extend([first, last])
            }
            ref row => edge.extend(row),
        }
    }
    edge
}

#[cfg(test)]
mod tests;
