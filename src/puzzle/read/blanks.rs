//! Finds spaces that stand for empty cells. A space only ever separates, so they are refused.

use super::cell::{Mark, Place};
use super::row::Row;

/// In `rows` that should be `width` cells wide and are not: a space that may be to blame.
pub fn blank_in_ragged(rows: &[Row], width: usize) -> Option<Place> {
    let margin = margin(rows)?;
    let is_unspaced_length =
        |length| rows.iter().any(|row| !row.is_spaced && row.length() == length);
    for row in rows.iter().filter(|row| !row.is_wall() && row.cells.len() != width) {
        let indent = row.place().column - margin;
        if row.is_spaced && is_unspaced_length(indent + row.length()) {
            return first_space(row);
        }
        if indent > 0 && indent + row.length() <= width {
            return Some(Place { column: margin, ..row.place() });
        }
    }
    None
}

/// In a file's `rows`, of which the first `height` are the start: a space that would silently
/// make the board narrower than it was drawn.
pub fn hidden_blank(rows: &[Row], height: usize) -> Option<Place> {
    let start = &rows[..height];
    let is_bordered =
        |row: &&Row| !row.is_wall() && row.cells[0].is_wall() && first_space(row).is_some();
    let bordered = start.iter().find(is_bordered);
    // Spaces cannot be separating cells if only one stands between the borders.
    let has_solid_border = start.iter().any(|row| row.is_wall() && !row.is_spaced);
    if has_solid_border && bordered.is_some_and(|row| row.cells.len() == 3) {
        return bordered.and_then(first_space);
    }
    let mut cells = start.iter().flat_map(|row| &row.cells);
    if cells.any(|cell| cell.is_empty() || cell.mark == Mark::Gate) {
        return None;
    }
    // With no mark for them, the empty cells may be inside a border or in the indentation.
    let margin = margin(rows)?;
    let indented = rows.iter().map(Row::place).find(|place| place.column > margin);
    bordered.and_then(first_space).or(indented.map(|place| Place { column: margin, ..place }))
}

fn margin(rows: &[Row]) -> Option<usize> {
    rows.iter().map(|row| row.place().column).min()
}

fn first_space(row: &Row) -> Option<Place> {
    let offset = row.text.chars().position(char::is_whitespace)?;
    Some(Place { column: row.place().column + offset, ..row.place() })
}
