//! Tells a title from a row of the grid, and notices a line that could be either.

use super::mistake::Mistake;
use super::rows::{gaps, halves, Cell, Row};
use crate::text::commonest;
use std::collections::HashSet;

/// How many leading lines cannot be rows of the grid below them.
pub fn title_length(rows: &[Row], has_edge_goal: bool) -> Result<usize, Mistake> {
    let width = grid_width(rows).ok_or(Mistake::NoGrid)?;
    let is_row = |index: usize| {
        let line = &rows[index];
        !line.is_wall()
            && line.cells.len() == width
            && !is_surely_a_title(&rows[index..], has_edge_goal)
    };
    let first = (0..rows.len()).position(is_row).ok_or(Mistake::NoGrid)?;
    let length = first - rows[..first].iter().rev().take_while(|row| row.is_wall()).count();

    // Unless a goal grid vouches for the start's height, a mistyped row could pass for a title.
    let grids = &rows[length..];
    let row_gap = grids.get(1).map_or(0, |row| row.gap);
    let adjoining = (0..length).rev().take_while(|&index| rows[index + 1].gap <= row_gap);
    match adjoining.filter(|&index| is_a_mistyped_row(&rows[index], &rows[first..])).last() {
        Some(index) if has_edge_goal || halves(grids).is_none() => Err(rows[index].ragged(width)),
        _ => Ok(length),
    }
}

/// Without a goal grid to count rows against: whether the first of `rows` may be a title.
pub fn may_be_a_title(rows: &[Row]) -> bool {
    let stands_alone = rows.len() > 2 && gaps(rows) == [1];
    reads_as_words(rows) || stands_alone && loose_names(rows).len() == rows[0].cells.len()
}

fn grid_width(rows: &[Row]) -> Option<usize> {
    // Two equally wide lines that hold an empty cell are surely the start grid.
    let is_grid = |pair: &&[Row]| {
        let has_empty = pair.iter().flat_map(|row| &row.cells).any(Cell::is_empty);
        has_empty && pair[0].cells.len() == pair[1].cells.len() && pair[1].gap == 0
    };
    let surest = rows.windows(2).find(is_grid).map(|pair| pair[0].cells.len());
    let widths = rows.iter().filter(|row| !row.is_wall()).map(|row| row.cells.len());
    surest.or(commonest(&Vec::from_iter(widths)))
}

/// Whether the first of `rows`, though as wide as the grid, cannot be part of it.
fn is_surely_a_title(rows: &[Row], has_edge_goal: bool) -> bool {
    let [line, next, ..] = rows else { return false };
    let is_spare = !has_edge_goal && gaps(&rows[1..]).len() == 1 && halves(&rows[1..]).is_some();
    is_spare && next.gap > 0
        || reads_as_words(rows)
            && (next.is_wall()
                || line.is_separated != next.is_separated
                || is_spare && line.is_separated)
}

/// The names in the first of `rows` whose pieces do not carry on into the second.
fn loose_names(rows: &[Row]) -> Vec<&str> {
    let [first, second, ..] = rows else { return Vec::new() };
    let carries_on =
        |index: usize| second.cells.get(index).map(Cell::name) == Some(first.cells[index].name());
    (0..first.cells.len())
        .filter(|&index| !carries_on(index))
        .filter_map(|index| first.cells[index].name())
        .collect()
}

/// Whether the first of `rows` looks more like `Easy`, `No.1` or `Level 3` than like pieces.
fn reads_as_words(rows: &[Row]) -> bool {
    let loose = loose_names(rows);
    let is_single = |name: &&&str| loose.iter().filter(|other| other == name).count() == 1;
    let singles: Vec<&str> = loose.iter().filter(is_single).copied().collect();
    let below = || names_in(&rows[1..]);
    let is_word = |name: &str| name.chars().filter(char::is_ascii_alphabetic).count() > 2;
    let has_lone_word = singles.iter().any(|name| is_word(name)) && !below().any(is_word);
    // People name neighbouring pieces A, B, C; a word's letters come in no such order.
    let letters: Vec<u32> =
        singles.concat().chars().filter(|c| c.is_alphabetic()).map(u32::from).collect();
    let is_spelled =
        letters.len() > 2 && letters.windows(2).any(|pair| pair[0].abs_diff(pair[1]) > 1);
    has_lone_word
        || is_spelled && !rows[0].is_separated
        || loose.len() > 2 && !singles.is_empty() && has_foreign_symbol(&loose, &rows[1..])
}

/// Whether `line` is nearly as wide as the rows of `grid`, and made of the same stuff.
fn is_a_mistyped_row(line: &Row, grid: &[Row]) -> bool {
    let symbols: Vec<String> = if grid[0].is_separated {
        line.cells.iter().map(|cell| cell.name().unwrap_or(".").to_owned()).collect()
    } else {
        line.text.chars().filter(|c| !c.is_whitespace()).map(String::from).collect()
    };
    let names: Vec<&str> =
        symbols.iter().map(String::as_str).filter(|name| !"._0#".contains(name)).collect();
    let known: HashSet<&str> = names_in(grid).collect();
    let has_marks_of_a_row = names.len() < symbols.len()
        || symbols.windows(2).any(|pair| pair[0] == pair[1])
        || names.iter().filter(|name| known.contains(*name)).count() * 2 >= names.len();
    !line.is_wall()
        && symbols.len().abs_diff(grid[0].cells.len()) <= 2
        && has_marks_of_a_row
        && !has_foreign_symbol(&names, grid)
}

/// Whether `names` use a sort of symbol, such as digits or lower case, that `grid` does not.
fn has_foreign_symbol(names: &[&str], grid: &[Row]) -> bool {
    let sort = |c: char| [c.is_uppercase(), c.is_lowercase(), c.is_numeric(), c.is_alphabetic()];
    let used: HashSet<_> = names_in(grid).flat_map(str::chars).map(sort).collect();
    names.concat().chars().any(|c| !used.contains(&sort(c)))
}

fn names_in(rows: &[Row]) -> impl Iterator<Item = &str> {
    rows.iter().flat_map(|row| &row.cells).filter_map(Cell::name)
}
