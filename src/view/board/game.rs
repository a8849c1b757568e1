//! The board on a game's page. Its puzzle says what the whitespace cannot: the goal and the walls.

use super::patch::{patches, Corner};
use super::{Board, Piece};
use crate::puzzle::{bits, Area, Puzzle};
use crate::reel::page::Extent;
use crate::size::Size;
use crate::templates::game::blocks::TOP_LINE;
use crate::templates::puzzle::draw::{GUTTER_HEIGHT, GUTTER_WIDTH};
use crate::view::layer::{Layer, Rectangle, Surface};

/// Where the cells of a puzzle lie on its page.
struct CellGrid {
    /// How many bits of an [`Area`] one row takes.
    stride: usize,
    top_line: usize,
    /// The size of a cell with its gutters.
    pitch: Size,
}

impl Board {
    /// The board of a game's `page`, which shows `puzzle` with cells of the size `cell`.
    /// As in `game --play`, a piece is red if it is the only one with a goal.
    pub fn of_game(page: &str, puzzle: &Puzzle, cell: Size) -> Option<Board> {
        let top_line = Extent::of([page]).shelf? + TOP_LINE;
        let pitch = Size::new(cell.width + GUTTER_WIDTH, cell.height + GUTTER_HEIGHT);
        let cells = CellGrid { stride: puzzle.stride(), top_line, pitch };

        let mut pieces = Vec::from_iter(patches(page).map(Piece::starting_as));
        if pieces.len() != puzzle.pieces().count() {
            return None;
        }
        let mut goal = None;
        if let [(red, home)] = Vec::from_iter(puzzle.goals())[..] {
            let anchor = cells.rectangle(1 << red.anchor);
            let index = pieces.iter().position(|piece| piece.starts_in(&anchor))?;
            pieces[..=index].rotate_right(1);
            let Rectangle { columns, lines } = cells.rectangle(home);
            goal = Some(Corner { column: columns.start, line: lines.start });
        }

        let Size { width, height } = puzzle.size;
        let all: Area = (0..width * height).map(|at| puzzle.cell(at % width, at / width)).sum();
        let mut fixtures = cells.layers(all & !puzzle.floor, Surface::Wall);
        fixtures.extend(cells.layers(puzzle.gates, Surface::Gate));
        Some(Board { pieces, goal, fixtures, floor: cells.rectangle(all), pitch })
    }
}

impl Piece {
    /// Whether its first character lies in `rectangle`.
    fn starts_in(&self, rectangle: &Rectangle) -> bool {
        let first = self.shape[0].at(self.stops[0].corner);
        rectangle.columns.contains(&first.start) && rectangle.lines.contains(&first.line)
    }
}

impl CellGrid {
    /// The smallest rectangle that holds `area`.
    fn rectangle(&self, area: Area) -> Rectangle {
        let (mut left, mut top, mut right, mut bottom) = (usize::MAX, usize::MAX, 0, 0);
        for bit in bits(area) {
            let (x, y) = (bit as usize % self.stride, bit as usize / self.stride);
            (left, right) = (left.min(x), right.max(x + 1));
            (top, bottom) = (top.min(y), bottom.max(y + 1));
        }
        let Size { width, height } = self.pitch;
        Rectangle {
            columns: left * width..right * width - GUTTER_WIDTH,
            lines: self.top_line + top * height..self.top_line + bottom * height - GUTTER_HEIGHT,
        }
    }

    /// A layer of `surface` for each cell of `area`.
    fn layers(&self, area: Area, surface: Surface) -> Vec<Layer> {
        bits(area).map(|bit| Layer { surface, rectangle: self.rectangle(1 << bit) }).collect()
    }
}
