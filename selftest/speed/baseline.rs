//! What times are compared with: a plain breadth-first search.

use crate::timing::{timed, Times};
use flipquine::benchmark::{Area, Count, Direction, Kind, Puzzle, CLASSICS};
use rustc_hash::FxHashSet;

/// The anchor of every piece. Those of one kind are sorted, so that alike pieces can swap.
type Position = Vec<u8>;

/// The length of a shortest solution. It stores every position, and prunes nothing.
pub fn plain_search(puzzle: &Puzzle, count: Count) -> Option<usize> {
    let kinds: Vec<&Kind> =
        puzzle.kinds.iter().flat_map(|kind| std::iter::repeat_n(kind, kind.pieces.len())).collect();
    let is_solved = |position: &Position| {
        kinds.iter().zip(position).all(|(kind, &at)| kind.goal == 0 || kind.goal >> at & 1 == 1)
    };
    let start: Position = puzzle.pieces().map(|(piece, _)| piece.anchor as u8).collect();
    let mut seen = FxHashSet::from_iter([start.clone()]);
    let (mut layer, mut length) = (vec![start], 0);
    while !layer.iter().any(is_solved) {
        layer = layer
            .iter()
            .flat_map(|position| children(puzzle, position, count))
            .filter(|child| !seen.contains(child) && seen.insert(child.clone()))
            .collect();
        if layer.is_empty() {
            return None;
        }
        length += 1;
    }
    Some(length)
}

/// The positions one step or one move away.
fn children(puzzle: &Puzzle, position: &Position, count: Count) -> Vec<Position> {
    let shapes = puzzle.kinds.iter().flat_map(|kind| kind.pieces.iter().map(|_| kind.shape));
    let covered: Area = shapes.zip(position).map(|(shape, &anchor)| shape << anchor).sum();
    let (mut children, mut alike) = (Vec::new(), 0..0);
    for kind in &puzzle.kinds {
        alike = alike.end..alike.end + kind.pieces.len();
        for piece in alike.clone() {
            let others = covered ^ kind.shape << position[piece];
            for &anchor in &reach(puzzle, kind, position[piece].into(), others, count)[1..] {
                let mut child = position.clone();
                child[piece] = anchor as u8;
                child[alike.clone()].sort_unstable();
                children.push(child);
            }
        }
    }
    children
}

/// `anchor`, and then where a piece can get from there without touching the `others`.
fn reach(puzzle: &Puzzle, kind: &Kind, anchor: u32, others: Area, count: Count) -> Vec<u32> {
    let (mut anchors, mut index) = (vec![anchor], 0);
    while index < anchors.len() && (index == 0 || count == Count::Moves) {
        for direction in Direction::ALL {
            let next = puzzle.step(kind, anchors[index], direction);
            anchors
                .extend(next.filter(|at| kind.shape << at & others == 0 && !anchors.contains(at)));
        }
        index += 1;
    }
    anchors
}

/// The seconds that the plain search takes for the default puzzle, in steps. This is P.
pub fn plain_unit() -> f64 {
    let (puzzle, steps) = (CLASSICS[0].puzzle(), CLASSICS[0].steps);
    timed(|| assert_eq!(plain_search(&puzzle, Count::Steps), Some(steps)))
}

/// `times` in units of P, the time of the `plain` search in the same turns.
pub fn in_units(times: &Times, plain: &Times) -> String {
    format!("{:.3} P", times.over(plain))
}
