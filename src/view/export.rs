//! Draws pages as images: a PNG of one, or a looping GIF of many.

use crate::error::{refusal, Error};
use crate::reel::outline::Outline;
use crate::size::Size;
use embedded_graphics::mono_font::{ascii, MonoFont, MonoTextStyle};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::*;
use embedded_graphics::text::{Baseline, Text};
use image::ImageEncoder;
use std::convert::Infallible;
use std::io::{self, Write};

/// The fonts on offer, each with the size of one character in pixels.
pub const FONTS: [(&str, &MonoFont); 7] = [
    ("4x6", &ascii::FONT_4X6),
    ("5x8", &ascii::FONT_5X8),
    ("6x10", &ascii::FONT_6X10),
    ("6x13", &ascii::FONT_6X13),
    ("7x14", &ascii::FONT_7X14),
    ("9x18", &ascii::FONT_9X18),
    ("10x20", &ascii::FONT_10X20),
];

/// How long a GIF rests on its last page, in hundredths of a second.
const FINAL_PAUSE: u16 = 200;

/// Indices into [`PALETTE`].
const PAPER: u8 = 0;
const CODE: u8 = 1;
const COMMENT: u8 = 2;
/// Behind every character, so that shapes show from afar.
const TILE: u8 = 3;
const UNCHANGED: u8 = 4;
const PALETTE: [[u8; 3]; 5] =
    [[0x0e, 0x10, 0x15], [0xff, 0xe2, 0xb4], [0xa8, 0x84, 0x60], [0x33, 0x28, 0x22], [0, 0, 0]];

/// The margin to the left and right of a page, in characters.
const MARGIN: usize = 2;

/// Draws the pages of one reel.
pub struct Camera {
    /// The lit pixels of each ASCII character.
    glyphs: Vec<Glyph>,
    character: Size,
    size: Size,
}

#[derive(Default)]
struct Glyph(Vec<Size>);

impl Camera {
    /// A camera for pages like those of `outline`.
    pub fn new(outline: &Outline, font: &MonoFont) -> Result<Self, Error> {
        let character =
            Size::new(font.character_size.width as usize, font.character_size.height as usize);
        let size = Size::new(
            (outline.columns + 2 * MARGIN) * character.width,
            (outline.page_lines + 1) * character.height,
        );
        if size.area() > 64_000_000 {
            return Err(refusal(format!(
                "an image of {size} would pass the limit of 64 million pixels"
            )));
        }
        if size.width.max(size.height) > usize::from(u16::MAX) {
            return Err(refusal(format!(
                "an image of {}x{} would pass the limit of 65,535 pixels a side",
                size.width, size.height
            )));
        }
        let style = MonoTextStyle::new(font, BinaryColor::On);
        let glyph_of = |byte: u8| {
            let mut glyph = Glyph::default();
            let shown = if byte.is_ascii_control() { '?' } else { byte.into() };
            let Ok(_) =
                Text::with_baseline(&shown.to_string(), Point::zero(), style, Baseline::Top)
                    .draw(&mut glyph);
            glyph
        };
        Ok(Camera { glyphs: (0..128).map(glyph_of).collect(), character, size })
    }

    /// Writes one page as a PNG.
    pub fn png(&self, page: &str, output: impl Write) -> Result<(), Error> {
        let pixels: Vec<u8> =
            self.draw(page).into_iter().flat_map(|colour| PALETTE[usize::from(colour)]).collect();
        let (width, height) = (self.size.width as u32, self.size.height as u32);
        let encoder = image::codecs::png::PngEncoder::new(output);
        encoder.write_image(&pixels, width, height, image::ExtendedColorType::Rgb8).map_err(refusal)
    }

