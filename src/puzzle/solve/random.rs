//! Small random puzzles for property tests, under either rules and with or without a gate.

use crate::puzzle::read::Hints;
use crate::puzzle::{Area, Puzzle, Rules};
use proptest::prelude::*;
use proptest::sample::select;

/// The column and row of each cell of a piece.
type Shape = &'static [(usize, usize)];

/// The shapes that pieces may have. The first three are bars, which Rush Hour can use.
const SHAPES: [Shape; 7] = [
    &[(0, 0), (1, 0)],
    &[(0, 0), (0, 1)],
    &[(0, 0), (1, 0), (2, 0)],
    &[(0, 0)],
    &[(0, 0), (1, 0), (0, 1), (1, 1)],
    &[(0, 0), (1, 0), (0, 1)],
    &[(1, 0), (0, 1), (1, 1)],
];

const MOST_PIECES: usize = 4;

/// Drops shapes onto a small board, and asks for the first to go somewhere else.
pub fn puzzles() -> impl Strategy<Value = Puzzle> {
    prop_oneof![
        2 => boards(Rules::Klotski, &SHAPES, 3),
        1 => boards(Rules::RushHour, &SHAPES[..3], 4),
    ]
}

fn boards(rules: Rules, shapes: &'static [Shape], height: usize) -> impl Strategy<Value = Puzzle> {
    // A spot may lie below the board, so that some boards have no wall, or no gate.
    let drops = prop::collection::vec((select(shapes), 0..16_usize), 2..9);
    let parts = (2..5_usize, drops, 0..16_usize, 0..24_usize, 0..16_usize);
    parts.prop_filter_map("malformed", move |(width, drops, goal_spot, wall_spot, gate_spot)| {
        let mut start = vec![vec!['.'; width]; height];
        let mut goal = start.clone();
        put(&mut start, &[(0, 0)], wall_spot, '#');
        let mut placed = Vec::new();
        for (shape, spot) in drops {
            let name = char::from(b'A' + placed.len() as u8);
            if placed.len() < MOST_PIECES && put(&mut start, shape, spot, name) {
                placed.push((shape, spot));
            }
        }
        let &(shape, spot) = placed.first()?;
        // A car's goal lies in its lane.
        let goal_spot = match (rules, shape.contains(&(1, 0))) {
            (Rules::Klotski, _) => goal_spot,
            (Rules::RushHour, true) => spot / width * width + goal_spot % width,
            (Rules::RushHour, false) => goal_spot / width * width + spot % width,
        };
        put(&mut goal, shape, goal_spot, 'A');
        let grids =
            [start, goal].map(|grid| Vec::from_iter(grid.iter().map(String::from_iter)).join("\n"));
        let puzzle = Puzzle::parse(&grids.join("\n\n"), &Hints::default()).ok()?;
        let empty = puzzle.floor ^ puzzle.pieces().map(|(_, area)| area).sum::<Area>();
        Some(Puzzle { rules, gates: empty & 1 << gate_spot, ..puzzle })
    })
}

/// Draws `shape` at the cell numbered `spot`, if there is room.
fn put(grid: &mut [Vec<char>], shape: Shape, spot: usize, name: char) -> bool {
    let width = grid[0].len();
    let cells = shape.iter().map(|(x, y)| (spot % width + x, spot / width + y));
    let fits = cells.clone().all(|(x, y)| grid.get(y).and_then(|row| row.get(x)) == Some(&'.'));
    if fits {
        cells.for_each(|(x, y)| grid[y][x] = name);
    }
    fits
}
