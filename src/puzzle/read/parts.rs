//! Sorts a puzzle file's rows into a title, a start grid and a goal grid.

use super::exit::Border;
use super::grid::{align_goal, rectangle, trim, Grid};
use super::hints::Hints;
use super::lettering::is_prose;
use super::mistake::Mistake;
use super::one_line::{first_board, fold};
use super::row::{gaps, middle_gap, Row};
use super::settings::PuzzleFile;
use super::spaces::{blank_in_wall, hidden_blank};
use super::title::{check_is_text, grid_width, title_length};

/// The parts of a file. The grids are equally large, and have lost their outer walls.
pub struct Parts {
    /// The lines above the start.
    pub title: Vec<Row>,
    pub start: Grid,
    pub goal: Option<Grid>,
    /// The outer walls that the start had.
    pub border: Border,
    /// Whether something stands between the cells of the start.
    pub is_spaced: bool,
}

/// Sorts `rows`, which are the `file`'s own or those left without the goal's title.
pub fn find_parts(rows: &[Row], file: &PuzzleFile) -> Result<Parts, Mistake> {
    let PuzzleFile { hints, settings, .. } = file;
    let one_line = if hints.is_rush_hour() { first_board(rows)? } else { None };
    let width = grid_width(&rows[one_line.unwrap_or(0)..]).ok_or(Mistake::NoGrid)?;
    let has_goal_grid = hints.goal.is_none()
        && (!hints.is_rush_hour() || one_line.is_some() || is_divided(rows, width));
    let top = one_line.map_or_else(|| title_length(rows, width, has_goal_grid, hints), Ok)?;
    let (title, rows) = rows.split_at(top);
    if let Some(&line) = settings.last().filter(|&&line| line > rows[0].at().line) {
        return Err(Mistake::LateSetting { line });
    }
    if one_line.is_some() && rows.len() == 1 && rows[0].gap == 0 {
        // What is drawn just above a board on one line may be a part of it.
        let drawn = title.last().filter(|line| line.has_empty_cell() && !is_prose(line));
        drawn.map_or(Ok(()), |line| check_is_text(line, rows, hints))?;
    }

    let (start_rows, goal_rows) = rows.split_at(start_height(rows, has_goal_grid)?);
    let grid_of = |rows| rectangle(rows).and_then(if one_line.is_some() { fold } else { Ok });
    let start = grid_of(start_rows)?;
    if let Some(at) = hidden_blank(rows, start_rows.len()).filter(|_| one_line.is_none()) {
        return Err(Mistake::BlankCell(at));
    }
    if let Some(at) = blank_in_wall(rows, width).filter(|_| goal_rows.is_empty()) {
        return Err(Mistake::BlankCell(at));
    }
    let may_be_square = start.len() == 1 && width >= 9 && width.isqrt().pow(2) == width;
    if hints.is_rush_hour() && may_be_square && goal_rows.is_empty() {
        return Err(Mistake::LaneOrSquare { line: rows[0].at().line });
    }
    let goal = (!goal_rows.is_empty()).then(|| grid_of(goal_rows)).transpose()?;
    check_declared(&start, goal.as_ref(), hints)?;
    Ok(Parts {
        title: title.to_vec(),
        start: trim(&start)?,
        goal: goal.map(|goal| align_goal(&start, &goal, goal_rows)).transpose()?,
        border: Border::of(&start),
        is_spaced: start_rows.iter().any(|row| row.is_spaced),
    })
}

/// Whether an empty line divides the rows into two grids. In Rush Hour, only this tells whether
/// there is a goal grid.
fn is_divided(rows: &[Row], width: usize) -> bool {
    let rows = &rows[rows.iter().position(|row| row.cells.len() == width).unwrap_or(0)..];
    // An empty line under the first line does not count, since that line may be a title.
    let gaps = rows.iter().skip(2).map(|row| row.gap);
    match rows {
        [_, last] | [_, _, last] => last.gap > 0,
        _ => gaps.clone().min() != gaps.max(),
    }
}

/// How many of `rows` are the start. Of several empty lines, only the middle one can end it.
fn start_height(rows: &[Row], has_goal_grid: bool) -> Result<usize, Mistake> {
    let gaps = gaps(rows);
    let is_widest = |at: usize| gaps.iter().all(|&gap| gap == at || rows[gap].gap < rows[at].gap);
    match (has_goal_grid, middle_gap(rows), &gaps[..]) {
        (true, Some(height), _) | (true, None, &[height]) => Ok(height),
        (true, None, &[_, third, ..]) => Err(Mistake::ThirdGrid { line: rows[third].at().line }),
        (false, Some(middle), _) if is_widest(middle) => {
            Err(Mistake::TwoGoals { line: rows[middle].at().line })
        }
        _ => Ok(rows.len()),
    }
}

/// Refuses a symbol in the `hints` that is not on the board, or that has two meanings.
fn check_declared(start: &Grid, goal: Option<&Grid>, hints: &Hints) -> Result<(), Mistake> {
    for (symbol, mark) in hints.declared() {
        let mut cells = start.iter().chain(goal.into_iter().flatten()).flatten();
        let symbol = symbol.clone();
        match cells.find(|cell| cell.symbol == symbol) {
            None => return Err(Mistake::Unused { symbol, mark }),
            Some(cell) if cell.mark == mark => {}
            Some(cell) => return Err(Mistake::TwoMeanings { symbol, marks: [cell.mark, mark] }),
        }
    }
    Ok(())
}
