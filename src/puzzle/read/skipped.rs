//! Keeps a row with too few or too many cells from passing for a title without a word.

use super::row::Row;
use super::title::{has_foreign_symbol, is_prose, names_in};
use super::{Hints, Mark, Mistake, Note};

/// Refuses or notes each line of `title` that may belong to `grid`. The examples stand above
/// `AXXB`. If `is_counted`, a goal grid has as many rows as the start.
pub fn check_skipped<'a>(
    title: impl DoubleEndedIterator<Item = &'a Row>,
    grid: &[Row],
    is_counted: bool,
    hints: &Hints,
    notes: &mut Vec<Note>,
) -> Result<(), Mistake> {
    let Some(model) = grid.iter().find(|row| !row.is_wall()) else { return Ok(()) };
    let (width, row_gap) = (model.cells.len(), grid.get(1).map_or(0, |row| row.gap));
    let is_bordered = matches!(grid, [top, row, ..] if top.is_wall() && row.cells[0].is_wall());
    let mut is_cut_off = is_bordered || grid[0].gap > row_gap;
    let known = Vec::from_iter(names_in(grid));
    // No board has more than 64 rows.
    for line in title.rev().take(64) {
        let (touches, is_as_wide) = (!is_cut_off, line.cells.len() == width && !is_bordered);
        is_cut_off |= line.gap > row_gap;
        if line.is_wall() || is_counted && !(touches && is_as_wide) {
            continue;
        }
        let symbols: Vec<&str> = match model.is_spaced {
            true => line.cells.iter().map(|cell| &*cell.symbol).collect(),
            false => line.text.matches(|c: char| !c.is_whitespace()).collect(),
        };
        let (names, marks): (Vec<&str>, _) =
            symbols.iter().partition(|symbol| Mark::of(symbol, hints).is_piece());
        let is_alike = !has_foreign_symbol(&names, grid);
        let is_near = is_as_wide || symbols.len().abs_diff(width) <= 2;
        let is_familiar = !marks.is_empty() || names.iter().all(|name| known.contains(name));
        // `AXX` and `E.F` are mistyped rows.
        if touches && is_alike && is_near && !is_as_wide && is_familiar {
            return Err(line.ragged(width));
        }
        // `E`, `EFG` and `123` may be; `Donkey` and `=====` are not.
        let is_code = !is_prose(line) && line.text.contains(char::is_alphanumeric);
        let may_be_row = is_alike && symbols.len() < width || is_near && (is_alike || is_code);
        if may_be_row && (touches || is_as_wide) || is_alike && is_drawn(line) {
            notes.push(Note::SkippedLine { line: line.at().line, text: line.text.clone() });
        }
    }
    Ok(())
}

/// Whether `line` shows an empty cell, which the `o` in `Book` is not.
pub fn is_drawn(line: &Row) -> bool {
    line.has_empty_cell() && !is_prose(line)
}
