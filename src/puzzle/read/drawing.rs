//! Reads the drawing in a page as strictly as a puzzle file, so that a slip is named.
//!
//! Nothing about a drawing is in doubt: it has no title, and one character is one cell. It must mean
//! here what it means to the pages, whose reader is `templates/puzzle/drawing.rs`.

use super::cell::{Cell, Location};
use super::exit::Border;
use super::grid::Grid;
use super::hints::{Hints, Mark};
use super::mistake::Mistake;
use super::parts::Parts;
use super::pieces::assemble;
use super::symbols::{area_where, location_of};
use crate::puzzle::{Area, Puzzle, Rules};
use crate::size::Size;
use crate::templates::puzzle::drawing::{EMPTY, GATE, WALL};
use crate::text::commonest;

/// One string of a drawing.
pub struct DrawnRow {
    pub symbols: String,
    /// Where its first symbol stands in the file.
    pub at: Location,
}

/// Why a drawing shows no puzzle.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadDrawing {
    #[error("{at}: a drawing cannot hold {symbol:?}; write `.` for an empty cell, and a letter for a piece")]
    Unprintable { at: Location, symbol: char },
    #[error("{0}: the goal has more rows than the start; delete those at its end")]
    LongGoal(Location),
    #[error(transparent)]
    Mistake(#[from] Mistake),
}

impl Puzzle {
    /// The puzzle that a page draws. Neither grid may be without rows.
    pub fn from_drawing(
        start: &[DrawnRow],
        goal: &[DrawnRow],
        rules: Rules,
    ) -> Result<Self, BadDrawing> {
        let widths = start.iter().chain(goal).rev().map(|row| row.symbols.chars().count());
        let width = commonest(&Vec::from_iter(widths)).unwrap_or(0);
        let size = Size::new(width, start.len());
        if (width + 1) * size.height > Area::BITS as usize {
            return Err(Mistake::TooLarge(size).into());
        }
        let start = grid_of(start, width)?;
        let mut goal = grid_of(goal, width)?;
        let below_goal = goal.split_off(start.len().min(goal.len()));
        let has_piece = below_goal.iter().flatten().any(|cell| cell.name().is_some());
        if has_piece || below_goal.len() > start.len() {
            return Err(BadDrawing::LongGoal(below_goal[0][0].at));
        }
        let empty = cell_of(EMPTY.into(), goal[0][0].at);
        goal.resize(start.len(), vec![empty; width]);

        let singles = start.iter().chain(&goal).flatten().filter(|cell| cell.mark == Mark::Single);
        let singles = singles.map(|cell| cell.symbol.clone()).collect();
        let hints = Hints { singles, rules: Some(rules), ..Hints::default() };
        let border = Border::of(&start);
        let parts = Parts { title: Vec::new(), start, goal: Some(goal), border, is_spaced: true };
        let mut puzzle = assemble(parts, &hints)?;
        add_hidden_gates(&mut puzzle, &below_goal)?;
        Ok(puzzle)
    }
}

fn grid_of(rows: &[DrawnRow], width: usize) -> Result<Grid, BadDrawing> {
    let mut grid = Grid::new();
    for row in rows {
        let mut cells = Vec::new();
        for (symbol, column) in row.symbols.chars().zip(row.at.column..) {
            let at = Location { column, ..row.at };
            if !('#'..='~').contains(&symbol) || symbol == '\\' {
                return Err(BadDrawing::Unprintable { at, symbol });
            }
            cells.push(cell_of(symbol, at));
        }
        if cells.len() != width || width == 0 {
            return Err(Mistake::Ragged { at: row.at, cells: cells.len(), width }.into());
        }
        grid.push(cells);
    }
    Ok(grid)
}

fn cell_of(symbol: char, at: Location) -> Cell {
    let mark = match symbol as u8 {
        EMPTY => Mark::Empty,
        WALL => Mark::Wall,
        GATE => Mark::Gate,
        _ if symbol.is_alphabetic() => Mark::Piece,
        _ => Mark::Single,
    };
    Cell { symbol: symbol.into(), mark, at }
}

/// The `rows` below the goal may show only gates that the goal's pieces hide at the start.
fn add_hidden_gates(puzzle: &mut Puzzle, rows: &Grid) -> Result<(), BadDrawing> {
    if rows.is_empty() {
        return Ok(());
    }
    let gates = area_where(rows, |cell| cell.mark == Mark::Gate);
    let mut misplaced = gates;
    for kind in puzzle.kinds.iter().filter(|kind| kind.goal != 0) {
        kind.pieces.iter().for_each(|piece| misplaced &= !(kind.shape << piece.anchor));
    }
    if misplaced != 0 {
        return Err(BadDrawing::LongGoal(location_of(rows, misplaced)));
    }
    puzzle.gates |= gates;
    Ok(())
}
