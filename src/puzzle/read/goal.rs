//! Finds where the pieces must end up: from a goal grid, an edge, or the rules of Rush Hour.

use super::cell::{Cell, Mark};
use super::grid::Grid;
use super::mistake::Mistake;
use super::symbols::{area_where, find, place_of, symbols_in, Symbol};
use super::{Edge, Hints};
use crate::puzzle::{bits, Area, Direction, Kind, Puzzle};
use crate::size::Size;

/// The symbols of a goal grid, checked against those of the `start`.
pub fn read_goal(
    board: &Puzzle,
    grid: &Grid,
    start: &[Symbol],
    hints: &Hints,
) -> Result<Vec<Symbol>, Mistake> {
    let new_walls = area_where(board, grid, Cell::is_wall) & board.floor;
    if new_walls != 0 {
        return Err(Mistake::GoalWall(place_of(board, grid, new_walls)));
    }
    let goals = symbols_in(board, grid);
    for goal in &goals {
        let (place, name) = (goal.place, goal.name.clone());
        let is_singles = hints.singles.contains(&name);
        return Err(match find(start, &name) {
            None => Mistake::Stranger { place, name },
            Some(_) if goal.area & !board.floor != 0 => Mistake::GoalOnWall { place, name },
            Some(start) if is_singles && start.area.count_ones() != goal.area.count_ones() => {
                Mistake::SomeSingles { place, name }
            }
            Some(start) if !is_singles && start.shape() != goal.shape() => {
                Mistake::GoalShape { place, name }
            }
            Some(_) => continue,
        });
    }
    if goals.is_empty() {
        return Err(Mistake::EmptyGoal { line: grid[0][0].place.line });
    }
    Ok(goals)
}

/// The gates of a goal grid. It may show those that a piece with a goal hides at the start.
pub fn read_gates(
    board: &Puzzle,
    grid: &Grid,
    start: &[Symbol],
    goals: &[Symbol],
) -> Result<Area, Mistake> {
    let gates = area_where(board, grid, |cell| cell.mark == Mark::Gate);
    let with_goals = start.iter().filter(|symbol| find(goals, &symbol.name).is_some());
    let hidden: Area = with_goals.map(|symbol| symbol.area).sum();
    match gates & !(board.gates | hidden) {
        0 => Ok(gates),
        new_gates => Err(Mistake::GoalGate(place_of(board, grid, new_gates))),
    }
}

/// Sends the largest piece to the middle of `edge`.
pub fn edge_goal(board: &Puzzle, mut pieces: Vec<&Symbol>, edge: Edge) -> Result<Symbol, Mistake> {
    pieces.sort_by_key(|piece| piece.area.count_zeros());
    let largest = *pieces.first().ok_or(Mistake::NoPieceToSend)?;
    let name = largest.name.clone();
    if !can_move(board, largest) {
        return Err(Mistake::CannotMove { place: largest.place, name });
    }
    if pieces.get(1).is_some_and(|next| next.area.count_ones() == largest.area.count_ones()) {
        return Err(Mistake::NoLargest([name, pieces[1].name.clone()]));
    }
    let (cornered, size) = in_corner(board, largest.area);
    let slack = Size::new(board.size.width - size.width, board.size.height - size.height);
    let (x, y, slack_along_edge) = match edge {
        Edge::Top => (slack.width / 2, 0, slack.width),
        Edge::Bottom => (slack.width / 2, slack.height, slack.width),
        Edge::Left => (0, slack.height / 2, slack.height),
        Edge::Right => (slack.width, slack.height / 2, slack.height),
    };
    let area = cornered << (y * board.stride() + x);
    if !slack_along_edge.is_multiple_of(2) || area & !board.floor != 0 {
        return Err(Mistake::NoMiddle { name });
    }
    Ok(Symbol { name, area, place: largest.place })
}

/// Drives car `X`, or else car `A`, to the right edge.
pub fn car_goal(board: &Puzzle, cars: &[Symbol]) -> Result<Symbol, Mistake> {
    let car = find(cars, "X").or(find(cars, "A")).ok_or(Mistake::NoCar)?;
    let (place, name) = (car.place, car.name.clone());
    let (_, size) = in_corner(board, car.area);
    let column = car.anchor() as usize % board.stride();
    let area = car.area << (board.size.width - size.width - column);
    if size.height > 1 || area & !board.floor != 0 {
        return Err(Mistake::NoWayOut { place, name });
    }
    Ok(Symbol { name, area, place })
}

/// Whether `piece` could take a step if it had a goal and the board to itself.
fn can_move(board: &Puzzle, piece: &Symbol) -> bool {
    let kind = Kind { shape: piece.shape(), pieces: Vec::new(), goal: 1 << piece.anchor() };
    Direction::ALL.iter().any(|&direction| board.step(&kind, piece.anchor(), direction).is_some())
}

/// `area` pushed into the top left corner, and the size of the box around it.
fn in_corner(board: &Puzzle, area: Area) -> (Area, Size) {
    let stride = board.stride();
    let columns = || bits(area).map(|bit| bit as usize % stride);
    let (left, right) = (columns().min().unwrap_or(0), columns().max().unwrap_or(0));
    let (top, bottom) = (area.trailing_zeros() as usize / stride, area.ilog2() as usize / stride);
    (area >> (top * stride + left), Size::new(right - left + 1, bottom - top + 1))
}
