//! Reads a goal grid.

use super::cell::Cell;
use super::grid::Grid;
use super::hints::{Hints, Mark};
use super::mistake::Mistake;
use super::symbols::{area_where, find, location_of, symbols_in, Symbol};
use crate::puzzle::{Area, Puzzle};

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
