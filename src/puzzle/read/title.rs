//! Tells a title from the grid, by the rules under "Titles" in `docs/puzzles.md`.
//! The examples here stand above `AXXB`, unless they say otherwise.

use super::cell::Cell;
use super::row::{gaps, middle_gap, Row};
use super::Mistake;
use crate::text::commonest;
use std::collections::HashSet;

/// The width of the first two lines that belong together, or else of most lines.
pub fn grid_width(rows: &[Row]) -> Option<usize> {
    let rows: Vec<&Row> = rows.iter().filter(|row| !row.is_wall()).collect();
    let widths: Vec<usize> = rows.iter().map(|row| row.cells.len()).collect();
    let first = rows.windows(2).position(|pair| belong_together(pair[0], pair[1]));
    first.map(|index| widths[index]).or(commonest(&widths))
}

/// Whether two lines touch, are equally wide, and show an empty cell or, as `AXXB` twice does,
/// two names that carry on downwards.
fn belong_together(upper: &Row, lower: &Row) -> bool {
    let carried = upper.cells.len() - loose_names(upper, lower).len();
    let is_drawn =
        carried >= 2 && (!upper.is_spaced || upper.cells.last().is_some_and(Cell::is_wall));
    lower.at().line == upper.at().line + 1
        && upper.cells.len() == lower.cells.len()
        && (upper.has_empty_cell() || lower.has_empty_cell() || is_drawn && !is_prose(upper))
}

/// How many lines lie above a grid that is `width` cells wide.
pub fn title_length(rows: &[Row], width: usize, has_goal_grid: bool) -> Result<usize, Mistake> {
    for (index, line) in rows.iter().enumerate() {
        // `WORLD` has another width, so it is a title.
        if line.is_wall() || line.cells.len() != width {
            continue;
        }
        let top = index - rows[..index].iter().rev().take_while(|row| row.is_wall()).count();
        let is_counted = has_goal_grid && is_two_equal_grids(&rows[top..]);
        let below = &rows[index + 1..];
        if is_counted || below.is_empty() || !is_title(line, below, has_goal_grid)? {
            return Ok(top);
        }
    }
    Err(Mistake::NoGrid)
}

/// Whether `line`, though as wide as the `rest`, is a title.
fn is_title(line: &Row, rest: &[Row], has_goal_grid: bool) -> Result<bool, Mistake> {
    let below = past_sentences(rest);
    let (next, is_odd) = (&below[0], stands_out(line, below));
    if next.is_wall() && below.len() > 1 && (is_odd || !line.has_empty_cell()) {
        // `Donkey` above `######`.
        Ok(true)
    } else if has_goal_grid && is_two_equal_grids(below) {
        // `Easy`, or `DEMO` and an empty line, where the goal has no row for it.
        Ok(is_odd || next.gap > 0)
    } else if !has_goal_grid && next.gap > 0 && below.len() > 1 && gaps(below).is_empty() {
        // `DEMO` and an empty line. Under `AEEB`, an empty line is a slip.
        Ok(is_odd || loose_names(line, next).len() == line.cells.len())
    } else if is_odd && line.is_spaced != next.is_spaced && (has_goal_grid || is_prose(line)) {
        // `My own hard puzzle`, or `Easy` above `A X X B`.
        Ok(true)
    } else if !has_goal_grid && stands_out(line, rest) {
        // `Easy` could be four pieces.
        Err(Mistake::TitleOrRow { line: line.at().line })
    } else {
        Ok(false)
    }
}

/// Whether the first of `rows`, though a sound row, reads as a word or a rule: `DEMO`, `====`.
pub fn may_be_title(rows: &[Row]) -> bool {
    let [line, next, ..] = rows else { return false };
    let loose = loose_names(line, next);
    let is_rule = loose.len() == line.cells.len() && has_foreign_symbol(&loose, &rows[1..]);
    is_rule || !line.has_empty_cell() && is_word(&loose.concat()) && !lone(&loose).is_empty()
}

/// Whether `line` is unlike the rows `below` it: by a word, as in `My own hard puzzle`; by its
/// symbols, as in `No.1`; or by running together, as `DEMO` does above `A X X B`.
fn stands_out(line: &Row, below: &[Row]) -> bool {
    let loose = loose_names(line, &below[0]);
    let is_unlike = has_foreign_symbol(&loose, below) || !line.is_spaced && below[0].is_spaced;
    let has_word = lone(&loose).into_iter().any(is_word) && !names_in(below).any(is_word);
    has_word || is_unlike && loose.len() >= 3 && !lone(&loose).is_empty()
}

/// Whether `line` is words, as in `by Jim Lewis`, or one capitalised word, as in `Easy`.
pub fn is_prose(line: &Row) -> bool {
    if line.is_spaced {
        return !line.has_empty_cell() && line.cells.iter().any(|cell| is_word(&cell.symbol));
    }
    let letters: Vec<char> = line.text.chars().filter(|c| c.is_alphabetic()).collect();
    line.text.starts_with(char::is_uppercase)
        && letters.len() > 1
        && letters[1..].iter().all(|c| c.is_lowercase())
}

/// Whether `text` holds three different letters.
fn is_word(text: &str) -> bool {
    HashSet::<char>::from_iter(text.chars().filter(|c| c.is_alphabetic())).len() >= 3
}

/// Whether `names` use a sort of symbol, such as digits or lower case, that `grid` does not.
pub fn has_foreign_symbol(names: &[&str], grid: &[Row]) -> bool {
    let sort = |c: char| [c.is_uppercase(), c.is_lowercase(), c.is_numeric(), c.is_alphabetic()];
    let used: HashSet<_> = names_in(grid).flat_map(str::chars).map(sort).collect();
    names.concat().chars().any(|c| !used.contains(&sort(c)))
}

fn is_two_equal_grids(rows: &[Row]) -> bool {
    gaps(rows).len() == 1 && middle_gap(rows).is_some()
}

/// `rows` without lines such as `by Jim Lewis` at their top, unless words name the pieces.
fn past_sentences(rows: &[Row]) -> &[Row] {
    match rows.iter().position(|row| !(row.is_spaced && is_prose(row))) {
        Some(first) if !names_in(&rows[first..]).any(is_word) => &rows[first..],
        _ => rows,
    }
}

/// The names in `line` that do not carry on into the `next` row: `E`, `E` and `F` of `AEEF`.
fn loose_names<'a>(line: &'a Row, next: &Row) -> Vec<&'a str> {
    let is_loose = |&x: &usize| next.cells.get(x).is_none_or(|c| c.symbol != line.cells[x].symbol);
    (0..line.cells.len()).filter(is_loose).filter_map(|x| line.cells[x].name()).collect()
}

/// The `names` that occur once.
fn lone<'a>(names: &[&'a str]) -> Vec<&'a str> {
    let is_lone = |name: &&str| names.iter().filter(|other| *other == name).count() == 1;
    names.iter().copied().filter(is_lone).collect()
}

pub fn names_in(rows: &[Row]) -> impl Iterator<Item = &str> {
    rows.iter().flat_map(|row| &row.cells).filter_map(Cell::name)
}
