//! Makes a puzzle of a start grid and a goal.

use super::cell::Mark;
use super::goal::{car_goal, edge_goal, read_gates, read_goal};
use super::grid::{size_of, Grid};
use super::mistake::Mistake;
use super::parts::Parts;
use super::symbols::{area_where, check_connected, check_ends, find, symbols_in, Symbol};
use super::Hints;
use crate::puzzle::{bits, Area, Kind, Piece, Puzzle};

pub fn assemble(parts: Parts, hints: &Hints) -> Result<Puzzle, Mistake> {
    let mut puzzle = empty_board(&parts, hints)?;
    let symbols = symbols_in(&puzzle, &parts.start);
    if let Some(name) = hints.singles.iter().find(|name| find(&symbols, name).is_none()) {
        return Err(Mistake::Unused { symbol: name.clone(), meant_for: "1x1 pieces" });
    }
    let is_singles = |symbol: &Symbol| hints.singles.contains(&symbol.name);
    let whole: Vec<&Symbol> = symbols.iter().filter(|symbol| !is_singles(symbol)).collect();
    check_ends(&puzzle, &whole, parts.is_spaced)?;
    for symbol in &whole {
        check_connected(&puzzle, &parts.start, symbol)?;
    }
    let is_no_car = |symbol: &&Symbol| is_singles(symbol) || !puzzle.is_bar(symbol.shape());
    if let Some(symbol) = symbols.iter().find(is_no_car).filter(|_| hints.is_rush_hour()) {
        return Err(Mistake::NoBar { place: symbol.place, name: symbol.name.clone() });
    }

    let goals = match (&parts.goal, hints.goal) {
        (Some(goal), _) => {
            let goals = read_goal(&puzzle, goal, &symbols, hints)?;
            puzzle.gates |= read_gates(&puzzle, goal, &symbols, &goals)?;
            goals
        }
        (None, Some(edge)) => vec![edge_goal(&puzzle, whole, edge)?],
        (None, None) if hints.is_rush_hour() => vec![car_goal(&puzzle, &symbols)?],
        (None, None) => return Err(Mistake::NoGoal),
    };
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
    check_zeros(&parts.start)?;
    let title = (!parts.title.is_empty()).then(|| parts.title.join(" "));
    let rules = hints.rules.unwrap_or_default();
    let mut board = Puzzle { title, size, floor: 0, gates: 0, rules, kinds: Vec::new() };
    board.floor = area_where(&board, &parts.start, |cell| !cell.is_wall());
    board.gates = area_where(&board, &parts.start, |cell| cell.mark == Mark::Gate);
    Ok(board)
}

/// Beside another mark for empty cells, `0` may be a piece.
fn check_zeros(start: &Grid) -> Result<(), Mistake> {
    let first = |mark: Mark| start.iter().flatten().find(|cell| cell.mark == mark);
    match (first(Mark::Empty), first(Mark::Zero)) {
        (Some(_), Some(zero)) => Err(Mistake::ZeroOrPiece(zero.place)),
        _ => Ok(()),
    }
}

/// Pieces of one shape and without a goal make one kind.
fn add_kind(kinds: &mut Vec<Kind>, kind: Kind) {
    let is_alike = |other: &&mut Kind| other.shape == kind.shape && other.goal | kind.goal == 0;
    match kinds.iter_mut().find(is_alike) {
        Some(other) => {
            other.pieces.extend(kind.pieces);
            other.pieces.sort_by_key(|piece| piece.anchor);
        }
        None => kinds.push(kind),
    }
}

/// `S1`, `S2` and so on, or `S_1` where that could be mistaken for another name.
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