    /// Writes `pages` as a looping GIF, holding only two of them at a time.
    pub fn gif(
        &self,
        pages: impl Iterator<Item = io::Result<String>>,
        fps: f64,
        output: impl Write,
    ) -> Result<(), Error> {
        let (width, height) = (self.size.width as u16, self.size.height as u16);
        let mut encoder =
            gif::Encoder::new(output, width, height, PALETTE.as_flattened()).map_err(refusal)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(refusal)?;
        // Browsers slow anything quicker than two hundredths down to ten.
        let delay = ((100.0 / fps).round() as u16).max(2);
        let mut shown = vec![UNCHANGED; self.size.width * self.size.height];
        let mut pages = pages.peekable();
        while let Some(page) = pages.next() {
            let mut pixels = self.draw(&page?);
            for (new, old) in
                pixels.chunks_mut(self.size.width).zip(shown.chunks_mut(self.size.width))
            {
                // Whole rows only: scattered transparent pixels compress worse than none.
                if new == old {
                    new.fill(UNCHANGED);
                } else {
                    old.copy_from_slice(new);
                }
            }
            let mut frame = gif::Frame::from_indexed_pixels(width, height, pixels, Some(UNCHANGED));
            frame.delay = if pages.peek().is_some() { delay } else { delay.max(FINAL_PAUSE) };
            frame.dispose = gif::DisposalMethod::Keep;
            encoder.write_frame(&frame).map_err(refusal)?;
        }
        encoder.into_inner().map_err(refusal)?;
        Ok(())
    }

    fn draw(&self, page: &str) -> Vec<u8> {
        let mut pixels = vec![PAPER; self.size.width * self.size.height];
        let text: Vec<u8> =
            page.chars().map(|c| if c.is_ascii() { c as u8 } else { b'?' }).collect();
        let (mut column, mut line) = (MARGIN, 0);
        for (&byte, colour) in text.iter().zip(colours(&text)) {
            if byte == b'\n' {
                (column, line) = (MARGIN, line + 1);
                continue;
            }
            let corner =
                line * self.character.height * self.size.width + column * self.character.width;
            if !byte.is_ascii_whitespace() {
                for y in 0..self.character.height {
                    pixels[corner + y * self.size.width..][..self.character.width].fill(TILE);
                }
                for Size { width: x, height: y } in &self.glyphs[usize::from(byte)].0 {
                    pixels[corner + y * self.size.width + x] = colour;
                }
            }
            column += 1;
        }
        pixels
    }
}

/// [`CODE`] or [`COMMENT`] for each byte. A comment mark inside a string is code.
fn colours(text: &[u8]) -> Vec<u8> {
    let mut colours = Vec::with_capacity(text.len());
    let (mut depth, mut quoted) = (0, false);
    while colours.len() < text.len() {
        let rest = &text[colours.len()..];
        let (length, colour) = match rest {
            [b'\\', _, ..] if quoted => (2, CODE),
            [b'"', ..] if depth == 0 => {
                quoted = !quoted;
                (1, CODE)
            }
            _ if quoted => (1, CODE),
            [b'/', b'*', ..] => {
                depth += 1;
                (2, COMMENT)
            }
            [b'*', b'/', ..] if depth > 0 => {
                depth -= 1;
                (2, COMMENT)
            }
            _ if depth > 0 => (1, COMMENT),
            [b'/', b'/', ..] => (rest.iter().take_while(|&&byte| byte != b'\n').count(), COMMENT),
            _ => (1, CODE),
        };
        colours.resize(colours.len() + length, colour);
    }
    colours
}

impl OriginDimensions for Glyph {
    fn size(&self) -> embedded_graphics::geometry::Size {
        embedded_graphics::geometry::Size::new_equal(32)
    }
}

impl DrawTarget for Glyph {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        self.0.extend(
            pixels.into_iter().map(|Pixel(point, _)| Size::new(point.x as usize, point.y as usize)),
        );
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(text: &str, expected: &str) {
        let marks =
            colours(text.as_bytes())
                .into_iter()
                .map(|colour| if colour == CODE { 'c' } else { '-' });
        assert_eq!(marks.collect::<String>(), expected);
    }

    #[test]
    fn comments_are_told_from_code() {
        check("a/*\"*/b", "c-----c");
        check("a*/**/b", "cc----c");
        check(r#""/*\"*/"b"#, "ccccccccc");
        check("/*/**/*/b// 1/2\nc", "--------c------cc");
    }
}
