//! Chooses the piece that must leave a board that has no goal grid, by the rules under
//! "Leave out the goal grid" in `docs/puzzles.md`.

use super::exit::Exit;
use super::grid::Grid;
use super::hints::{Edge, Hints};
use super::mistake::Mistake;
use super::parts::Parts;
use super::settings::stated_in;
use super::symbols::{area_where, find, is_car, Symbol};
use crate::puzzle::{Direction, Kind, Puzzle};

/// The piece that must leave, at the place where it must end up.
pub fn exit_goal(
    board: &Puzzle,
    parts: &Parts,
    pieces: &[Symbol],
    hints: &Hints,
) -> Result<Symbol, Mistake> {
    if area_where(&parts.start, |cell| cell.mark.is_piece()) == board.floor {
        return Err(Mistake::NoEmptyCell { names: names_of(pieces) });
    }
    if hints.is_rush_hour() && may_x_be_a_car(board, &parts.start, hints) {
        return Err(Mistake::WallOrCar);
    }
    let exit = parts.border.exit(hints);
    if hints.rules.is_none() && may_be_cars(board, pieces, exit.as_ref().ok(), hints) {
        return Err(Mistake::WhichRules);
    }
    let exit = exit?;
    for edge in Edge::ALL.into_iter().filter(|&edge| edge != exit.edge && hints.goal.is_none()) {
        let is_edge = |word: &str| word.eq_ignore_ascii_case(edge.name());
        if let Some((line, _)) = stated_in(&parts.title, &["goal", "exit"], is_edge) {
            return Err(Mistake::ExitInTitle { line, edge });
        }
    }
    parts.border.check_gaps(&parts.start, exit)?;
    let named = hints.car.as_ref().and_then(|name| find(pieces, name));
    if hints.is_rush_hour() {
        return drive_out(board, exit, pieces, named, hints);
    }
    let piece = named.map_or_else(|| largest(board, pieces), Ok)?;
    let name = piece.name.clone();
    match exit.centred(board, piece.area) {
        Some(area) => Ok(Symbol { area, ..piece.clone() }),
        None => Err(Mistake::NoMiddle { name, is_gap: exit.is_gap, choices: names_of(pieces) }),
    }
}

/// Whether the `x` cells could be a car instead of walls. Not if `o` marks empty cells: that is
/// the spelling of Michael Fogleman's database, whose walls may touch.
fn may_x_be_a_car(board: &Puzzle, start: &Grid, hints: &Hints) -> bool {
    is_car(board, area_where(start, |cell| cell.symbol == "x"))
        && area_where(start, |cell| cell.symbol == "o" && cell.is_empty()) == 0
        && hints.declared().all(|(symbol, _)| symbol != "x")
}

/// Whether the `pieces` could be those of Rush Hour: all bars, of which one can drive to the `exit`.
fn may_be_cars(board: &Puzzle, pieces: &[Symbol], exit: Option<&Exit>, hints: &Hints) -> bool {
    let is_wall = |piece: &Symbol| piece.name == "x" && piece.area.is_power_of_two();
    let mut cars = pieces.iter().filter(|piece| !is_wall(piece));
    // In a single row, the rules make no difference.
    board.size.height > 1
        && hints.singles.is_empty()
        && cars.clone().all(|car| is_car(board, car.area))
        && cars.any(|car| exit.is_none_or(|exit| exit.driven(board, car.area).is_some()))
}

fn largest<'a>(board: &Puzzle, pieces: &'a [Symbol]) -> Result<&'a Symbol, Mistake> {
    let most = pieces.iter().map(|piece| piece.area.count_ones()).max();
    let largest: Vec<&Symbol> =
        pieces.iter().filter(|piece| Some(piece.area.count_ones()) == most).collect();
    let piece = largest.first().ok_or(Mistake::NoPieceToSend)?;
    let kind = Kind { shape: piece.shape(), pieces: Vec::new(), goal: 1 << piece.anchor() };
    if Direction::ALL.iter().all(|&way| board.step(&kind, piece.anchor(), way).is_none()) {
        return Err(Mistake::CannotMove { at: piece.at, name: piece.name.clone() });
    }
    if largest.len() > 1 {
        return Err(Mistake::NoLargest { names: names_of(largest) });
    }
    Ok(piece)
}

/// The `named` car, or else the usual one, at the `exit`.
fn drive_out(
    board: &Puzzle,
    exit: Exit,
    cars: &[Symbol],
    named: Option<&Symbol>,
    hints: &Hints,
) -> Result<Symbol, Mistake> {
    // Accept a car that starts at the exit only if the user specified both the car and the exit.
    let is_stated = exit.is_gap || hints.goal.is_some();
    let could_leave = |car: &&Symbol| is_stated || exit.driven(board, car.area) != Some(car.area);
    let choices = names_of(cars.iter().filter(could_leave));
    let on_lane: Vec<&Symbol> =
        cars.iter().filter(|car| exit.has_on_its_lane(board, car.area)).collect();
    let usual = find(cars, "X").or(find(cars, "A"));
    let car = match (named, usual, &on_lane[..]) {
        (Some(car), _, _) | (None, None, &[car]) => car,
        (None, Some(car), [other, ..]) if !exit.has_on_its_lane(board, car.area) => {
            return Err(Mistake::WhichCar { usual: car.name.clone(), other: other.name.clone() });
        }
        (None, Some(car), _) => car,
        (None, None, _) => return Err(Mistake::NoCar { choices }),
    };
    let (name, edge) = (car.name.clone(), exit.edge);
    match exit.driven(board, car.area) {
        None => Err(Mistake::NoWayOut { at: car.at, name, edge, choices }),
        Some(area) if area == car.area && !(is_stated && named.is_some()) => {
            Err(Mistake::HomeAlready { at: car.at, name, edge, choices })
        }
        Some(area) => Ok(Symbol { area, ..car.clone() }),
    }
}

fn names_of<'a>(pieces: impl IntoIterator<Item = &'a Symbol>) -> Vec<String> {
    pieces.into_iter().map(|piece| piece.name.clone()).collect()
}
