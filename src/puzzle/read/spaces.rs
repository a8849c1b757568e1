//! Finds spaces that stand for empty cells. A space only ever separates, so they are refused.

use super::cell::Location;
use super::hints::Mark;
use super::lettering::is_prose;
use super::mistake::Mistake;
use super::row::Row;

/// In `rows` that should be `width` cells wide and are not: a space that may be to blame.
pub fn blank_in_ragged(rows: &[Row], width: usize) -> Option<Location> {
    let margin = margin(rows)?;
    let is_unspaced_length =
        |length| rows.iter().any(|row| !row.is_spaced && row.length() == length);
    let is_ragged = |row: &&Row| row.cells.len() != width && (row.is_spaced || !row.is_wall());
    for row in rows.iter().filter(is_ragged) {
        let indent = row.at().column - margin;
        if row.is_spaced && is_unspaced_length(indent + row.length()) {
            return first_space(row);
        }
        if indent > 0 && indent + row.length() <= width {
            return Some(Location { column: margin, ..row.at() });
        }
    }
    None
}

/// In a file's `rows`, of which the first `height` are the start: a space that would silently
/// make the board narrower than it was drawn.
pub fn hidden_blank(rows: &[Row], height: usize) -> Option<Location> {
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
    let indented = rows.iter().map(Row::at).find(|at| at.column > margin);
    bordered.and_then(first_space).or(indented.map(|at| Location { column: margin, ..at }))
}

/// In `rows` that are `width` cells wide: a space in a wall, as in `#  ###`, that may be its gap.
pub fn blank_in_wall(rows: &[Row], width: usize) -> Option<Location> {
    rows.iter().filter(|row| row.is_wall() && row.cells.len() < width).find_map(first_space)
}

/// A board that is drawn with spaces leads to all sorts of mistakes. This names their cause.
pub fn blame_spaces(mistake: Mistake, rows: &[Row]) -> Mistake {
    match mistake {
        Mistake::BlankCell(_) => mistake,
        _ => blank_among_symbols(rows).map_or(mistake, Mistake::BlankCell),
    }
}

/// A space among symbols that run together, as in `DXX C`, in a grid that marks no cell as empty.
fn blank_among_symbols(rows: &[Row]) -> Option<Location> {
    if rows.iter().any(|row| row.is_spaced && row.has_empty_cell()) {
        return None;
    }
    let runs_together = |row: &&Row| {
        let mut pairs = row.text.chars().zip(row.text.chars().skip(1));
        pairs.any(|(one, next)| one == next && one.is_alphabetic())
    };
    for block in rows.chunk_by(|_, next| next.gap == 0) {
        // Letters of both cases make a title. `CXXB D` only looks like words.
        let is_title = |row: &&Row| is_prose(row) && row.text.contains(char::is_lowercase);
        let grid = Vec::from_iter(block.iter().filter(|row| !is_title(row)));
        let spaced = Vec::from_iter(grid.iter().filter(|row| row.is_spaced));
        if spaced.len() > 1
            && !grid.iter().any(|row| row.has_empty_cell())
            && grid.iter().skip_while(|row| !row.is_spaced).skip(1).any(runs_together)
        {
            return first_space(spaced[0]);
        }
    }
    None
}

fn margin(rows: &[Row]) -> Option<usize> {
    rows.iter().map(|row| row.at().column).min()
}

fn first_space(row: &Row) -> Option<Location> {
    let offset = row.text.chars().position(char::is_whitespace)?;
    Some(Location { column: row.at().column + offset, ..row.at() })
}
