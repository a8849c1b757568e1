//! Two small boards beside a game, which show where each piece belongs and where it is.

use super::placed::Placed;
use crate::puzzle::Puzzle;
use crate::size::Size;
use crate::view::colours::Depth;
use crate::view::layer::Surface;
use crate::view::terminal::{plain_row, row_of, Row};

/// The columns that a cell of a chart takes. A longer name is cut.
const CHART_CELL: usize = 3;

/// The columns between the board and the charts.
const CHART_GAP: usize = 2;

/// The columns that the charts of `puzzle` take. It has charts only if several pieces have goals.
pub fn chart_width(puzzle: &Puzzle) -> usize {
    if puzzle.goals().count() > 1 {
        CHART_GAP + (CHART_CELL * puzzle.size.width).max("Goal".len())
    } else {
        0
    }
}

/// Puts the charts, if `puzzle` has any, to the right of a board's `rows`.
pub fn add_charts(
    rows: &mut Vec<Row>,
    puzzle: &Puzzle,
    goals: &[Placed],
    pieces: &[Placed],
    depth: Depth,
    room: Size,
) {
    if chart_width(puzzle) == 0 {
        return;
    }
    let mut charts = chart(puzzle, "Goal", goals, depth);
    charts.push(Row::new());
    charts.extend(chart(puzzle, "Now", pieces, depth));
    let blank = plain_row(&" ".repeat(rows[0].len()));
    rows.resize(charts.len().min(room.height).max(rows.len()), blank);
    for (row, chart) in rows.iter_mut().zip(charts) {
        row.extend(plain_row(&" ".repeat(CHART_GAP)));
        row.extend(chart);
    }
}

/// A title, and a small board with the name of each piece on it.
fn chart(puzzle: &Puzzle, title: &str, pieces: &[Placed], depth: Depth) -> Vec<Row> {
    let mut rows = vec![plain_row(title)];
    for y in 0..puzzle.size.height {
        let mut row = Row::new();
        for cell in (0..puzzle.size.width).map(|x| puzzle.cell(x, y)) {
            let (name, surface) = match pieces.iter().find(|piece| piece.cells & cell != 0) {
                Some(piece) => (&*piece.name, Surface::Piece(piece.colour)),
                None if puzzle.floor & cell == 0 => ("#", Surface::Wall),
                None => (".", Surface::Floor),
            };
            let label = format!("{name:^CHART_CELL$.CHART_CELL$}");
            row.extend(row_of(&label, depth.text_on(surface, false)));
        }
        rows.push(row);
    }
    rows
}
