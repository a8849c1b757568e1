//! The board and pieces that a reel's whitespace draws, worked out again from its text.

mod patch;
#[cfg(test)]
mod tests;
mod track;

use patch::{Place, Run};
use std::ops::Range;
pub use track::Tracker;

/// Where each piece of a puzzle lies on each page.
pub struct Board {
    /// The largest comes first, and then the others in the first page's reading order.
    pieces: Vec<Piece>,
    /// The smallest rectangle that holds the left margin and all that the pieces ever cover.
    area: Area,
    /// Whether the last page is an ending. A single page is none.
    has_ending: bool,
}

struct Piece {
    shape: Vec<Run>,
    /// Where it starts, and where each of its steps takes it.
    stops: Vec<Stop>,
}

#[derive(Clone, Copy)]
struct Stop {
    page: usize,
    corner: Place,
}

/// A rectangle of a page's characters, counted from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Area {
    /// From the left.
    pub columns: Range<usize>,
    /// From the top.
    pub lines: Range<usize>,
}

/// A part of the board, which has a colour of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    /// The border of the floor.
    Edge,
    /// What the pieces slide on.
    Floor,
    /// The border of the goal. It runs in the gutters, so it shows when the goal is covered.
    GoalEdge,
    /// Where the largest piece ends.
    Goal,
    /// A piece, by a number that it keeps on every page. The largest is 0.
    Piece(usize),
}

/// Something to paint. A border has the area of what it surrounds, and the painter widens it.
pub struct Layer {
    /// What it is.
    pub surface: Surface,
    /// Where it is.
    pub area: Area,
}

impl Board {
    /// The board of `pages`, if they are of sliding pieces.
    pub fn of<'a>(pages: impl IntoIterator<Item = &'a str>) -> Option<Board> {
        let mut tracker = Tracker::default();
        pages.into_iter().for_each(|page| tracker.add(page));
        tracker.finish()
    }

    fn new(pieces: Vec<Piece>, has_ending: bool) -> Self {
        let (mut top, mut bottom, mut right) = (usize::MAX, 0, 0);
        for piece in &pieces {
            for run in piece.stops.iter().flat_map(|&stop| piece.runs_at(stop)) {
                (top, bottom) = (top.min(run.line), bottom.max(run.line + 1));
                right = right.max(run.end);
            }
        }
        Board { pieces, area: Area { columns: 0..right, lines: top..bottom }, has_ending }
    }

    /// How many pieces it has.
    pub fn pieces(&self) -> usize {
        self.pieces.len()
    }

    /// What to paint under the text of a page, which counts from 0. Later layers cover earlier.
    pub fn layers(&self, page: usize) -> Vec<Layer> {
        let whole = |surface| Layer { surface, area: self.area.clone() };
        let mut layers = vec![whole(Surface::Edge), whole(Surface::Floor)];
        let mut add = |surface, piece: &Piece, stop| {
            layers.extend(piece.runs_at(stop).map(|Run { line, start, end }| Layer {
                surface,
                area: Area { columns: start..end, lines: line..line + 1 },
            }));
        };
        if self.has_ending {
            let largest = &self.pieces[0];
            add(Surface::GoalEdge, largest, largest.last_stop());
            add(Surface::Goal, largest, largest.last_stop());
        }
        for (number, piece) in self.pieces.iter().enumerate() {
            add(Surface::Piece(number), piece, piece.stop_on(page));
        }
        layers
    }
}

impl Piece {
    fn stop_on(&self, page: usize) -> Stop {
        self.stops[self.stops.partition_point(|stop| stop.page <= page) - 1]
    }

    fn last_stop(&self) -> Stop {
        self.stops[self.stops.len() - 1]
    }

    fn runs_at(&self, stop: Stop) -> impl Iterator<Item = Run> + '_ {
        self.shape.iter().map(move |run| run.at(stop.corner))
    }
}
