//! Finds the pieces in a start grid, and where the goal wants them.

use super::grids::{size_of, Grid, Grids};
use super::mistake::{Mistake, Place};
use super::rows::Mark;
use super::{Edge, Hints};
use crate::puzzle::{bits, Area, Kind, Piece, Puzzle};
use crate::size::Size;

/// All the cells that show one symbol.
struct Symbol {
    name: String,
    area: Area,
    /// Its first cell in the file.
    place: Place,
}

pub fn assemble(grids: Grids, hints: &Hints) -> Result<Puzzle, Mistake> {
    let size = size_of(&grids.start);
    if (size.0 + 1) * size.1 > Area::BITS as usize {
        return Err(Mistake::TooLarge(size.0, size.1));
    }
    check_empty_cells(&grids.start)?;
    let mut puzzle = Puzzle {
        title: grids.title,
        size: Size::new(size.0, size.1),
        floor: 0,
        gates: 0,
        rules: Default::default(),
        kinds: Vec::new(),
    };
    puzzle.floor = area_where(&puzzle, &grids.start, |mark| *mark != Mark::Wall);

    let symbols = symbols_in(&puzzle, &grids.start);
    let is_singles = |symbol: &Symbol| hints.singles.contains(&symbol.name);
    if let Some(name) = hints.singles.iter().find(|name| find(&symbols, name).is_none()) {
        return Err(Mistake::NoSuchSingles(name.clone()));
    }
    for symbol in symbols.iter().filter(|symbol| !is_singles(symbol)) {
        check_connected(&puzzle, &grids.start, symbol)?;
    }
    let goals = match (&grids.goal, hints.goal) {
        (Some(goal), _) => read_goal(&puzzle, goal, &symbols, hints)?,
        (None, Some(edge)) => {
            vec![edge_goal(&puzzle, symbols.iter().filter(|symbol| !is_singles(symbol)), edge)?]
        }
        (None, None) => return Err(Mistake::NoGoal),
    };

    for symbol in &symbols {
        let goal = find(&goals, &symbol.name).map_or(0, |goal| goal.area);
        let kind = if is_singles(symbol) {
            Kind { shape: 1, pieces: number_singles(symbol, &symbols), goal }
        } else {
            let piece = Piece { name: symbol.name.clone(), anchor: symbol.area.trailing_zeros() };
            Kind {
                shape: shape_of(symbol.area),
                pieces: vec![piece],
                goal: goal & goal.wrapping_neg(),
            }
        };
        let is_alike = |other: &&mut Kind| other.shape == kind.shape && other.goal | kind.goal == 0;
        match puzzle.kinds.iter_mut().find(is_alike) {
            Some(other) => other.pieces.extend(kind.pieces),
            None => puzzle.kinds.push(kind),
        }
    }
    puzzle.kinds.sort_by_key(|kind| kind.goal == 0);
    puzzle.kinds.iter_mut().for_each(|kind| kind.pieces.sort_by_key(|piece| piece.anchor));
    Ok(puzzle)
}

/// Refuses the two ways in which an empty cell could be misread.
fn check_empty_cells(start: &Grid) -> Result<(), Mistake> {
    let first = |mark: Mark| start.iter().flatten().find(|cell| cell.mark == mark);
    match (first(Mark::Empty), first(Mark::Zero)) {
        (Some(_), Some(zero)) => Err(Mistake::ZeroOrPiece(zero.place)),
        // With no mark for them, uneven indentation may be where the empty cells are.
        (None, None) => {
            let starts = start.iter().map(|row| row[0].place);
            let margin = starts.clone().map(|place| place.column).min().unwrap_or(1);
            let indented = starts.clone().find(|place| place.column > margin);
            indented
                .map_or(Ok(()), |place| Err(Mistake::BlankCell(Place { column: margin, ..place })))
        }
        _ => Ok(()),
    }
}

fn area_where(puzzle: &Puzzle, grid: &Grid, test: impl Fn(&Mark) -> bool) -> Area {
    let cells = (0..puzzle.size.height).flat_map(|y| (0..puzzle.size.width).map(move |x| (x, y)));
    cells.filter(|&(x, y)| test(&grid[y][x].mark)).map(|(x, y)| puzzle.cell(x, y)).sum()
}

/// The place in the file of the first cell of `area`.
fn place_of(puzzle: &Puzzle, grid: &Grid, area: Area) -> Place {
    let bit = area.trailing_zeros() as usize;
    grid[bit / puzzle.stride()][bit % puzzle.stride()].place
}

