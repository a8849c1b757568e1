//! Sorts a puzzle file's rows into a title, a start grid and a goal grid.

use super::mistake::Mistake;
use super::rows::{gaps, halves, Cell, Mark, Row};
use super::title::{may_be_a_title, title_length};
use crate::text::commonest;
use std::ops::Range;

const MOST_CELLS: usize = 10_000;

/// Rows of equally many cells.
pub type Grid = Vec<Vec<Cell>>;

/// The parts of a file. The grids are equally large, and have lost their outer walls.
pub struct Grids {
    pub title: Option<String>,
    pub start: Grid,
    pub goal: Option<Grid>,
}

pub fn find_grids(mut rows: Vec<Row>, has_edge_goal: bool) -> Result<Grids, Mistake> {
    // Far more cells than any board has are refused before they are pored over.
    if rows.iter().map(|row| row.cells.len()).sum::<usize>() > MOST_CELLS {
        return Err(Mistake::TooMuchText(MOST_CELLS));
    }
    let title = rows.drain(..title_length(&rows, has_edge_goal)?);
    let title: Vec<String> = title.map(|row| row.text).collect();
    let goal_rows = match (goal_start(&rows), has_edge_goal) {
        (Ok(Some(first)), false) => Some(rows.split_off(first)),
        (Err(mistake), false) => return Err(mistake),
        (Ok(Some(first)), true) if is_widest_gap(&rows, first) && first * 2 == rows.len() => {
            return Err(Mistake::TwoGoals(rows[first].place().line));
        }
        (_, true) if may_be_a_title(&rows) => {
            return Err(Mistake::TitleOrRow(rows[0].place().line))
        }
        _ => None,
    };
    let start = rectangle(rows)?;
    let inside = inside_walls(&start).ok_or(Mistake::NoGrid)?;
    let goal = goal_rows.map(|rows| align_goal(&start, &inside, rectangle(rows)?)).transpose()?;
    let title = (!title.is_empty()).then(|| title.join(" "));
    Ok(Grids { title, start: crop(&start, &inside), goal })
}

fn is_widest_gap(rows: &[Row], index: usize) -> bool {
    gaps(rows).iter().all(|&other| other == index || rows[other].gap < rows[index].gap)
}

/// The first row of the goal grid. Among several empty lines, only the middle one can mark it.
fn goal_start(rows: &[Row]) -> Result<Option<usize>, Mistake> {
    match gaps(rows)[..] {
        [] => Ok(None),
        [only] => Ok(Some(only)),
        [_, third, ..] => {
            halves(rows).map(Some).ok_or(Mistake::ThirdGrid(rows[third].place().line))
        }
    }
}

fn rectangle(mut rows: Vec<Row>) -> Result<Grid, Mistake> {
    if let Some(place) = rows.iter().find_map(|row| row.blank) {
        return Err(Mistake::BlankCell(place));
    }
    let widths = rows.iter().rev().filter(|row| !row.is_wall()).map(|row| row.cells.len());
    let width = commonest(&Vec::from_iter(widths)).ok_or(Mistake::NoGrid)?;
    for row in &mut rows {
        if row.is_wall() {
            // A border drawn solid above spaced cells has more marks than they have cells.
            row.cells.resize(width, row.cells[0].clone());
        } else if row.cells.len() != width {
            return Err(row.ragged(width));
        }
    }
    Ok(rows.into_iter().map(|row| row.cells).collect())
}

/// Columns and rows.
type Window = (Range<usize>, Range<usize>);

/// What remains of `grid` without the lines of wall around it.
fn inside_walls(grid: &Grid) -> Option<Window> {
    let is_open = |x: usize, y: usize| grid[y][x].mark != Mark::Wall;
    let (width, height) = size_of(grid);
    let span = |open: Vec<usize>| Some(*open.first()?..open.last()? + 1);
    let columns = span((0..width).filter(|&x| (0..height).any(|y| is_open(x, y))).collect())?;
    let rows = span((0..height).filter(|&y| (0..width).any(|x| is_open(x, y))).collect())?;
    Some((columns, rows))
}

fn crop(grid: &Grid, (columns, rows): &Window) -> Grid {
    grid[rows.clone()].iter().map(|row| row[columns.clone()].to_vec()).collect()
}

pub fn size_of(grid: &Grid) -> (usize, usize) {
    (grid[0].len(), grid.len())
}

/// The part of `goal` that lies over the start grid's `inside`. Either may lack the border.
fn align_goal(start: &Grid, inside: &Window, goal: Grid) -> Result<Grid, Mistake> {
    let (start_size, goal_size) = (size_of(start), size_of(&goal));
    if start_size == goal_size {
        for (cell, under) in goal.iter().flatten().zip(start.iter().flatten()) {
            if let (Some(name), Mark::Wall) = (cell.name(), &under.mark) {
                return Err(Mistake::GoalOnWall { place: cell.place, name: name.to_owned() });
            }
        }
        return Ok(crop(&goal, inside));
    }
    match inside_walls(&goal).map(|window| crop(&goal, &window)) {
        Some(goal) if size_of(&goal) == (inside.0.len(), inside.1.len()) => Ok(goal),
        _ if start_size == (goal_size.0, goal_size.1 + 1) => {
            Err(Mistake::TitleOrRow(start[0][0].place.line))
        }
        _ => Err(Mistake::GoalSize { place: goal[0][0].place, start: start_size, goal: goal_size }),
    }
}
