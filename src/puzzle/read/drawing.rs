//! Reads the drawing in a page with the code that reads puzzle files, so that a mistake is named.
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
use crate::puzzle::drawing::{is_name, SIGNS};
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

/// A page's drawing, as it was typed.
pub struct TypedDrawing {
    /// Neither grid is without rows.
    pub start: Vec<DrawnRow>,
    pub goal: Vec<DrawnRow>,
    pub rules: Rules,
    /// Whether the page is of format 1, in which all symbols but letters are signs.
    pub is_format_1: bool,
}

/// Why a drawing shows no puzzle.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadDrawing {
    #[error(
        "{at}: this drawing cannot hold {symbol:?}; write `.` for an empty cell, `#` for a wall, \
             or a free letter for a piece"
    )]
    BadSymbol { at: Location, symbol: char },
    #[error("{0}: the goal reaches below the board; give it no more rows than the start")]
    LongGoal(Location),
    #[error(transparent)]
    Mistake(#[from] Mistake),
}

impl TypedDrawing {
    /// The puzzle that it shows.
    pub fn puzzle(&self) -> Result<Puzzle, BadDrawing> {
        let widths =
            self.start.iter().chain(&self.goal).rev().map(|row| row.symbols.chars().count());
        let width = commonest(&Vec::from_iter(widths)).unwrap_or(0);
        let size = Size::new(width, self.start.len());
        if (width + 1) * size.height > Area::BITS as usize {
            return Err(Mistake::TooLarge(size).into());
        }
        let start = self.grid_of(&self.start, width)?;
        let mut goal = self.grid_of(&self.goal, width)?;
        let below_goal = goal.split_off(size.height.min(goal.len()));
        if below_goal.iter().flatten().any(|cell| cell.name().is_some()) {
            return Err(BadDrawing::LongGoal(below_goal[0][0].at));
        }
        let empty = Cell { symbol: ".".into(), mark: Mark::Empty, at: goal[0][0].at };
        goal.resize(size.height, vec![empty; width]);

        let singles = start.iter().chain(&goal).flatten().filter(|cell| cell.mark == Mark::Single);
        let singles = singles.map(|cell| cell.symbol.clone()).collect();
        let hints = Hints { singles, rules: Some(self.rules), ..Hints::default() };
        let border = Border::of(&start);
        let parts = Parts { title: Vec::new(), start, goal: Some(goal), border, is_spaced: true };
        let mut puzzle = assemble(parts, &hints)?;
        for rows in below_goal.chunks(size.height) {
            add_hidden_gates(&mut puzzle, &rows.to_vec())?;
        }
        Ok(puzzle)
    }

    fn grid_of(&self, rows: &[DrawnRow], width: usize) -> Result<Grid, BadDrawing> {
        let mut grid = Grid::new();
        for row in rows {
            let mut cells = Vec::new();
            for (symbol, column) in row.symbols.chars().zip(row.at.column..) {
                let at = Location { column, ..row.at };
                let mark = self.mark_of(symbol).ok_or(BadDrawing::BadSymbol { at, symbol })?;
                cells.push(Cell { symbol: symbol.into(), mark, at });
            }
            if cells.len() != width || width == 0 {
                return Err(Mistake::Ragged { at: row.at, cells: cells.len(), width }.into());
            }
            grid.push(cells);
        }
        Ok(grid)
    }

    fn mark_of(&self, symbol: char) -> Option<Mark> {
        match u8::try_from(symbol).ok()? {
            EMPTY => Some(Mark::Empty),
            WALL => Some(Mark::Wall),
            GATE => Some(Mark::Gate),
            b'A'..=b'Z' | b'a'..=b'z' if self.is_format_1 => Some(Mark::Piece),
            b'$'..=b'~' if self.is_format_1 => Some(Mark::Single),
            _ if is_name(symbol, self.rules) => Some(Mark::Piece),
            _ => SIGNS.contains(symbol).then_some(Mark::Single),
        }
    }
}

/// The `rows` below the goal may add only gates that the goal's pieces hide at the start.
fn add_hidden_gates(puzzle: &mut Puzzle, rows: &Grid) -> Result<(), BadDrawing> {
    let gates = area_where(rows, |cell| cell.mark == Mark::Gate);
    let mut misplaced = gates & !puzzle.gates;
    for kind in puzzle.kinds.iter().filter(|kind| kind.goal != 0) {
        kind.pieces.iter().for_each(|piece| misplaced &= !(kind.shape << piece.anchor));
    }
    if misplaced != 0 {
        return Err(BadDrawing::LongGoal(location_of(rows, misplaced)));
    }
    puzzle.gates |= gates;
    Ok(())
}
