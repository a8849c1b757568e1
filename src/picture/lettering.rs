//! Sets words in a bold font, to serve as a picture.

use super::{check_size, Origin, Picture, PictureError, Tone, BLACK, WHITE};
use crate::size::Size;
use crate::text::clean;
use embedded_graphics::image::GetPixel;
use embedded_graphics::mono_font::{self, MonoFont};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::{OriginDimensions, Point};

/// One face, in as many alphabets. Its upright strokes are two pixels thick.
const FONTS: [MonoFont; 6] = [
    mono_font::iso_8859_1::FONT_8X13_BOLD,
    mono_font::iso_8859_2::FONT_8X13_BOLD,
    mono_font::iso_8859_5::FONT_8X13_BOLD,
    mono_font::iso_8859_7::FONT_8X13_BOLD,
    mono_font::iso_8859_9::FONT_8X13_BOLD,
    mono_font::iso_8859_13::FONT_8X13_BOLD,
];

/// The rows of pixels in a line of lettering.
const ROWS: usize = 13;

/// The pixels that a space adds to the one between any two letters.
const SPACE: usize = 3;

/// The pixels of ink around letters that are holes.
const INVERTED_MARGIN: usize = 3;

/// One column of pixels in a line of lettering, from the top. True is ink.
type Column = [bool; ROWS];

const BLANK: Column = [false; ROWS];

/// Draws the lines of `text`, centred, with no blank around them.
pub fn draw(text: &str, tone: Tone) -> Result<Picture, PictureError> {
    let lines: Vec<Vec<Column>> = clean(text).lines().map(set_line).collect::<Result<_, _>>()?;
    let has_ink = |&y: &usize| lines[y / ROWS].iter().any(|column| column[y % ROWS]);
    let top = (0..lines.len() * ROWS).find(has_ink).ok_or(PictureError::Empty)?;
    let bottom = (0..lines.len() * ROWS).rfind(has_ink).unwrap_or(top);

    let margin = if tone.invert { INVERTED_MARGIN } else { 0 };
    let widest = lines.iter().map(Vec::len).max().unwrap_or(0);
    let size = Size::new(widest + 2 * margin, bottom + 1 - top + 2 * margin);
    check_size(size, 1)?;
    let mut shades = vec![WHITE; size.area()];
    for (row, y) in shades.chunks_mut(size.width).skip(margin).zip(top..=bottom) {
        let line = &lines[y / ROWS];
        let indent = (size.width - line.len()) / 2;
        for (shade, column) in row[indent..].iter_mut().zip(line) {
            if column[y % ROWS] {
                *shade = BLACK;
            }
        }
    }
    Ok(Picture::new(size, Origin::Lettering, shades, tone))
}

/// Sets each letter as wide as its ink, and a pixel apart from the next.
fn set_line(line: &str) -> Result<Vec<Column>, PictureError> {
    let mut columns = Vec::new();
    for character in line.trim().chars() {
        if character.is_whitespace() {
            columns.extend([BLANK; SPACE]);
        } else {
            columns.extend(glyph(character).ok_or(PictureError::NoGlyph { character })?);
            columns.push(BLANK);
        }
    }
    columns.pop();
    Ok(columns)
}

/// The columns of a letter, without the blank ones at its sides.
fn glyph(character: char) -> Option<Vec<Column>> {
    // A font shows `?` for whatever it lacks.
    let has_glyph = |font: &&MonoFont| {
        character == '?' || font.glyph_mapping.index(character) != font.glyph_mapping.index('?')
    };
    let font = FONTS.iter().find(has_glyph).filter(|_| !character.is_control())?;

    let width = font.character_size.width as usize;
    let glyphs_per_row = font.image.size().width as usize / width;
    let index = font.glyph_mapping.index(character);
    let (left, top) = (index % glyphs_per_row * width, index / glyphs_per_row * ROWS);
    let is_ink = |x: usize, y: usize| {
        font.image.pixel(Point::new(x as i32, y as i32)) == Some(BinaryColor::On)
    };
    let column_at = |x| std::array::from_fn(|y| is_ink(x, top + y));
    let mut columns: Vec<Column> =
        (left..left + width).map(column_at).skip_while(|column| *column == BLANK).collect();
    while columns.last() == Some(&BLANK) {
        columns.pop();
    }
    Some(columns)
}
