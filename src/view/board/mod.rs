//! The board and pieces that a reel's whitespace draws, worked out again from its text.

mod game;
mod patch;
#[cfg(test)]
mod tests;
mod track;

use super::layer::{Layer, Rectangle, Surface, RED};
use crate::puzzle::classics::CLASSICS;
use crate::puzzle::{Area, Puzzle};
use crate::size::Size;
use patch::{Corner, Patch, Strip};
use std::collections::BTreeSet;

/// Where each piece of a puzzle lies on each page.
pub struct Board {
    /// The red piece, if there is one, and then the others in the first page's reading order.
    pieces: Vec<Piece>,
    /// Where the red piece has to end.
    goal: Option<Corner>,
    /// The walls and the gates. Only a game says where they are.
    fixtures: Vec<Layer>,
    /// What the pieces slide on, as a rectangle that starts at the page's left edge.
    floor: Rectangle,
    /// The size of a cell with its gutters.
    pitch: Size,
}

struct Piece {
    shape: Vec<Strip>,
    /// Where it starts, and where each of its steps takes it.
    stops: Vec<Stop>,
}

/// Where a piece lies from one page on, until its next step.
#[derive(Clone, Copy)]
struct Stop {
    page: usize,
    corner: Corner,
}

impl Board {
    /// The board that is just large enough for all the stops of `pieces`.
    ///
    /// A shortest solution ends with a step by a piece that the goal names, so the piece that moved
    /// last must come first, and is red. A single page cannot tell which piece that is.
    fn new(pieces: Vec<Piece>, pitch: Size) -> Self {
        let (mut top, mut bottom, mut right) = (usize::MAX, 0, 0);
        for piece in &pieces {
            for strip in piece.stops.iter().flat_map(|stop| piece.strips_at(stop.corner)) {
                (top, bottom) = (top.min(strip.line), bottom.max(strip.line + 1));
                right = right.max(strip.end);
            }
        }
        let goal = pieces[0].stops[1..].last().map(|stop| stop.corner);
        let floor = Rectangle { columns: 0..right, lines: top..bottom };
        Board { pieces, goal, fixtures: Vec::new(), floor, pitch }
    }

    /// Whether it has a red piece, and an outline that this must reach.
    pub fn has_goal(&self) -> bool {
        self.goal.is_some()
    }

    /// Where it lies on a page.
    pub fn floor(&self) -> Rectangle {
        self.floor.clone()
    }

    /// Its columns and rows of cells.
    pub fn grid(&self) -> Size {
        let Rectangle { columns, lines } = &self.floor;
        Size::new(columns.len().div_ceil(self.pitch.width), lines.len().div_ceil(self.pitch.height))
    }

    /// The name of the built-in puzzle whose solution it shows, upright or on its side.
    pub fn classic(&self) -> Option<&'static str> {
        let steps = self.pieces[0].last_stop().page;
        let is_shown = |puzzle: Puzzle| self.starts_as(&puzzle) || self.starts_as(&puzzle.turned());
        CLASSICS
            .iter()
            .find(|classic| classic.steps == steps && is_shown(classic.puzzle()))
            .map(|classic| classic.name)
    }

    /// Whether the first page shows the start of `puzzle`.
    fn starts_as(&self, puzzle: &Puzzle) -> bool {
        let cells_of = |piece: &Piece| {
            let mut cells: Area = 0;
            for Strip { line, start, end } in piece.strips_at(piece.stops[0].corner) {
                let y = (line - self.floor.lines.start) / self.pitch.height;
                for x in start / self.pitch.width..end.div_ceil(self.pitch.width) {
                    cells |= puzzle.cell(x, y);
                }
            }
            cells
        };
        self.grid().fits_in(puzzle.size)
            && BTreeSet::from_iter(self.pieces.iter().map(cells_of))
                == puzzle.pieces().map(|(_, cells)| cells).collect()
    }

    /// Each surface of its layers, once. Every page has the same surfaces.
    pub fn surfaces(&self) -> Vec<Surface> {
        let mut surfaces: Vec<Surface> = self.layers(0).iter().map(|layer| layer.surface).collect();
        surfaces.dedup();
        surfaces
    }

    /// What to paint under the text of a page, which counts from 0.
    pub fn layers(&self, page: usize) -> Vec<Layer> {
        let whole = |surface| Layer { surface, rectangle: self.floor.clone() };
        let mut layers = vec![whole(Surface::Edge), whole(Surface::Floor)];
        if let Some(goal) = self.goal {
            layers.extend(self.pieces[0].layers_at(goal, Surface::GoalEdge(RED)));
            layers.extend(self.pieces[0].layers_at(goal, Surface::Goal));
        }
        layers.extend_from_slice(&self.fixtures);
        let first_number = if self.has_goal() { RED } else { RED + 1 };
        for (piece, number) in self.pieces.iter().zip(first_number..) {
            layers.extend(piece.layers_at(piece.stop_on(page).corner, Surface::Piece(number)));
        }
        layers
    }
}

impl Piece {
    fn starting_as(Patch { corner, shape }: Patch) -> Self {
        Piece { shape, stops: vec![Stop { page: 0, corner }] }
    }

    fn stop_on(&self, page: usize) -> Stop {
        self.stops[self.stops.partition_point(|stop| stop.page <= page) - 1]
    }

    fn last_stop(&self) -> Stop {
        self.stops[self.stops.len() - 1]
    }

    fn strips_at(&self, corner: Corner) -> impl Iterator<Item = Strip> + '_ {
        self.shape.iter().map(move |strip| strip.at(corner))
    }

    /// Its shape as layers of `surface`. Equal strips on consecutive lines make one layer.
    fn layers_at(&self, corner: Corner, surface: Surface) -> impl Iterator<Item = Layer> {
        let mut rectangles: Vec<Rectangle> = Vec::new();
        for Strip { line, start, end } in self.strips_at(corner) {
            let is_above =
                |other: &&mut Rectangle| other.columns == (start..end) && other.lines.end == line;
            match rectangles.iter_mut().find(is_above) {
                Some(above) => above.lines.end += 1,
                None => rectangles.push(Rectangle { columns: start..end, lines: line..line + 1 }),
            }
        }
        rectangles.into_iter().map(move |rectangle| Layer { surface, rectangle })
    }
}
