//! What is painted behind a page's text. Every viewer takes the same layers.

use crate::size::Size;
use crate::templates::puzzle::draw::{GUTTER_HEIGHT, GUTTER_WIDTH};
use std::ops::Range;

/// How thick a border is in a terminal: it fills a gutter.
pub const BORDER: Size = Size::new(GUTTER_WIDTH, GUTTER_HEIGHT);

/// The number of the piece that has to get home. Other pieces count from 1.
pub const RED: usize = 0;

/// A rectangle of a page's characters, counted from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rectangle {
    /// Its columns, from the left.
    pub columns: Range<usize>,
    /// Its lines, from the top.
    pub lines: Range<usize>,
}

/// A part of the board, which has a colour of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    /// The border of the floor.
    Edge,
    /// What the pieces slide on.
    Floor,
    /// A cell that no piece may cover.
    Wall,
    /// Floor that only pieces with a goal may cover.
    Gate,
    /// The border of a piece's goal. It runs in the gutters, so it shows when the goal is covered.
    GoalEdge(usize),
    /// The cells on which the red piece has to end.
    Goal,
    /// The border of the piece that a player has chosen.
    Halo,
    /// A piece, by a number that it keeps on every page.
    Piece(usize),
}

/// Something to paint. Later layers cover earlier ones.
#[derive(Clone)]
pub struct Layer {
    /// What it is.
    pub surface: Surface,
    /// Where it is. A border has the rectangle of what it surrounds, and the painter widens it.
    pub rectangle: Rectangle,
}

impl Surface {
    /// Its index in `surfaces`, or their length if it is not among them.
    pub fn number_in(self, surfaces: &[Surface]) -> usize {
        surfaces.iter().take_while(|&&other| other != self).count()
    }

    /// How far an image or a web page paints it beyond its rectangle, in tenths of a line.
    pub fn spread(self) -> usize {
        match self {
            Surface::Piece(_) | Surface::Wall | Surface::Gate => 2,
            Surface::Goal => 3,
            Surface::GoalEdge(_) | Surface::Halo | Surface::Floor => 7,
            Surface::Edge => 10,
        }
    }
}

impl Layer {
    /// The characters that it covers in a terminal, where the page starts at `offset`.
    pub fn in_terminal(&self, offset: Size) -> Rectangle {
        let is_border =
            matches!(self.surface, Surface::Edge | Surface::GoalEdge(_) | Surface::Halo);
        let reach = if is_border { BORDER } else { Size::default() };
        let place = |span: &Range<usize>, offset: usize, reach: usize| {
            (span.start + offset).saturating_sub(reach)..span.end + offset + reach
        };
        Rectangle {
            columns: place(&self.rectangle.columns, offset.width, reach.width),
            lines: place(&self.rectangle.lines, offset.height, reach.height),
        }
    }
}

/// What lies behind each character of `picture`, and of a [`BORDER`] all round it, row by row.
pub fn backdrop(layers: &[Layer], picture: &Rectangle) -> Vec<Vec<Surface>> {
    let row = vec![Surface::Floor; picture.columns.end + 2 * BORDER.width];
    let mut rows = vec![row; picture.lines.end + 2 * BORDER.height];
    for layer in layers {
        let Rectangle { columns, lines } = layer.in_terminal(BORDER);
        for row in rows.iter_mut().take(lines.end).skip(lines.start) {
            let end = columns.end.min(row.len());
            row[columns.start.min(end)..end].fill(layer.surface);
        }
    }
    rows.split_off(picture.lines.start)
}
