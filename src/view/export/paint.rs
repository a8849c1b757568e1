//! Paints a page as pixels, each an index into a palette.

use super::font::{Font, Glyphs};
use super::ExportError;
use crate::reel::outline::Outline;
use crate::size::Size;
use crate::view::board::{Area, Board, Layer, Surface};
use crate::view::colours::{self, colour_of, comment_on, rgb};
use crate::view::comments::in_comment;
use anstyle::RgbColor;
use unicode_width::UnicodeWidthChar;

/// How many million pixels an image may have.
pub const MOST_MEGAPIXELS: usize = 64;

/// The margin to the left and right of a page, in characters.
const MARGIN: usize = 2;

// The palette starts with these. A pair for each surface of a board follows.

/// Never painted, so that a GIF can have it mean transparent.
pub const UNUSED: u8 = 0;
const PAPER: u8 = 1;
const PLAIN_CODE: u8 = 2;
const PLAIN_COMMENT: u8 = 3;
/// Behind every character where there is no board, so that shapes show from afar.
const TILE: u8 = 4;
const CODE_ON_PIECE: u8 = 5;
const FIRST_SURFACE: u8 = 6;
const FIXED_COLOURS: [RgbColor; FIRST_SURFACE as usize] =
    [rgb(0), colours::PAPER, rgb(0xffe2b4), rgb(0xa88460), rgb(0x332822), colours::CODE];

/// The surfaces that come before the pieces in the palette.
const GROUNDS: [Surface; 4] = [Surface::Edge, Surface::Floor, Surface::GoalEdge, Surface::Goal];

/// Paints the pages of one reel.
pub struct Painter {
    /// The size of an image in pixels.
    pub size: Size,
    /// With a board, its pieces are painted in colour.
    pub board: Option<Board>,
    glyphs: Glyphs,
}

impl Painter {
    /// A painter for pages like those of `outline`, in one colour.
    pub fn new(outline: &Outline, font: Font) -> Result<Self, ExportError> {
        let glyphs = Glyphs::new(font);
        let size = Size::new(
            (outline.columns + 2 * MARGIN) * glyphs.size.width,
            (outline.page_lines + 1) * glyphs.size.height,
        );
        if size.area() > MOST_MEGAPIXELS * 1_000_000 {
            Err(ExportError::TooManyPixels(size))
        } else if size.width.max(size.height) > usize::from(u16::MAX) {
            Err(ExportError::TooLong(size))
        } else {
            Ok(Painter { size, board: None, glyphs })
        }
    }

    /// The red, green and blue of each index.
    pub fn palette(&self) -> Vec<[u8; 3]> {
        let mut palette = FIXED_COLOURS.to_vec();
        if let Some(board) = &self.board {
            for surface in GROUNDS.into_iter().chain((0..board.pieces()).map(Surface::Piece)) {
                palette.extend([colour_of(surface), comment_on(surface)]);
            }
        }
        palette.into_iter().map(|RgbColor(red, green, blue)| [red, green, blue]).collect()
    }

    /// The pixels of `page`, which has `index` pages before it, row by row.
    pub fn paint(&self, index: usize, page: &str) -> Vec<u8> {
        let mut pixels = vec![PAPER; self.size.area()];
        for Layer { surface, area } in self.board.iter().flat_map(|board| board.layers(index)) {
            self.fill(&mut pixels, &area, self.spread_of(surface), index_of(surface));
        }
        let comments = in_comment(page);
        let (mut column, mut line) = (0, 0);
        for (at, character) in page.char_indices() {
            if character == '\n' {
                (column, line) = (0, line + 1);
                continue;
            }
            let columns = column..column + character.width().unwrap_or(1);
            column = columns.end;
            let is_inside = (MARGIN + column) * self.glyphs.size.width <= self.size.width;
            if is_inside && !columns.is_empty() && !character.is_whitespace() {
                let area = Area { columns, lines: line..line + 1 };
                self.write(&mut pixels, &area, character, comments[at]);
            }
        }
        pixels
    }

    /// How many pixels `surface` reaches beyond its characters, into the gutters and the margin.
    fn spread_of(&self, surface: Surface) -> usize {
        let tenths = match surface {
            Surface::Piece(_) => 2,
            Surface::Goal => 3,
            Surface::GoalEdge | Surface::Floor => 7,
            Surface::Edge => 10,
        };
        let Size { width, height } = self.glyphs.size;
        height.min(MARGIN * width) * tenths / 10
    }

    fn write(&self, pixels: &mut [u8], area: &Area, character: char, is_comment: bool) {
        let Size { width, height } = self.glyphs.size;
        let corner =
            area.lines.start * height * self.size.width + (MARGIN + area.columns.start) * width;
        let ground = pixels[corner];
        let colour = if ground >= index_of(Surface::Piece(0)) {
            if is_comment {
                ground + 1
            } else {
                CODE_ON_PIECE
            }
        } else {
            if self.board.is_none() {
                self.fill(pixels, area, 0, TILE);
            }
            if is_comment {
                PLAIN_COMMENT
            } else {
                PLAIN_CODE
            }
        };
        for point in &self.glyphs.of(character).lit {
            pixels[corner + point.y as usize * self.size.width + point.x as usize] = colour;
        }
    }

    /// Fills `area`, and `spread` pixels all round it.
    fn fill(&self, pixels: &mut [u8], area: &Area, spread: usize, colour: u8) {
        let Size { width, height } = self.glyphs.size;
        let left = (MARGIN + area.columns.start) * width - spread;
        let right = self.size.width.min((MARGIN + area.columns.end) * width + spread);
        let top = (area.lines.start * height).saturating_sub(spread);
        for y in top..area.lines.end * height + spread {
            pixels[y * self.size.width..][left.min(right)..right].fill(colour);
        }
    }
}

/// The index of the colour of `surface`. That of comments on it comes next.
fn index_of(surface: Surface) -> u8 {
    let pair = match surface {
        Surface::Piece(number) => GROUNDS.len() + number,
        _ => GROUNDS.iter().take_while(|ground| **ground != surface).count(),
    };
    FIRST_SURFACE + 2 * pair as u8
}
