//! Makes a rectangle of rows, and trims its outer walls.

use super::blanks::blank_in_ragged;
use super::cell::Cell;
use super::mistake::Mistake;
use super::row::Row;
use super::Hints;
use crate::size::Size;
use crate::text::commonest;
use std::ops::Range;

/// The side of a Rush Hour board that is written on one line.
const LINE_BOARD_SIDE: usize = 6;

/// The cells in such a line.
pub const LINE_BOARD: usize = LINE_BOARD_SIDE * LINE_BOARD_SIDE;

/// Rows of equally many cells.
pub type Grid = Vec<Vec<Cell>>;

/// A part of a grid.
pub struct Window {
    columns: Range<usize>,
    rows: Range<usize>,
}

pub fn rectangle(rows: &[Row], hints: &Hints) -> Result<Grid, Mistake> {
    if let Some(place) = rows.iter().find_map(|row| row.missing_cell) {
        return Err(Mistake::BlankCell(place));
    }
    let widths = rows.iter().rev().filter(|row| !row.is_wall()).map(|row| row.cells.len());
    let width = commonest(&Vec::from_iter(widths)).ok_or(Mistake::NoGrid)?;
    if hints.is_rush_hour() && rows.len() == 1 && width.abs_diff(LINE_BOARD) <= LINE_BOARD_SIDE {
        if width != LINE_BOARD {
            return Err(Mistake::LineBoardLength { line: rows[0].place().line, cells: width });
        }
        return Ok(rows[0].cells.chunks(LINE_BOARD_SIDE).map(Vec::from).collect());
    }
    let mut grid = Vec::new();
    for row in rows {
        if row.cells.len() == width {
            grid.push(row.cells.clone());
        } else if row.is_wall() {
            // A border drawn solid above spaced cells has more marks than they have cells.
            grid.push(vec![row.cells[0].clone(); width]);
        } else {
            return Err(blank_in_ragged(rows, width).map_or(row.ragged(width), Mistake::BlankCell));
        }
    }
    Ok(grid)
}

/// What remains of `grid` without the lines of wall around it.
pub fn inside_walls(grid: &Grid) -> Option<Window> {
    let is_open_column = |&x: &usize| !grid.iter().all(|row| row[x].is_wall());
    let is_open_row = |&y: &usize| !grid[y].iter().all(Cell::is_wall);
    let Size { width, height } = size_of(grid);
    Some(Window {
        columns: (0..width).find(is_open_column)?..(0..width).rfind(is_open_column)? + 1,
        rows: (0..height).find(is_open_row)?..(0..height).rfind(is_open_row)? + 1,
    })
}

pub fn crop(grid: &Grid, window: &Window) -> Grid {
    grid[window.rows.clone()].iter().map(|row| row[window.columns.clone()].to_vec()).collect()
}

pub fn size_of(grid: &Grid) -> Size {
    Size::new(grid[0].len(), grid.len())
}

/// The part of the goal that lies over the start grid's `inside`. Either may lack the border.
pub fn align_goal(
    start: &Grid,
    inside: &Window,
    rows: &[Row],
    hints: &Hints,
) -> Result<Grid, Mistake> {
    let goal = rectangle(rows, hints)?;
    let (start_size, goal_size) = (size_of(start), size_of(&goal));
    if start_size == goal_size {
        for (cell, under) in goal.iter().flatten().zip(start.iter().flatten()) {
            if let Some(name) = cell.name().filter(|_| under.is_wall()) {
                return Err(Mistake::GoalOnWall { place: cell.place, name: name.to_owned() });
            }
        }
        return Ok(crop(&goal, inside));
    }
    let trimmed = crop(&goal, &inside_walls(&goal).ok_or(Mistake::NoGrid)?);
    if size_of(&trimmed) == Size::new(inside.columns.len(), inside.rows.len()) {
        Ok(trimmed)
    } else if start_size == Size::new(goal_size.width, goal_size.height + 1) {
        Err(Mistake::TitleOrRow { line: start[0][0].place.line })
    } else {
        let place = goal[0][0].place;
        let other_size = Mistake::GoalSize { place, start: start_size, goal: goal_size };
        Err(blank_in_ragged(rows, start_size.width).map_or(other_size, Mistake::BlankCell))
    }
}
