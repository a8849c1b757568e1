//! The bitmap fonts, and which pixels each character lights.

use crate::size::Size;
use embedded_graphics::geometry;
use embedded_graphics::mono_font::{ascii, MonoFont, MonoTextStyle};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::{DrawTarget, Drawable, OriginDimensions, Pixel, Point};
use embedded_graphics::text::{Baseline, Text};
use std::convert::Infallible;

/// A font whose characters are all one size.
pub type Font = &'static MonoFont<'static>;

/// The fonts on offer from the smallest up, each named for a character's size in pixels.
pub const FONTS: [(&str, Font); 7] = [
    ("4x6", &ascii::FONT_4X6),
    ("5x8", &ascii::FONT_5X8),
    ("6x10", &ascii::FONT_6X10),
    ("6x13", &ascii::FONT_6X13),
    ("7x14", &ascii::FONT_7X14),
    ("9x18", &ascii::FONT_9X18),
    ("10x20", &ascii::FONT_10X20),
];

/// A font, ready to be painted.
pub struct Glyphs {
    /// The size of a character in pixels.
    pub size: Size,
    ascii: Vec<Glyph>,
}

/// The shape of one character.
#[derive(Default)]
pub struct Glyph {
    /// Its pixels, from its top left corner.
    pub lit: Vec<Point>,
}

impl Glyphs {
    /// Draws each character of `font` once.
    pub fn new(font: Font) -> Self {
        let style = MonoTextStyle::new(font, BinaryColor::On);
        let draw = |character: char| {
            let (mut glyph, text) = (Glyph::default(), character.to_string());
            let Ok(_) =
                Text::with_baseline(&text, Point::zero(), style, Baseline::Top).draw(&mut glyph);
            glyph
        };
        let geometry::Size { width, height } = font.character_size;
        let size = Size::new(width as usize, height as usize);
        Glyphs { size, ascii: ('\0'..='~').map(draw).collect() }
    }

    /// The shape of `character`, or of `?` if the font lacks it.
    pub fn of(&self, character: char) -> &Glyph {
        &self.ascii[if character.is_ascii_graphic() { character } else { '?' } as usize]
    }
}

impl OriginDimensions for Glyph {
    fn size(&self) -> geometry::Size {
        geometry::Size::new_equal(32)
    }
}

impl DrawTarget for Glyph {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        self.lit.extend(pixels.into_iter().map(|Pixel(point, _)| point));
        Ok(())
    }
}
