//! Makes a rectangle of rows, and trims its outer walls.

use super::cell::Cell;
use super::mistake::Mistake;
use super::row::Row;
use super::spaces::blank_in_ragged;
use crate::size::Size;
use crate::text::commonest;

/// Rows of equally many cells.
pub type Grid = Vec<Vec<Cell>>;

pub fn rectangle(rows: &[Row]) -> Result<Grid, Mistake> {
    if let Some(at) = rows.iter().find_map(|row| row.missing_cell) {
        return Err(Mistake::BlankCell(at));
    }
    let widths = rows.iter().rev().filter(|row| !row.is_wall()).map(|row| row.cells.len());
    let width = commonest(&Vec::from_iter(widths)).ok_or(Mistake::NoGrid)?;
    let mut grid = Vec::new();
    for (y, row) in rows.iter().enumerate() {
        if row.cells.len() == width {
            grid.push(row.cells.clone());
        } else if row.is_wall() && (!row.is_spaced || y == 0 || y + 1 == rows.len()) {
            // A border drawn solid above spaced cells has more marks than they have cells.
            grid.push(vec![row.cells[0].clone(); width]);
        } else {
            return Err(blank_in_ragged(rows, width).map_or(row.ragged(width), Mistake::BlankCell));
        }
    }
    Ok(grid)
}

/// `grid` without the lines of wall around it.
pub fn trim(grid: &Grid) -> Result<Grid, Mistake> {
    crop(grid, grid).ok_or(Mistake::NoGrid)
}

/// The part of the `goal` that lies over the trimmed `start`. Either may lack the border.
pub fn align_goal(start: &Grid, goal: &Grid, goal_rows: &[Row]) -> Result<Grid, Mistake> {
    let (start_size, goal_size) = (size_of(start), size_of(goal));
    if start_size == goal_size {
        for (cell, under) in goal.iter().flatten().zip(start.iter().flatten()) {
            if let Some(name) = cell.name().filter(|_| under.is_wall()) {
                return Err(Mistake::GoalOnWall { at: cell.at, name: name.to_owned() });
            }
        }
        crop(goal, start).ok_or(Mistake::NoGrid)
    } else if size_of(&trim(goal)?) == size_of(&trim(start)?) {
        trim(goal)
    } else if start_size == Size::new(goal_size.width, goal_size.height + 1) {
        Err(Mistake::GoalLacksRow { line: start[0][0].at.line })
    } else {
        let at = goal[0][0].at;
        let other_size = Mistake::GoalSize { at, start: start_size, goal: goal_size };
        Err(blank_in_ragged(goal_rows, start_size.width).map_or(other_size, Mistake::BlankCell))
    }
}

pub fn size_of(grid: &Grid) -> Size {
    Size::new(grid[0].len(), grid.len())
}

/// The part of `grid` that lies inside the outer walls of `walled`, which is as large.
fn crop(grid: &Grid, walled: &Grid) -> Option<Grid> {
    let is_open_column = |&x: &usize| !walled.iter().all(|row| row[x].is_wall());
    let is_open_row = |&y: &usize| !walled[y].iter().all(Cell::is_wall);
    let Size { width, height } = size_of(walled);
    let columns = (0..width).find(is_open_column)?..=(0..width).rfind(is_open_column)?;
    let rows = (0..height).find(is_open_row)?..=(0..height).rfind(is_open_row)?;
    Some(grid[rows].iter().map(|row| row[columns.clone()].to_vec()).collect())
}
