//! Gathers the cells that show each symbol, and checks that they draw one piece.

use super::cell::{Cell, Place};
use super::grid::Grid;
use super::mistake::Mistake;
use crate::puzzle::{bits, Area, Puzzle, Rules};

/// The ends of pieces that people draw with arrows or brackets.
const ENDS: [[&str; 2]; 6] =
    [["<", ">"], ["^", "v"], ["^", "V"], ["[", "]"], ["(", ")"], ["{", "}"]];

/// All the cells that show one piece's name.
pub struct Symbol {
    pub name: String,
    pub area: Area,
    /// Its first cell in the file.
    pub place: Place,
}

impl Symbol {
    pub fn anchor(&self) -> u32 {
        self.area.trailing_zeros()
    }

    pub fn shape(&self) -> Area {
        self.area >> self.anchor()
    }
}

/// The symbols of `grid`, in reading order.
pub fn symbols_in(board: &Puzzle, grid: &Grid) -> Vec<Symbol> {
    let mut symbols = Vec::new();
    for cell in grid.iter().flatten() {
        if let Some(name) = cell.name().filter(|name| find(&symbols, name).is_none()) {
            let area = area_where(board, grid, |other| other.symbol == name);
            symbols.push(Symbol { name: name.to_owned(), area, place: cell.place });
        }
    }
    symbols
}

pub fn find<'a>(symbols: &'a [Symbol], name: &str) -> Option<&'a Symbol> {
    symbols.iter().find(|symbol| symbol.name == name)
}

pub fn area_where(board: &Puzzle, grid: &Grid, test: impl Fn(&Cell) -> bool) -> Area {
    let mut area = 0;
    for (y, row) in grid.iter().enumerate() {
        for x in (0..row.len()).filter(|&x| test(&row[x])) {
            area |= board.cell(x, y);
        }
    }
    area
}

/// The place in the file of the first cell of `area`.
pub fn place_of(board: &Puzzle, grid: &Grid, area: Area) -> Place {
    let bit = area.trailing_zeros() as usize;
    grid[bit / board.stride()][bit % board.stride()].place
}

/// Refuses two symbols that seem to draw the ends of one piece, as `<>` does.
pub fn check_ends(board: &Puzzle, symbols: &[&Symbol], is_spaced: bool) -> Result<(), Mistake> {
    let covered: Area = symbols.iter().map(|symbol| symbol.area).sum();
    for first in symbols {
        let is_scattered = stray_cells(board, first.area) != 0;
        for last in symbols {
            let is_drawing = !is_spaced && ENDS.contains(&[&first.name, &last.name]);
            let are_ends = |step: u32| {
                let next = first.area.unbounded_shl(step);
                let has_middle = next & !covered == 0 && next.unbounded_shl(step) == last.area;
                (is_scattered || is_drawing) && next == last.area || is_drawing && has_middle
            };
            if are_ends(1) || are_ends(board.stride() as u32) {
                let ends = [first.name.clone(), last.name.clone()];
                return Err(Mistake::TwoEnds { place: first.place, ends });
            }
        }
    }
    Ok(())
}

pub fn check_connected(board: &Puzzle, start: &Grid, symbol: &Symbol) -> Result<(), Mistake> {
    match stray_cells(board, symbol.area) {
        0 => Ok(()),
        stray => Err(Mistake::Scattered {
            place: place_of(board, start, stray),
            name: symbol.name.clone(),
            may_be_singles: board.rules == Rules::Klotski
                && symbol.area & !beside(board, symbol.area) != 0,
        }),
    }
}

/// The cells of `area` that are not connected to its first.
fn stray_cells(board: &Puzzle, area: Area) -> Area {
    let mut connected: Area = 1 << area.trailing_zeros();
    for _ in bits(area) {
        connected |= beside(board, connected) & area;
    }
    area ^ connected
}

/// The cells that have a neighbour in `area`.
fn beside(board: &Puzzle, area: Area) -> Area {
    let row = board.stride() as u32;
    area << 1 | area >> 1 | area.unbounded_shl(row) | area.unbounded_shr(row)
}
