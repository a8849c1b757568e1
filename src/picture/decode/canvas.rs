//! Builds the frames of an image from the patches that its file holds.
//!
//! The `image` crate can do this too. But it works in colour, at several times the cost, and its
//! animated PNGs bring back patches that were erased.

use crate::picture::WHITE;
use crate::size::Size;

const OPAQUE: u8 = u8::MAX;

/// A pixel without its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pixel {
    pub shade: u8,
    pub opacity: u8,
}

impl Pixel {
    pub const CLEAR: Pixel = Pixel { shade: WHITE, opacity: 0 };

    /// An opaque pixel, as bright as this colour is in sRGB.
    pub fn of_colour(red: u8, green: u8, blue: u8) -> Self {
        let weighted = 2126 * u32::from(red) + 7152 * u32::from(green) + 722 * u32::from(blue);
        Pixel { shade: (weighted / 10_000) as u8, opacity: OPAQUE }
    }

    /// The pixels in `bytes`, whose `channels` are grey or RGB, with or without opacity.
    pub fn all_in(bytes: &[u8], channels: usize) -> impl Iterator<Item = Pixel> + '_ {
        bytes.chunks_exact(channels).map(|pixel| match *pixel {
            [red, green, blue, opacity] => Pixel { opacity, ..Pixel::of_colour(red, green, blue) },
            [red, green, blue] => Pixel::of_colour(red, green, blue),
            [shade, opacity] => Pixel { shade, opacity },
            _ => Pixel { shade: pixel[0], opacity: OPAQUE },
        })
    }

    /// Its shade when it is laid on white paper.
    pub fn on_white(self) -> u8 {
        WHITE - (u16::from(WHITE - self.shade) * u16::from(self.opacity) / 255) as u8
    }

    /// What shows when it is laid on the pixel `below`.
    fn over(self, below: Pixel) -> Pixel {
        match self.opacity {
            OPAQUE => self,
            0 => below,
            opacity => {
                let own = u32::from(opacity);
                let through = u32::from(below.opacity) * (255 - own) / 255;
                let light = u32::from(self.shade) * own + u32::from(below.shade) * through;
                Pixel { shade: (light / (own + through)) as u8, opacity: (own + through) as u8 }
            }
        }
    }
}

/// The rectangle in which a frame differs from the one before.
pub struct Patch {
    pub left: usize,
    pub top: usize,
    pub size: Size,
    /// Row by row.
    pub pixels: Vec<Pixel>,
    /// Whether what lies below shows through its transparent pixels.
    pub blends: bool,
    pub disposal: Disposal,
}

/// What becomes of a patch's rectangle once its frame has been shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Disposal {
    Keep,
    Clear,
    /// It gets back what it held before the patch.
    Restore,
}

impl Patch {
    /// The one patch of an image that does not move.
    pub fn whole(size: Size, pixels: Vec<Pixel>) -> Self {
        Patch { left: 0, top: 0, size, pixels, blends: false, disposal: Disposal::Keep }
    }
}

/// The frame that was last drawn.
pub struct Canvas {
    size: Size,
    /// Empty until the first patch, which a large photograph then need not copy.
    pixels: Vec<Pixel>,
    /// The patch that disposes of the last one.
    eraser: Option<Patch>,
}

impl Canvas {
    pub fn new(size: Size) -> Self {
        Canvas { size, pixels: Vec::new(), eraser: None }
    }

    /// The pixels of the next frame, row by row.
    pub fn draw(&mut self, patch: Patch) -> &[Pixel] {
        if let Some(eraser) = self.eraser.take() {
            self.lay(eraser);
        }
        let Patch { left, top, size, .. } = patch;
        self.eraser = match patch.disposal {
            Disposal::Keep => None,
            Disposal::Restore if !self.pixels.is_empty() => {
                Some(Patch::whole(self.size, self.pixels.clone()))
            }
            Disposal::Clear | Disposal::Restore => {
                Some(Patch { left, top, ..Patch::whole(size, vec![Pixel::CLEAR; size.area()]) })
            }
        };
        self.lay(patch);
        &self.pixels
    }

    /// Lays down as much of `patch` as lies on the canvas.
    fn lay(&mut self, patch: Patch) {
        if !patch.blends && (patch.left, patch.top, patch.size) == (0, 0, self.size) {
            self.pixels = patch.pixels;
            return;
        }
        self.pixels.resize(self.size.area(), Pixel::CLEAR);
        let rows = self.pixels.chunks_exact_mut(self.size.width).skip(patch.top);
        for (row, new_row) in rows.zip(patch.pixels.chunks(patch.size.width.max(1))) {
            let row = &mut row[patch.left.min(self.size.width)..];
            for x in 0..row.len().min(new_row.len()) {
                row[x] = if patch.blends { new_row[x].over(row[x]) } else { new_row[x] };
            }
        }
    }
}
