//! Makes a puzzle of a start grid and a goal.

use super::goal::read_goal;
use super::grid::{size_of, Grid};
use super::hints::{Hints, Mark};
use super::leaving::exit_goal;
use super::mistake::Mistake;
use super::parts::Parts;
use super::settings::stated_in;
use super::symbols::{area_where, check_connected, check_ends, find, is_car, symbols_in, Symbol};
use crate::puzzle::{bits, Area, Kind, Piece, Puzzle};

/// What people call the cells that are no piece.
const WORDS_FOR_NO_PIECE: [&str; 4] = ["gate", "door", "wall", "empty"];

pub fn assemble(parts: Parts, hints: &Hints) -> Result<Puzzle, Mistake> {
    let mut puzzle = empty_board(&parts, hints)?;
    check_empty_marks(&puzzle, &parts.start)?;
    let symbols = symbols_in(&parts.start);
    let is_singles = |symbol: &Symbol| hints.singles.contains(&symbol.name);
    let whole: Vec<Symbol> = symbols.iter().filter(|symbol| !is_singles(symbol)).cloned().collect();
    check_ends(&puzzle, &whole, parts.is_spaced)?;
    check_connected(&puzzle, &parts.start, &whole)?;
    if hints.is_rush_hour() {
        let is_no_car = |symbol: &&Symbol| is_singles(symbol) || !is_car(&puzzle, symbol.area);
        if let Some(symbol) = symbols.iter().find(is_no_car) {
            return Err(Mistake::NoBar { at: symbol.at, name: symbol.name.clone() });
        }
    }

    let goals = match &parts.goal {
        Some(goal) => read_goal(&mut puzzle, goal, &symbols, hints)?,
        None => vec![exit_goal(&puzzle, &parts, &whole, hints)?],
    };
    // A piece that the goal moves cannot have been meant as a gate, a wall or an empty cell.
    let must_move =
        |piece: &Symbol| find(&goals, &piece.name).is_some_and(|goal| goal.area != piece.area);
    let may_stay = |name: &str| find(&whole, name).is_some_and(|piece| !must_move(piece));
    if let Some((line, name)) = stated_in(&parts.title, &WORDS_FOR_NO_PIECE, may_stay) {
        return Err(Mistake::MeaningInTitle { line, name: name.into() });
    }
    let is_other_car = |name: &str| {
        parts.goal.is_none()
            && hints.car.is_none()
            && name != goals[0].name
            && find(&whole, name).is_some()
    };
    if let Some((line, name)) = stated_in(&parts.title, &["car"], is_other_car) {
        return Err(Mistake::CarInTitle { line, name: name.into() });
    }
    for symbol in &symbols {
        let goal = find(&goals, &symbol.name);
        let kind = if is_singles(symbol) {
            let pieces = number_singles(symbol, &symbols);
            Kind { shape: 1, pieces, goal: goal.map_or(0, |goal| goal.area) }
        } else {
            let pieces = vec![Piece { name: symbol.name.clone(), anchor: symbol.anchor() }];
            Kind { shape: symbol.shape(), pieces, goal: goal.map_or(0, |goal| 1 << goal.anchor()) }
        };
        add_kind(&mut puzzle.kinds, kind);
    }
    puzzle.kinds.sort_by_key(|kind| kind.goal == 0);
    Ok(puzzle)
}

/// The puzzle without its pieces.
fn empty_board(parts: &Parts, hints: &Hints) -> Result<Puzzle, Mistake> {
    let size = size_of(&parts.start);
    if (size.width + 1) * size.height > Area::BITS as usize {
        return Err(Mistake::TooLarge(size));
    }
    let lines = Vec::from_iter(parts.title.iter().map(|row| &*row.text));
    let title = (!lines.is_empty()).then(|| lines.join(" "));
    let rules = hints.rules.unwrap_or_default();
    let floor = area_where(&parts.start, |cell| !cell.is_wall());
    let gates = area_where(&parts.start, |cell| cell.mark == Mark::Gate);
    Ok(Puzzle { title, size, floor, gates, rules, kinds: Vec::new() })
}

/// Refuses a `0`, or an `o` in the shape of a car, if the board has another mark for empty cells.
/// Either could then be a piece.
fn check_empty_marks(board: &Puzzle, start: &Grid) -> Result<(), Mistake> {
    let first = |mark: Mark| start.iter().flatten().find(|cell| cell.mark == mark);
    let o_is_car = is_car(board, area_where(start, |cell| cell.mark == Mark::LetterO));
    let (cell, other) = match (first(Mark::Empty), first(Mark::Zero), first(Mark::LetterO)) {
        (Some(other), Some(zero), _) | (_, Some(zero), Some(other)) => (zero, other),
        (Some(other), _, Some(o)) if o_is_car => (o, other),
        _ => return Ok(()),
    };
    let [symbol, other] = [cell, other].map(|cell| cell.symbol.clone());
    Err(Mistake::EmptyOrPiece { at: cell.at, symbol, other })
}

/// Adds `kind` to `kinds`. Pieces that have the same shape and no goal join one kind.
fn add_kind(kinds: &mut Vec<Kind>, kind: Kind) {
    let is_alike = |other: &&mut Kind| other.shape == kind.shape && other.goal | kind.goal == 0;
    match kinds.iter_mut().find(is_alike) {
        Some(other) => {
            other.pieces.extend(kind.pieces);
            other.sort_pieces();
        }
        None => kinds.push(kind),
    }
}

/// Makes each cell of `symbol` a piece: `S1`, `S2` and so on, or `S_1` where that could be mistaken for another name.
fn number_singles(symbol: &Symbol, symbols: &[Symbol]) -> Vec<Piece> {
    let mut stem = symbol.name.clone();
    let is_taken = |stem: &str| {
        symbols.iter().any(|other| other.name != symbol.name && other.name.starts_with(stem))
    };
    while stem.ends_with(char::is_numeric) || is_taken(&stem) {
        stem.push('_');
    }
    let numbered = bits(symbol.area).zip(1..);
    numbered.map(|(anchor, number)| Piece { name: format!("{stem}{number}"), anchor }).collect()
}
