//! Finds where the pieces must end up: from a goal grid, or by sending one piece to an edge.

use super::cell::Cell;
use super::grid::Grid;
use super::symbols::{area_where, find, location_of, symbols_in, Symbol};
use super::{Edge, Hints, Mark, Mistake, Note};
use crate::puzzle::{bits, Area, Direction, Kind, Puzzle};

/// The symbols of a goal grid, checked against those of the `start`. Its gates join the `board`.
pub fn read_goal(
    board: &mut Puzzle,
    grid: &Grid,
    start: &[Symbol],
    hints: &Hints,
) -> Result<Vec<Symbol>, Mistake> {
    let new_walls = area_where(grid, Cell::is_wall) & board.floor;
    if new_walls != 0 {
        return Err(Mistake::GoalWall(location_of(grid, new_walls)));
    }
    let goals = symbols_in(grid);
    // A piece with a goal may hide a gate at the start.
    let mut hidden: Area = 0;
    for goal in &goals {
        let (at, name) = (goal.at, goal.name.clone());
        let Some(start) = find(start, &name) else { return Err(Mistake::Stranger { at, name }) };
        let is_singles = hints.singles.contains(&name);
        if goal.area & !board.floor != 0 {
            return Err(Mistake::GoalOnWall { at, name });
        } else if is_singles && start.area.count_ones() != goal.area.count_ones() {
            return Err(Mistake::SomeSingles { at, name });
        } else if !is_singles && start.shape() != goal.shape() {
            return Err(Mistake::GoalShape { at, name });
        }
        hidden |= start.area;
    }
    if goals.is_empty() {
        return Err(Mistake::EmptyGoal { line: grid[0][0].at.line });
    }
    if let Some(name) = hints.car.clone().filter(|car| find(&goals, car).is_none()) {
        return Err(Mistake::CarNotInGoal { name });
    }
    let new_gates = area_where(grid, |cell| cell.mark == Mark::Gate) & !board.gates;
    if new_gates & !hidden != 0 {
        return Err(Mistake::GoalGate(location_of(grid, new_gates & !hidden)));
    }
    board.gates |= new_gates;
    Ok(goals)
}

/// The piece that must leave, where it must end up.
pub fn edge_goal(
    board: &Puzzle,
    pieces: &[Symbol],
    hints: &Hints,
    notes: &mut Vec<Note>,
) -> Result<Symbol, Mistake> {
    let edge = hints.goal.or(hints.is_rush_hour().then_some(Edge::Right)).ok_or(Mistake::NoGoal)?;
    let piece = match (&hints.car, hints.goal) {
        (Some(name), _) => find(pieces, name).ok_or(Mistake::NoCar)?,
        (None, None) => find(pieces, "X").or(find(pieces, "A")).ok_or(Mistake::NoCar)?,
        (None, Some(_)) => largest(board, pieces)?,
    };
    let (at, name) = (piece.at, piece.name.clone());
    if !hints.is_rush_hour() || hints.car.is_none() && hints.goal.is_some() {
        notes.extend(hints.is_rush_hour().then(|| Note::LargestLeaves { name: name.clone() }));
        let area = at_edge(board, piece.area, edge, false);
        return Ok(Symbol { area: area.ok_or(Mistake::NoMiddle { name })?, ..piece.clone() });
    }
    let lies_across = piece.shape() & 0b10 != 0;
    let area = at_edge(board, piece.area, edge, true)
        .filter(|_| lies_across == matches!(edge, Edge::Left | Edge::Right))
        .ok_or(Mistake::NoWayOut { at, name: name.clone() })?;
    if let Some(doubt) = doubt(board, piece, area, hints).filter(|_| hints.goal.is_none()) {
        notes.push(Note::RightExit { name, doubt });
    }
    Ok(Symbol { area, ..piece.clone() })
}

fn largest<'a>(board: &Puzzle, pieces: &'a [Symbol]) -> Result<&'a Symbol, Mistake> {
    let most = pieces.iter().map(|piece| piece.area.count_ones()).max();
    let mut largest = pieces.iter().filter(|piece| Some(piece.area.count_ones()) == most);
    let piece = largest.next().ok_or(Mistake::NoPieceToSend)?;
    let kind = Kind { shape: piece.shape(), pieces: Vec::new(), goal: 1 << piece.anchor() };
    if Direction::ALL.iter().all(|&way| board.step(&kind, piece.anchor(), way).is_none()) {
        return Err(Mistake::CannotMove { at: piece.at, name: piece.name.clone() });
    }
    let tie = largest.next().map(|next| [piece.name.clone(), next.name.clone()]);
    tie.map_or(Ok(piece), |names| Err(Mistake::NoLargest(names)))
}

/// Why `car` may not be meant to drive right, to `goal`. None of these holds on the game's own cards.
fn doubt(board: &Puzzle, car: &Symbol, goal: Area, hints: &Hints) -> Option<&'static str> {
    let (width, height) = (board.size.width, board.size.height);
    let row = |y| (0..width).map(|x| board.cell(x, y)).sum::<Area>();
    let left = (0..height).map(|y| board.cell(0, y)).sum();
    let has_one_gap = |side: &Area| side.count_ones() > 2 && (side & board.floor).count_ones() == 1;
    if [left, row(0), row(height - 1)].iter().any(has_one_gap) {
        Some("another edge has a gap in its wall")
    } else if car.area == goal {
        Some("it is there already")
    } else if hints.car.is_none() && car.area & row((height - 1) / 2) == 0 {
        Some("it is not in the exit's usual row")
    } else {
        None
    }
}

/// `area` against `edge`, in its own lane or else exactly in the middle, if it can stand there.
fn at_edge(board: &Puzzle, area: Area, edge: Edge, keeps_lane: bool) -> Option<Area> {
    let stride = board.stride();
    let columns = || bits(area).map(|bit| bit as usize % stride);
    let (left, right) = (columns().min()?, board.size.width - 1 - columns().max()?);
    let top = area.trailing_zeros() as usize / stride;
    let bottom = board.size.height - 1 - area.ilog2() as usize / stride;
    // Of the free cells on either side, how many come first.
    let along = |before: usize, after: usize| match keeps_lane {
        true => Some(before),
        false => (before + after).is_multiple_of(2).then_some((before + after) / 2),
    };
    let (x, y) = match edge {
        Edge::Top => (along(left, right)?, 0),
        Edge::Bottom => (along(left, right)?, top + bottom),
        Edge::Left => (0, along(top, bottom)?),
        Edge::Right => (left + right, along(top, bottom)?),
    };
    Some(area >> (top * stride + left) << (y * stride + x)).filter(|goal| goal & !board.floor == 0)
}
