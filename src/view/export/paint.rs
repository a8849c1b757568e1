//! Paints a page as pixels, each an index into a palette.

use super::font::{Font, Glyphs};
use super::frame::Shift;
use super::look::{without_tabs, Look};
use super::ExportError;
use crate::reel::page::{lines_of, Line, Role};
use crate::size::Size;
use crate::view::colours::{rgb, CODE_ON_PIECE};
use crate::view::comments::in_comment;
use crate::view::layer::{Layer, Rectangle, Surface};
use anstyle::RgbColor;
use std::io::Write;
use unicode_width::UnicodeWidthChar;

/// How many million pixels an image may have.
pub const MOST_MEGAPIXELS: usize = 64;

// The palette starts with these entries. Two for each surface of a board follow: its own colour,
// and then the colour of comments on it.

/// The index that is never painted, so that a GIF can have it mean transparent.
pub const UNUSED: u8 = 0;
const PAPER: u8 = 1;
const INK: u8 = 2;
const FILLER: u8 = 3;
const FAINT: u8 = 4;
const TILE: u8 = 5;
const ON_PIECE: u8 = 6;
const FIRST_SURFACE: u8 = 7;

/// Paints the pages of one reel.
pub struct Painter<'a> {
    /// The size of an image in pixels.
    pub size: Size,
    look: &'a Look,
    /// The board's surfaces, in the order of the palette.
    surfaces: Vec<Surface>,
    glyphs: Glyphs,
}

impl<'a> Painter<'a> {
    /// A painter that writes in `font`, unless the image would be too large.
    pub fn new(look: &'a Look, font: Font) -> Result<Self, ExportError> {
        let (glyphs, characters) = (Glyphs::new(font), look.frame.size);
        let size =
            Size::new(characters.width * glyphs.size.width, characters.height * glyphs.size.height);
        if size.area() > MOST_MEGAPIXELS * 1_000_000 {
            Err(ExportError::TooManyPixels(size))
        } else if size.width.max(size.height) > usize::from(u16::MAX) {
            Err(ExportError::TooLong(size))
        } else {
            let surfaces = look.board.as_ref().map_or(Vec::new(), |board| board.surfaces());
            Ok(Painter { size, look, surfaces, glyphs })
        }
    }

    /// The red, green and blue of each index.
    pub fn palette(&self) -> Vec<[u8; 3]> {
        let theme = self.look.theme;
        let mut palette = vec![
            rgb(0),
            theme.paper,
            theme.ink,
            theme.filler(),
            theme.faint(),
            theme.tile(),
            CODE_ON_PIECE,
        ];
        for &surface in &self.surfaces {
            palette.extend([theme.colour_of(surface), theme.comment_on(surface)]);
        }
        palette.into_iter().map(|RgbColor(red, green, blue)| [red, green, blue]).collect()
    }

    /// The pixels of `page`, which has `index` pages before it, row by row.
    pub fn paint(&self, index: usize, page: &str) -> Vec<u8> {
        let page = &without_tabs(page);
        let mut pixels = vec![PAPER; self.size.area()];
        let Size { width, height } = self.glyphs.size;
        for Layer { surface, rectangle } in self.look.board.iter().flat_map(|it| it.layers(index)) {
            let pair = surface.number_in(&self.surfaces);
            let spread = height.min(2 * width) * surface.spread() / 10;
            let placed = shifted(&rectangle, self.look.frame.shift(Role::Picture));
            self.fill(&mut pixels, &placed, spread, FIRST_SURFACE + 2 * pair as u8);
        }
        let comments = in_comment(page);
        for (number, line) in lines_of(page).into_iter().enumerate() {
            self.write_line(&mut pixels, number, line, &comments[line.start..]);
        }
        pixels
    }

    fn write_line(&self, pixels: &mut [u8], number: usize, line: Line, comments: &[bool]) {
        let (frame, mut column) = (self.look.frame, 0);
        for (at, character) in line.text.char_indices() {
            let columns = column..column + character.width().unwrap_or(1);
            column = columns.end;
            if columns.is_empty() || character.is_whitespace() {
                continue;
            }
            let on_page = Rectangle { columns, lines: number..number + 1 };
            let placed = shifted(&on_page, frame.shift(line.role));
            if placed.columns.end > frame.size.width || placed.lines.end > frame.size.height {
                break;
            }
            let Size { width, height } = self.glyphs.size;
            let corner =
                placed.lines.start * height * self.size.width + placed.columns.start * width;
            let colour = match (line.role, &self.look.board, comments[at]) {
                (Role::Shelf | Role::Note, ..) => FAINT,
                // The entry after that of the piece, which is already painted here.
                (Role::Picture, Some(_), true) => pixels[corner] + 1,
                (Role::Picture, Some(_), false) => ON_PIECE,
                (Role::Picture, None, true) => FILLER,
                (Role::Picture, None, false) => INK,
            };
            if self.look.board.is_none() {
                self.fill(pixels, &placed, 0, TILE);
            }
            for point in &self.glyphs.of(character).lit {
                pixels[corner + point.y as usize * self.size.width + point.x as usize] = colour;
            }
        }
    }

    /// Fills the characters of `rectangle`, and `spread` pixels all round them.
    fn fill(&self, pixels: &mut [u8], rectangle: &Rectangle, spread: usize, colour: u8) {
        let Size { width, height } = self.glyphs.size;
        let left = rectangle.columns.start * width - spread;
        let right = self.size.width.min(rectangle.columns.end * width + spread);
        let top = (rectangle.lines.start * height).saturating_sub(spread);
        for y in top..rectangle.lines.end * height + spread {
            pixels[y * self.size.width..][left.min(right)..right].fill(colour);
        }
    }
}

fn shifted(Rectangle { columns, lines }: &Rectangle, shift: Shift) -> Rectangle {
    let across = |column: usize| column.saturating_add_signed(shift.columns);
    let down = |line: usize| line.saturating_add_signed(shift.lines);
    Rectangle {
        columns: across(columns.start)..across(columns.end),
        lines: down(lines.start)..down(lines.end),
    }
}

/// Writes `pixels`, which `painter` made, as a PNG.
pub fn write_png(painter: &Painter, pixels: &[u8], output: impl Write) -> Result<(), ExportError> {
    let palette = painter.palette();
    let bytes: Vec<u8> = pixels.iter().flat_map(|&index| palette[usize::from(index)]).collect();
    let mut encoder =
        png::Encoder::new(output, painter.size.width as u32, painter.size.height as u32);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&bytes)?;
    Ok(writer.finish()?)
}
