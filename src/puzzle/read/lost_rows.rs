//! Keeps a row with too few or too many cells from passing for a title.

use super::cell::Mark;
use super::mistake::Mistake;
use super::row::{is_padding, Row};
use super::title::{has_foreign_symbol, is_word, names_in};
use super::Hints;
use std::collections::HashSet;

/// Refuses a title whose last lines may be rows with a slip in them.
pub fn check_title(
    title: &[Row],
    grid: &[Row],
    width: usize,
    hints: &Hints,
) -> Result<(), Mistake> {
    if matches!(grid, [top, row, ..] if top.is_wall() && row.cells[0].is_wall()) {
        // No row lies outside a border.
        return Ok(());
    }
    let row_gap = grid.get(1).map_or(0, |row| row.gap);
    let (mut below, mut highest) = (&grid[0], None);
    for line in title.iter().rev() {
        if below.gap > row_gap {
            break;
        }
        if !line.is_wall() && is_mistyped_row(line, grid, hints) {
            highest = Some(line);
        }
        below = line;
    }
    highest.map_or(Ok(()), |line| Err(line.ragged(width)))
}

/// Whether `line` has another number of cells than the rows of `grid` only by a slip.
fn is_mistyped_row(line: &Row, grid: &[Row], hints: &Hints) -> bool {
    let Some(model) = grid.iter().find(|row| !row.is_wall()) else { return false };
    let symbols: Vec<&str> = if model.is_spaced {
        line.cells.iter().map(|cell| &*cell.symbol).collect()
    } else {
        line.text.matches(|c: char| !c.is_whitespace()).collect()
    };
    let is_name = |symbol: &&str| Mark::of(symbol, hints) == Mark::Piece;
    let names: Vec<&str> = symbols.iter().copied().filter(is_name).collect();
    let is_foreign = has_foreign_symbol(&names, grid);
    if has_spaces_for_cells(line, model) {
        return !is_foreign || names.concat().chars().all(char::is_alphabetic);
    }
    let known: HashSet<&str> = names_in(grid).collect();
    let is_doubled = symbols.windows(2).any(|pair| pair[0] == pair[1]);
    let is_familiar = names.len() < symbols.len()
        || names.iter().filter(|name| known.contains(*name)).count() * 2 >= names.len();
    let width = model.cells.len();
    let is_near = symbols.len().abs_diff(width) <= 2;
    !is_foreign && (is_near && is_familiar || is_doubled && symbols.len() <= width + 2)
}

/// Whether `line` holds no word, and would lie within `model` if its spaces were cells.
fn has_spaces_for_cells(line: &Row, model: &Row) -> bool {
    let Some(indent) = line.place().column.checked_sub(model.place().column) else { return false };
    !model.is_spaced
        && (indent > 0 || line.text.contains(' '))
        && indent + line.length() <= model.length()
        && !line.text.split(is_padding).any(is_word)
}
