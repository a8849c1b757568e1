//! Finds a Rush Hour board that is written on one line, row after row.

use super::cell::Cell;
use super::grid::Grid;
use super::hints::Hints;
use super::mistake::Mistake;
use super::row::Row;
use std::collections::HashMap;

/// The first of `lines` that holds a whole board, if the file ends in one.
pub fn first_board(lines: &[Row]) -> Result<Option<usize>, Mistake> {
    let length = lines.last().map_or(0, |last| last.cells.len());
    let is_rule = |line: &Row| line.cells.iter().all(|cell| cell.symbol == line.cells[0].symbol);
    let is_board =
        |line: &Row| line.cells.len() == length && !is_rule(line) || shows_upright_car(line);
    let Some(first) = lines.iter().position(is_board) else { return Ok(None) };
    let boards = &lines[first..];
    let is_start_and_goal = matches!(boards, [_] | [_, Row { gap: 1.., .. }]);
    if !boards.iter().any(|line| line.cells.len() == length && shows_upright_car(line)) {
        // With no upright car, it may be a single lane, unless it is about as long as 6x6.
        return Ok((is_start_and_goal && length.abs_diff(36) <= 6).then_some(first));
    }
    if !is_start_and_goal {
        return Err(Mistake::OnePerLine { line: boards[0].at().line });
    }
    Ok(Some(first))
}

/// The square that `line` spells.
pub fn fold(line: Grid) -> Result<Grid, Mistake> {
    let cells = line.concat();
    let side = cells.len().isqrt();
    if side * side != cells.len() {
        return Err(Mistake::NoSquare { line: cells[0].at.line, cells: cells.len() });
    }
    Ok(cells.chunks(side).map(Vec::from).collect())
}

/// `row` without the counts that Michael Fogleman's database puts around a board, as in
/// `07 oEooII... 1234`.
pub fn without_numbers(row: Row, hints: &Hints) -> Row {
    let is_number = |cell: &&Cell| cell.symbol.chars().all(|c| c.is_ascii_digit());
    match Vec::from_iter(row.cells.iter().filter(|cell| !is_number(cell)))[..] {
        [board] if hints.is_rush_hour() && board.symbol.chars().count() >= 16 => {
            let bare = " ".repeat(board.at.column - 1) + &board.symbol;
            let line = Row::read(&bare, &bare, board.at.line, hints).expect("it has cells");
            Row { text: row.text, ..line }
        }
        _ => row,
    }
}

/// Whether a name comes back later in `line`, as `B` does in `..BAAB...`. No single row of cars
/// shows that. A line of words does, but is told apart by its letters that occur only once.
fn shows_upright_car(line: &Row) -> bool {
    let mut counts: HashMap<&str, usize> = HashMap::new();
    line.cells.iter().filter_map(Cell::name).for_each(|name| *counts.entry(name).or_default() += 1);
    let stretches = line.cells.chunk_by(|one, next| one.symbol == next.symbol);
    line.cells.len() >= 9
        && line.has_empty_cell()
        && stretches.filter_map(|stretch| stretch[0].name()).count() > counts.len()
        && counts.values().filter(|&&count| count == 1).count() <= 1
}
