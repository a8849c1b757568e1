//! Sorts a puzzle file's rows into a title, a start grid and a goal grid.

use super::blanks::hidden_blank;
use super::grid::{align_goal, crop, inside_walls, rectangle, Grid, LINE_BOARD};
use super::lost_rows::check_title;
use super::mistake::Mistake;
use super::row::{gaps, middle_gap, Row};
use super::settings::File;
use super::title::{grid_width, title_length};
use super::Hints;

/// The parts of a file. The grids are equally large, and have lost their outer walls.
pub struct Parts {
    /// The lines above the start.
    pub title: Vec<String>,
    pub start: Grid,
    pub goal: Option<Grid>,
    /// Whether something stands between the cells of the start.
    pub is_spaced: bool,
}

pub fn find_parts(File { rows, hints, last_setting }: &File) -> Result<Parts, Mistake> {
    let width = match rows.last() {
        Some(last) if hints.is_rush_hour() && last.cells.len() == LINE_BOARD => LINE_BOARD,
        _ => grid_width(rows).ok_or(Mistake::NoGrid)?,
    };
    let has_goal_grid = hints.goal.is_none() && (!hints.is_rush_hour() || is_divided(rows, width));
    let (title, rows) = rows.split_at(title_length(rows, width, has_goal_grid)?);
    if let Some(line) = last_setting.filter(|&line| line > rows[0].place().line) {
        return Err(Mistake::LateSetting { line });
    }
    // A goal grid of the start's height vouches that no row was lost.
    if !has_goal_grid || middle_gap(rows).is_none() {
        check_title(title, rows, width, hints)?;
    }
    let (start_rows, goal_rows) = rows.split_at(start_height(rows, has_goal_grid)?);
    let start = rectangle(start_rows, hints)?;
    if let Some(place) = hidden_blank(rows, start_rows.len()) {
        return Err(Mistake::BlankCell(place));
    }
    check_symbols_are_used(rows, hints)?;
    let inside = inside_walls(&start).ok_or(Mistake::NoGrid)?;
    let goal = match goal_rows {
        [] => None,
        _ => Some(align_goal(&start, &inside, goal_rows, hints)?),
    };
    Ok(Parts {
        title: title.iter().map(|row| row.text.clone()).collect(),
        start: crop(&start, &inside),
        goal,
        is_spaced: start_rows.iter().any(|row| row.is_spaced),
    })
}

/// Where a goal grid is optional: whether an empty line divides the grid's rows into two.
fn is_divided(rows: &[Row], width: usize) -> bool {
    let rows = &rows[rows.iter().position(|row| row.cells.len() == width).unwrap_or(0)..];
    // What lies under the first line says nothing, since that may be a title.
    let gaps: Vec<usize> = rows.iter().skip(2).map(|row| row.gap).collect();
    match rows {
        [_, second] => second.gap > 0,
        [_, _, third] => third.gap > 0,
        _ => gaps.iter().min() != gaps.iter().max(),
    }
}

/// How many of `rows` are the start. Of several empty lines, only the middle one can end it.
fn start_height(rows: &[Row], has_goal_grid: bool) -> Result<usize, Mistake> {
    let gaps = gaps(rows);
    if !has_goal_grid {
        let is_widest = |&middle: &usize| {
            gaps.iter().all(|&other| other == middle || rows[other].gap < rows[middle].gap)
        };
        return match middle_gap(rows).filter(is_widest) {
            Some(middle) => Err(Mistake::TwoGoals { line: rows[middle].place().line }),
            None => Ok(rows.len()),
        };
    }
    match gaps[..] {
        [] => Ok(rows.len()),
        [only] => Ok(only),
        [_, third, ..] => {
            middle_gap(rows).ok_or(Mistake::ThirdGrid { line: rows[third].place().line })
        }
    }
}

fn check_symbols_are_used(rows: &[Row], hints: &Hints) -> Result<(), Mistake> {
    let is_unused = |symbol: &&String| {
        rows.iter().flat_map(|row| &row.cells).all(|cell| cell.symbol != **symbol)
    };
    if let Some(wall) = hints.walls.iter().find(is_unused) {
        return Err(Mistake::Unused { symbol: wall.clone(), meant_for: "walls" });
    }
    match hints.gate.iter().find(is_unused) {
        Some(gate) => Err(Mistake::Unused { symbol: gate.clone(), meant_for: "gates" }),
        None => Ok(()),
    }
}
