//! Tells a title from the grid, by the rule under "Titles" in `docs/puzzles.md`.

use super::cell::Cell;
use super::mistake::Mistake;
use super::row::{gaps, middle_gap, Row};
use crate::text::commonest;
use std::collections::HashSet;

/// How many leading lines cannot be rows of a grid that is `width` cells wide.
pub fn title_length(rows: &[Row], width: usize, has_goal_grid: bool) -> Result<usize, Mistake> {
    for (index, line) in rows.iter().enumerate() {
        if line.is_wall() || line.cells.len() != width {
            continue;
        }
        let border = rows[..index].iter().rev().take_while(|row| row.is_wall()).count();
        let (top, below) = (index - border, &rows[index + 1..]);
        if below.is_empty() || has_goal_grid && is_two_equal_grids(&rows[top..]) {
            return Ok(top);
        }
        if is_title(line, past_sentences(below), has_goal_grid) {
            continue;
        }
        let stands_apart = is_set_off(below) && unattached_names(line, &below[0]).len() == width;
        if !has_goal_grid && (stands_apart || is_odd(line, below)) {
            return Err(Mistake::TitleOrRow { line: line.place().line });
        }
        return Ok(top);
    }
    Err(Mistake::NoGrid)
}

/// The width of the first two lines that belong together, or else of most lines.
pub fn grid_width(rows: &[Row]) -> Option<usize> {
    let rows: Vec<&Row> = rows.iter().filter(|row| !row.is_wall()).collect();
    match rows.windows(2).find(|pair| belong_together(pair[0], pair[1])) {
        Some(pair) => Some(pair[0].cells.len()),
        None => commonest(&Vec::from_iter(rows.iter().map(|row| row.cells.len()))),
    }
}

/// Whether two lines touch, are equally wide, and show an empty cell or two shared columns.
fn belong_together(upper: &Row, lower: &Row) -> bool {
    let columns = upper.cells.iter().zip(&lower.cells);
    let shared = columns.filter(|(one, other)| one.symbol == other.symbol).count();
    let has_words = upper.cells.iter().any(|cell| is_word(&cell.symbol));
    let is_drawn =
        !has_words && (!upper.is_spaced || upper.cells.last().is_some_and(Cell::is_wall));
    lower.place().line == upper.place().line + 1
        && upper.cells.len() == lower.cells.len()
        && (upper.has_empty_cell() || lower.has_empty_cell() || is_drawn && shared >= 2)
}

fn is_two_equal_grids(rows: &[Row]) -> bool {
    gaps(rows).len() == 1 && middle_gap(rows).is_some()
}

/// `rows` without any further lines of words at their top, unless pieces are named by words.
fn past_sentences(rows: &[Row]) -> &[Row] {
    match rows.iter().position(|row| !(row.is_spaced && is_prose(row))) {
        Some(first) if !names_in(&rows[first..]).any(is_word) => &rows[first..],
        _ => rows,
    }
}

/// Whether `line`, though as wide as the grid, cannot be part of it.
fn is_title(line: &Row, below: &[Row], has_goal_grid: bool) -> bool {
    let next = &below[0];
    let is_odd = is_odd(line, below);
    let is_spaced_otherwise = line.is_spaced != next.is_spaced;
    let is_walled_off = next.is_wall() && below.len() > 1 && (is_odd || !line.has_empty_cell());
    let goal_has_no_row_for_it = has_goal_grid && is_two_equal_grids(below);
    if is_walled_off {
        true
    } else if goal_has_no_row_for_it {
        next.gap > 0 || is_odd && (line.is_spaced || next.is_spaced)
    } else {
        // Should it be a row after all, a goal grid's size will still give that away.
        is_odd && is_spaced_otherwise && (has_goal_grid || is_prose(line) || is_set_off(below))
    }
}

/// Whether `line` stands out from the rows `below` it, by a word, its spacing or its symbols.
fn is_odd(line: &Row, below: &[Row]) -> bool {
    let unattached = unattached_names(line, &below[0]);
    let is_alone = |name: &&str| unattached.iter().filter(|other| *other == name).count() == 1;
    let one_cell_pieces: Vec<&str> = unattached.iter().copied().filter(is_alone).collect();
    if one_cell_pieces.iter().any(|name| is_word(name)) && !names_in(below).any(is_word) {
        return true;
    }
    let is_unspaced = !line.is_spaced && below[0].is_spaced;
    unattached.len() >= 3
        && !one_cell_pieces.is_empty()
        && (is_unspaced || has_foreign_symbol(&unattached, below))
}

/// Whether `line` is words with spaces between them, or one capitalised word.
fn is_prose(line: &Row) -> bool {
    if line.is_spaced {
        return !line.has_empty_cell() && line.cells.iter().any(|cell| is_word(&cell.symbol));
    }
    let letters = line.text.chars().filter(|c| c.is_alphabetic());
    line.text.starts_with(char::is_uppercase)
        && letters.clone().count() > 1
        && letters.skip(1).all(char::is_lowercase)
}

/// Whether an empty line lies above `rows`, and none among them.
fn is_set_off(rows: &[Row]) -> bool {
    rows.len() > 1 && rows[0].gap > 0 && gaps(rows).is_empty()
}

/// Whether `line` is a sound row that only its meaning could tell from a title.
pub fn may_spell_a_word(line: &Row, next: &Row) -> bool {
    !line.has_empty_cell() && is_word(&unattached_names(line, next).concat())
}

/// The name in each cell of `line` whose piece does not carry on into the `next` row.
fn unattached_names<'a>(line: &'a Row, next: &Row) -> Vec<&'a str> {
    let mut names = Vec::new();
    for (column, cell) in line.cells.iter().enumerate() {
        if next.cells.get(column).is_none_or(|under| under.symbol != cell.symbol) {
            names.extend(cell.name());
        }
    }
    names
}

/// Whether `text` holds three different letters.
pub fn is_word(text: &str) -> bool {
    HashSet::<char>::from_iter(text.chars().filter(|c| c.is_alphabetic())).len() >= 3
}

/// Whether `names` use a sort of symbol, such as digits or lower case, that `grid` does not.
pub fn has_foreign_symbol(names: &[&str], grid: &[Row]) -> bool {
    let sort = |c: char| [c.is_uppercase(), c.is_lowercase(), c.is_numeric(), c.is_alphabetic()];
    let used: HashSet<_> = names_in(grid).flat_map(str::chars).map(sort).collect();
    names.concat().chars().any(|c| !used.contains(&sort(c)))
}

pub fn names_in(rows: &[Row]) -> impl Iterator<Item = &str> {
    rows.iter().flat_map(|row| &row.cells).filter_map(Cell::name)
}