/// The symbols of `grid`, in reading order.
fn symbols_in(puzzle: &Puzzle, grid: &Grid) -> Vec<Symbol> {
    let mut symbols = Vec::new();
    for cell in grid.iter().flatten() {
        if let Some(name) = cell.name().filter(|name| find(&symbols, name).is_none()) {
            let area = area_where(puzzle, grid, |mark| *mark == cell.mark);
            symbols.push(Symbol { name: name.to_owned(), area, place: cell.place });
        }
    }
    symbols
}

fn find<'a>(symbols: &'a [Symbol], name: &str) -> Option<&'a Symbol> {
    symbols.iter().find(|symbol| symbol.name == name)
}

fn shape_of(area: Area) -> Area {
    area >> area.trailing_zeros()
}

fn check_connected(puzzle: &Puzzle, start: &Grid, symbol: &Symbol) -> Result<(), Mistake> {
    let row = puzzle.stride() as u32;
    let mut reached: Area = 1 << symbol.area.trailing_zeros();
    for _ in bits(symbol.area) {
        let beside = reached << 1 | reached >> 1;
        reached |= (beside | reached.unbounded_shl(row) | reached.unbounded_shr(row)) & symbol.area;
    }
    match symbol.area ^ reached {
        0 => Ok(()),
        apart => Err(Mistake::Scattered {
            place: place_of(puzzle, start, apart),
            name: symbol.name.clone(),
        }),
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

fn read_goal(
    puzzle: &Puzzle,
    grid: &Grid,
    symbols: &[Symbol],
    hints: &Hints,
) -> Result<Vec<Symbol>, Mistake> {
    let new_walls = area_where(puzzle, grid, |mark| *mark == Mark::Wall) & puzzle.floor;
    if new_walls != 0 {
        return Err(Mistake::GoalWall(place_of(puzzle, grid, new_walls)));
    }
    let goals = symbols_in(puzzle, grid);
    for goal in &goals {
        let (place, name) = (goal.place, goal.name.clone());
        let is_singles = hints.singles.contains(&name);
        return Err(match find(symbols, &name) {
            None => Mistake::Stranger { place, name },
            Some(_) if goal.area & !puzzle.floor != 0 => Mistake::GoalOnWall { place, name },
            Some(start) if is_singles && start.area.count_ones() != goal.area.count_ones() => {
                Mistake::SomeSingles { place, name }
            }
            Some(start) if !is_singles && shape_of(start.area) != shape_of(goal.area) => {
                Mistake::GoalShape { place, name }
            }
            Some(_) => continue,
        });
    }
    if goals.is_empty() {
        return Err(Mistake::EmptyGoal(grid[0][0].place.line));
    }
    Ok(goals)
}

/// Sends the largest piece to the middle of `edge`.
fn edge_goal<'a>(
    puzzle: &Puzzle,
    symbols: impl Iterator<Item = &'a Symbol>,
    edge: Edge,
) -> Result<Symbol, Mistake> {
    let mut by_size: Vec<&Symbol> = symbols.collect();
    by_size.sort_by_key(|symbol| symbol.area.count_zeros());
    let largest = match by_size[..] {
        [] => return Err(Mistake::NoGoal),
        [one, other, ..] if one.area.count_ones() == other.area.count_ones() => {
            return Err(Mistake::NoLargest(one.name.clone(), other.name.clone()));
        }
        [largest, ..] => largest,
    };
    let stride = puzzle.stride();
    let extent = |coordinate: &dyn Fn(usize) -> usize| {
        let all = bits(largest.area).map(|bit| coordinate(bit as usize));
        all.fold((usize::MAX, 0), |(least, most), at| (least.min(at), most.max(at)))
    };
    let ((left, right), (top, bottom)) = (extent(&|bit| bit % stride), extent(&|bit| bit / stride));
    let slack = (puzzle.size.width - 1 - (right - left), puzzle.size.height - 1 - (bottom - top));
    let middle = |slack: usize| slack.is_multiple_of(2).then_some(slack / 2);
    let corner = match edge {
        Edge::Top => middle(slack.0).map(|x| (x, 0)),
        Edge::Bottom => middle(slack.0).map(|x| (x, slack.1)),
        Edge::Left => middle(slack.1).map(|y| (0, y)),
        Edge::Right => middle(slack.1).map(|y| (slack.0, y)),
    };
    let area = corner.map(|(x, y)| largest.area >> (top * stride + left) << (y * stride + x));
    let name = largest.name.clone();
    match area.filter(|area| area & !puzzle.floor == 0) {
        Some(area) => Ok(Symbol { name, area, place: largest.place }),
        None => Err(Mistake::NoMiddle(name)),
    }
}
