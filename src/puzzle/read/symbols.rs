//! Gathers the cells that show each symbol, and checks that they draw one piece.

use super::cell::{Cell, Location};
use super::grid::Grid;
use super::mistake::Mistake;
use crate::puzzle::{bits, Area, Puzzle, Rules};

/// The ends of pieces that people draw with arrows or brackets.
const ENDS: [[&str; 2]; 6] =
    [["<", ">"], ["^", "v"], ["^", "V"], ["[", "]"], ["(", ")"], ["{", "}"]];

/// All the cells that show one piece's name.
#[derive(Clone)]
pub struct Symbol {
    pub name: String,
    pub area: Area,
    /// Where the name first occurs in the file.
    pub at: Location,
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
pub fn symbols_in(grid: &Grid) -> Vec<Symbol> {
    let mut symbols = Vec::new();
    for cell in grid.iter().flatten() {
        if let Some(name) = cell.name().filter(|name| find(&symbols, name).is_none()) {
            let area = area_where(grid, |other| other.symbol == name);
            symbols.push(Symbol { name: name.to_owned(), area, at: cell.at });
        }
    }
    symbols
}

pub fn find<'a>(symbols: &'a [Symbol], name: &str) -> Option<&'a Symbol> {
    symbols.iter().find(|symbol| symbol.name == name)
}

pub fn area_where(grid: &Grid, test: impl Fn(&Cell) -> bool) -> Area {
    let width = grid[0].len();
    let numbered = grid.iter().flatten().enumerate().filter(|(_, cell)| test(cell));
    // Each row is followed by a spare bit.
    numbered.map(|(index, _)| 1 << (index + index / width)).sum()
}

/// Where the first cell of `area` is in the file.
pub fn location_of(grid: &Grid, area: Area) -> Location {
    let (bit, stride) = (area.trailing_zeros() as usize, grid[0].len() + 1);
    grid[bit / stride][bit % stride].at
}

/// Refuses two symbols that seem to draw the ends of one piece, as `<>` does.
pub fn check_ends(board: &Puzzle, symbols: &[Symbol], is_spaced: bool) -> Result<(), Mistake> {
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
                return Err(Mistake::TwoEnds { at: first.at, ends });
            }
        }
    }
    Ok(())
}

/// Refuses a symbol in several places. The commonest is named, since it may be no piece at all.
pub fn check_connected(board: &Puzzle, start: &Grid, symbols: &[Symbol]) -> Result<(), Mistake> {
    let scattered = symbols.iter().filter(|symbol| stray_cells(board, symbol.area) != 0);
    scattered.min_by_key(|symbol| symbol.area.count_zeros()).map_or(Ok(()), |symbol| {
        let at = location_of(start, stray_cells(board, symbol.area));
        let has_lone_cell = symbol.area & !beside(board, symbol.area) != 0;
        let may_be_singles = has_lone_cell && board.rules == Rules::Klotski;
        Err(Mistake::Scattered { at, name: symbol.name.clone(), may_be_singles })
    })
}

/// Whether `area` is one straight bar of two or more cells.
pub fn is_car(board: &Puzzle, area: Area) -> bool {
    area != 0 && stray_cells(board, area) == 0 && board.is_bar(area >> area.trailing_zeros())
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
