//! The search that tests trust. It knows nothing of bits, kinds or mirrors.

use super::{Count, Solution};
use crate::puzzle::{bits, Direction, Piece, Puzzle, Rules};
use std::collections::{BTreeMap, BTreeSet, HashSet};

/// Columns and rows.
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
    goal: Pieces,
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

    /// For each length of a shortest solution, how many starts need it.
    pub fn starts_by_length(&self, count: Count) -> Vec<usize> {
        let mut starts = vec![Pieces::new()];
        for (name, cells) in &self.start {
            let places =
                self.reach(&Pieces::from([(name.clone(), cells.clone())]), name, Count::Moves);
            let mut with_piece = Vec::new();
            for others in &starts {
                for place in &places {
                    if others.values().all(|other| other.is_disjoint(&place[name])) {
                        with_piece.push(others.clone().into_iter().chain(place.clone()).collect());
                    }
                }
            }
            starts = with_piece;
        }
        starts.retain(|pieces| self.is_solved(pieces));
        let different = |layer: Vec<Pieces>| {
            BTreeSet::from_iter(layer.iter().map(|pieces| self.without_names(pieces))).len()
        };
        self.layers(starts, count).map(different).filter(|&starts| starts > 0).collect()
    }

    /// A position in which only the pieces with a goal can be told apart.
    fn without_names(&self, pieces: &Pieces) -> BTreeSet<(Option<String>, Cells)> {
        let identity = |name: &String| self.goal.contains_key(name).then(|| name.clone());
        pieces.iter().map(|(name, cells)| (identity(name), cells.clone())).collect()
    }

    /// `first`, then the positions one step or move away from them, and so on.
    fn layers(&self, first: Vec<Pieces>, count: Count) -> impl Iterator<Item = Vec<Pieces>> + '_ {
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
    fn reach(&self, pieces: &Pieces, name: &str, count: Count) -> Vec<Pieces> {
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

    /// Checks `solution` by playing it, and gives its length.
    pub fn replay(&self, solution: &Solution, count: Count) -> usize {
        let mut pieces = self.start.clone();
        for one in &solution.moves {
            for &direction in &one.path {
                pieces = self.step(&pieces, &one.piece, direction).expect("the step is legal");
            }
        }
        assert!(self.is_solved(&pieces));
        assert!(solution.moves.windows(2).all(|pair| pair[0].piece != pair[1].piece));
        solution.length(count)
    }
}
