//! Draws a page for a terminal: its own text where that fits, and block characters where not.

use super::board::{Board, Layer, Surface};
use super::colours::Depth;
use super::comments::in_comment;
use super::miniature::{ink_of, Miniature, Sample};
use crate::reel::Reel;
use crate::size::Size;
use crate::templates::draw::{GUTTER_HEIGHT, GUTTER_WIDTH};
use anstyle::Style;
use std::ops::Range;

/// How thick the borders of the board and the goal are. A picture has this margin for them.
const BORDER: Size = Size::new(GUTTER_WIDTH, GUTTER_HEIGHT);

/// One character on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    /// What it shows.
    pub glyph: char,
    /// Its colours.
    pub style: Style,
}

/// One row of the screen.
pub type Row = Vec<Mark>;

/// `text` in the terminal's own colours.
pub fn plain_row(text: &str) -> Row {
    text.chars().map(|glyph| Mark { glyph, style: Style::new() }).collect()
}

/// The pictures of one reel.
pub struct Pictures<'a> {
    /// Each page's lines, without the caption.
    pages: Vec<Vec<&'a str>>,
    miniature: Miniature,
    /// There is none without colour.
    board: Option<Board>,
    depth: Depth,
}

impl<'a> Pictures<'a> {
    /// Surveys `reel`, for a terminal with colours of `depth`.
    pub fn new(reel: &'a Reel, depth: Depth) -> Self {
        let without_caption = |page| str::lines(page).take(reel.page_lines() - 1).collect();
        let pages: Vec<Vec<&str>> = reel.pages().map(without_caption).collect();
        let board = if depth == Depth::Plain { None } else { Board::of(reel.pages()) };
        let depth = if board.is_some() { depth } else { Depth::Plain };
        Pictures { miniature: Miniature::survey(&pages), pages, board, depth }
    }

    /// The room that their text needs.
    pub fn size(&self) -> Size {
        self.miniature.size()
    }

    /// The picture on `page`, which counts from 0, within `room`.
    pub fn draw(&self, page: usize, room: Size) -> Vec<Row> {
        let lines = &self.pages[page][self.miniature.lines.clone()];
        let fits = self.size().fits_in(room);
        match &self.board {
            Some(board) if fits => self.coloured_text(lines, &board.layers(page), room),
            Some(board) => self.coloured_blocks(&board.layers(page), room),
            None if fits => lines.iter().map(|line| plain_row(line)).collect(),
            None => self.plain_blocks(lines, room),
        }
    }

    fn coloured_text(&self, lines: &[&str], layers: &[Layer], room: Size) -> Vec<Row> {
        // The board's edge gets only the room that the code leaves, and sides need a top.
        let Size { width, height } = self.size();
        let above = BORDER.height.min((room.height - height) / 2);
        let beside = if above > 0 { BORDER.width.min((room.width - width) / 2) } else { 0 };

        let mut rows = Vec::new();
        for y in BORDER.height - above..BORDER.height + height + above {
            let surfaces = self.surfaces(layers, y);
            let shown = &surfaces[BORDER.width - beside..BORDER.width + width + beside];
            let blank = |&surface| Mark { glyph: ' ', style: self.depth.text_on(surface, false) };
            rows.push(Row::from_iter(shown.iter().map(blank)));
        }
        let comments = in_comment(&lines.join("\n"));
        let mut offset = 0;
        for (y, line) in lines.iter().enumerate() {
            let surfaces = self.surfaces(layers, BORDER.height + y);
            for (x, (at, glyph)) in line.char_indices().take(width).enumerate() {
                let style = self.depth.text_on(surfaces[BORDER.width + x], comments[offset + at]);
                rows[above + y][beside + x] = Mark { glyph, style };
            }
            offset += line.len() + 1;
        }
        rows
    }

    fn coloured_blocks(&self, layers: &[Layer], room: Size) -> Vec<Row> {
        // The edge is one block thick, which is half a character high.
        let inside = Size::new(room.width.saturating_sub(2), room.height.saturating_sub(1));
        let (Sample { columns, lines }, size) = (self.miniature.sample(inside), self.size());
        let columns = with_border(&columns, BORDER.width, size.width);
        let blocks = |y| {
            let surfaces = self.surfaces(layers, y);
            columns.iter().map(|&x| surfaces[x]).collect()
        };
        let lines = with_border(&lines, BORDER.height, size.height);
        self.pair_up(lines.into_iter().map(blocks).collect())
    }

    fn plain_blocks(&self, text: &[&str], room: Size) -> Vec<Row> {
        let Sample { columns, lines } = self.miniature.sample(room);
        let blocks = |y: usize| {
            let ink = ink_of(text[y], self.size().width);
            columns
                .iter()
                .map(|&x| if ink[x] { Surface::Piece(0) } else { Surface::Floor })
                .collect()
        };
        self.pair_up(lines.into_iter().map(blocks).collect())
    }

    /// What lies along line `y` of the picture with its margin.
    fn surfaces(&self, layers: &[Layer], y: usize) -> Vec<Surface> {
        let mut surfaces = vec![Surface::Floor; self.size().width + 2 * BORDER.width];
        let line = self.miniature.lines.start + y;
        for Layer { surface, area } in layers {
            // The margin shifts every area by one border. Edges reach one more to each side.
            let is_edge = matches!(surface, Surface::Edge | Surface::GoalEdge);
            let (before, after) = if is_edge { (0, 2) } else { (1, 1) };
            let place = |span: &Range<usize>, border: usize| {
                span.start + before * border..span.end + after * border
            };
            if place(&area.lines, BORDER.height).contains(&line) {
                let columns = place(&area.columns, BORDER.width);
                surfaces
                    .iter_mut()
                    .take(columns.end)
                    .skip(columns.start)
                    .for_each(|at| *at = *surface);
            }
        }
        surfaces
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

/// `chosen` places along a side of `length`, measured from its margin, and one in each margin.
fn with_border(chosen: &[usize], border: usize, length: usize) -> Vec<usize> {
    let inner = chosen.iter().map(|at| border + at);
    [0].into_iter().chain(inner).chain([border + length]).collect()
}
