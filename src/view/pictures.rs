//! A reel in a terminal: its own text where that fits, and block characters where not.

use super::board::Board;
use super::colours::Depth;
use super::layer::{backdrop, Layer, Rectangle, Surface, BORDER, RED};
use super::miniature::{ink_of, Miniature, Sample};
use super::terminal::{draw_code, plain_row, row_of, Mark, Row};
use crate::reel::page::Extent;
use crate::reel::Reel;
use crate::size::Size;
use anstyle::Style;

/// The pictures of one reel.
pub struct Pictures<'a> {
    pages: Vec<&'a str>,
    extent: Extent,
    miniature: Miniature,
    /// The board to paint, if the reel has one and the terminal has colours.
    board: Option<&'a Board>,
    depth: Depth,
}

impl<'a> Pictures<'a> {
    /// Surveys `reel`, for a terminal with colours of `depth`.
    pub fn new(reel: &'a Reel, board: Option<&'a Board>, depth: Depth) -> Self {
        let extent = reel.extent();
        let pictures = reel.pages().map(|page| picture_on(page, &extent));
        let miniature = Miniature::survey(pictures, extent.size());
        let board = board.filter(|_| depth != Depth::Plain);
        let depth = if board.is_some() { depth } else { Depth::Plain };
        Pictures { pages: reel.pages().collect(), extent, miniature, board, depth }
    }

    /// The room that their text needs.
    pub fn size(&self) -> Size {
        self.extent.size()
    }

    /// The picture on a page, which counts from 0, within `room`.
    pub fn draw(&self, index: usize, room: Size) -> Vec<Row> {
        let page = self.pages[index];
        let lines = picture_on(page, &self.extent);
        let layers = self.board.map(|board| board.layers(index));
        if !self.size().fits_in(room) {
            return match layers {
                Some(layers) => self.coloured_blocks(&layers, room),
                None => self.plain_blocks(&lines, room),
            };
        }
        let mut rows = match layers {
            Some(layers) => draw_code(page, &self.rectangle(), &layers, self.depth, room).rows,
            None => lines.into_iter().map(plain_row).collect(),
        };
        // The shelf runs off the screen, as it does in vi.
        if let Some(shelf) = self.extent.shelf.and_then(|line| page.lines().nth(line)) {
            let style = if self.board.is_some() { Style::new().dimmed() } else { Style::new() };
            rows.extend([
                Row::new(),
                row_of(&String::from_iter(shelf.chars().take(room.width)), style),
            ]);
            rows.truncate(room.height);
        }
        rows
    }

    fn rectangle(&self) -> Rectangle {
        Rectangle { columns: 0..self.size().width, lines: self.extent.lines.clone() }
    }

    fn coloured_blocks(&self, layers: &[Layer], room: Size) -> Vec<Row> {
        // The edge is one block thick, which is half a character high.
        let inside = Size::new(room.width.saturating_sub(2), room.height.saturating_sub(1));
        let (Sample { columns, lines }, size) = (self.miniature.sample(inside), self.size());
        let columns = with_border(&columns, BORDER.width, size.width);
        let surfaces = backdrop(layers, &self.rectangle());
        let blocks = |y: usize| columns.iter().map(|&x| surfaces[y][x]).collect();
        let lines = with_border(&lines, BORDER.height, size.height);
        self.pair_up(lines.into_iter().map(blocks).collect())
    }

    fn plain_blocks(&self, text: &[&str], room: Size) -> Vec<Row> {
        let Sample { columns, lines } = self.miniature.sample(room);
        let blocks = |y: usize| {
            let ink = ink_of(text[y], self.size().width);
            let surface = |&x: &usize| if ink[x] { Surface::Piece(RED) } else { Surface::Floor };
            columns.iter().map(surface).collect()
        };
        self.pair_up(lines.into_iter().map(blocks).collect())
    }

    /// Makes each two lines of blocks one row of characters.
    fn pair_up(&self, mut blocks: Vec<Vec<Surface>>) -> Vec<Row> {
        if blocks.len() % 2 == 1 {
            blocks.push(vec![Surface::Floor; blocks[0].len()]);
        }
        let row = |pair: &[Vec<Surface>]| {
            pair[0].iter().zip(&pair[1]).map(|(&upper, &lower)| self.mark(upper, lower)).collect()
        };
        blocks.chunks(2).map(row).collect()
    }

    fn mark(&self, upper: Surface, lower: Surface) -> Mark {
        let (glyph, front, back) = match (upper, lower) {
            (Surface::Floor, Surface::Floor) => (' ', upper, lower),
            (Surface::Floor, _) => ('▄', lower, upper),
            _ if upper == lower => ('█', upper, Surface::Floor),
            _ => ('▀', upper, lower),
        };
        let (front, back) = (self.depth.colour_of(front), self.depth.colour_of(back));
        Mark { glyph, style: Style::new().fg_color(front).bg_color(back) }
    }
}

/// The `chosen` columns or lines of a picture, moved past its `border`, with one more at each end
/// that lies in the border.
fn with_border(chosen: &[usize], border: usize, length: usize) -> Vec<usize> {
    let inner = chosen.iter().map(|at| border + at);
    [0].into_iter().chain(inner).chain([border + length]).collect()
}

/// The lines of `page` that hold its picture.
fn picture_on<'a>(page: &'a str, extent: &Extent) -> Vec<&'a str> {
    page.lines().take(extent.lines.end).skip(extent.lines.start).collect()
}
