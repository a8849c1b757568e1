//! The search that tests trust. It knows nothing of bits, kinds or mirrors.

use super::options::Count;
use crate::puzzle::{bits, Direction, Piece, Puzzle, Rules};
use std::collections::{BTreeMap, BTreeSet, HashSet};

/// Some cells, each as its column and row.
pub type Cells = BTreeSet<(i32, i32)>;

/// Every piece by name.
pub type Pieces = BTreeMap<String, Cells>;

/// A puzzle, as sets of cells.
pub struct Plain {
    floor: Cells,
    gates: Cells,
    rules: Rules,
    /// Where the pieces start.
    pub start: Pieces,
    pub(super) goal: Pieces,
}

impl Plain {
    /// Restates `puzzle`.
    pub fn of(puzzle: &Puzzle) -> Self {
        let stride = puzzle.stride() as i32;
        let cells =
            |area| bits(area).map(|bit| (bit as i32 % stride, bit as i32 / stride)).collect();
        let named = |(piece, area): (&Piece, _)| (piece.name.clone(), cells(area));
        Plain {
            floor: cells(puzzle.floor),
            gates: cells(puzzle.gates),
            rules: puzzle.rules,
            start: puzzle.pieces().map(named).collect(),
            goal: puzzle.goals().map(named).collect(),
        }
    }

    /// The position after one step, if it is legal.
    pub fn step(&self, pieces: &Pieces, name: &str, direction: Direction) -> Option<Pieces> {
        let (right, down) = match direction {
            Direction::Up => (0, -1),
            Direction::Down => (0, 1),
            Direction::Left => (-1, 0),
            Direction::Right => (1, 0),
        };
        let moved: Cells = pieces[name].iter().map(|(x, y)| (x + right, y + down)).collect();
        // A bar that slides along its length still covers some of its old cells.
        let is_legal = (self.rules == Rules::Klotski || !moved.is_disjoint(&pieces[name]))
            && moved.is_subset(&self.floor)
            && (self.goal.contains_key(name) || moved.is_disjoint(&self.gates))
            && pieces.iter().all(|(other, cells)| other == name || cells.is_disjoint(&moved));
        let mut after = is_legal.then(|| pieces.clone())?;
        after.insert(name.into(), moved);
        Some(after)
    }

    /// Whether every piece with a goal is there.
    pub fn is_solved(&self, pieces: &Pieces) -> bool {
        self.goal.iter().all(|(name, cells)| pieces[name] == *cells)
    }

    /// The length of a shortest solution.
    pub fn fewest(&self, count: Count) -> Option<usize> {
        self.layers(vec![self.start.clone()], count)
            .position(|layer| layer.iter().any(|pieces| self.is_solved(pieces)))
    }

    /// `first`, then the positions one step or move away from them, and so on.
    pub(super) fn layers(
        &self,
        first: Vec<Pieces>,
        count: Count,
    ) -> impl Iterator<Item = Vec<Pieces>> + '_ {
        let mut seen: HashSet<Pieces> = first.iter().cloned().collect();
        std::iter::successors(Some(first), move |layer| {
            let mut next = Vec::new();
            for pieces in layer {
                next.extend(pieces.keys().flat_map(|name| self.reach(pieces, name, count)));
            }
            next.retain(|pieces| seen.insert(pieces.clone()));
            (!next.is_empty()).then_some(next)
        })
    }

    /// `pieces`, and what one step or move of the piece called `name` makes of them.
    pub(super) fn reach(&self, pieces: &Pieces, name: &str, count: Count) -> Vec<Pieces> {
        let mut reached = vec![pieces.clone()];
        let mut index = 0;
        while index < reached.len() && (index == 0 || count == Count::Moves) {
            for direction in Direction::ALL {
                let next = self.step(&reached[index], name, direction);
                reached.extend(next.filter(|next| !reached.contains(next)));
            }
            index += 1;
        }
        reached
    }
}
