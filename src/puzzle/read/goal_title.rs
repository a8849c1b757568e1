//! Finds a title between the start and the goal, such as `Goal`.
//!
//! A goal shows only pieces of the start, so its title gives itself away by other names.

use super::cell::Cell;
use super::hints::Mark;
use super::lettering::{is_prose, is_word, lone, loose_names, names_in};
use super::row::{gaps, Row};
use std::collections::HashSet;

type Names<'a> = HashSet<&'a str>;

/// `rows` without the goal's title, if they have one. It stands under an empty line.
pub fn without_goal_title(rows: &[Row]) -> Option<Vec<Row>> {
    // Some files have an empty line under every row. Three lines are too few to tell.
    let usual_gap = if rows.len() > 3 { rows[1..].iter().map(|row| row.gap).min()? } else { 0 };
    for first in gaps(rows).into_iter().filter(|&index| rows[index].gap > usual_gap) {
        let (above, below) = rows.split_at(first);
        // Skip prose such as `Start`, whose letters are not piece names.
        let drawn = above.iter().filter(|row| row.is_spaced || !is_prose(row));
        let known = drawn.flat_map(|row| &row.cells).filter_map(Cell::name).collect();
        let is_title =
            |pair: &&[Row]| is_text(&pair[0], &pair[1], &known) || is_underline(&pair[0]);
        let length = below.windows(2).take_while(is_title).count();
        let (title, goal) = below.split_at(length);
        if is_goal(goal, &known, usual_gap)
            && title.iter().any(|line| is_no_slip(line, &goal[0], &known))
        {
            let mut rows = [above, goal].concat();
            rows[first].gap = title[0].gap;
            return Some(rows);
        }
    }
    None
}

/// Whether `line` has a name not in `known` in just one cell (so not a car), and is prose or has
/// no empty cell. Rush Hour's `o` does not count as empty here, since the word `goal` contains it.
fn is_text(line: &Row, next: &Row, known: &Names) -> bool {
    let is_dot = |cell: &Cell| cell.is_empty() && cell.mark != Mark::LetterO;
    lone(&loose_names(line, next)).iter().any(|name| !known.contains(name))
        && (is_prose(line) || !line.cells.iter().any(is_dot))
}

fn is_underline(line: &Row) -> bool {
    line.cells.iter().all(|cell| cell.mark == Mark::Piece)
        && line.text.chars().all(|c| "=-".contains(c))
}

/// Whether `rows` are one grid that shows pieces, all of them `known`.
fn is_goal(rows: &[Row], known: &Names, usual_gap: usize) -> bool {
    let shown = Names::from_iter(names_in(rows));
    !shown.is_empty() && shown.is_subset(known) && rows[1..].iter().all(|row| row.gap <= usual_gap)
}

/// Whether `line` is more than a mistyped row: it has several new names, or it is a word of
/// another width than the `next` row, as `END` may be.
fn is_no_slip(line: &Row, next: &Row, known: &Names) -> bool {
    let names = Names::from_iter(line.cells.iter().filter_map(Cell::name));
    names.difference(known).count() > 1
        || is_word(&line.text) && line.cells.len() != next.cells.len()
}
