//! Numbers every place where every kind of piece can stand.

use crate::puzzle::{bits, Area, Direction, Puzzle};
use rustc_hash::FxHashMap;

/// One kind of piece in one place.
pub struct Placement {
    kind: usize,
    pub area: Area,
    /// The placements one step up, down, left and right.
    neighbours: [Option<usize>; 4],
}

/// A puzzle in terms of placements. A position is a set of them.
pub struct Placements {
    pub all: Vec<Placement>,
    pub floor: Area,
    /// Where each of [`Puzzle::pieces`] starts.
    pub start: Vec<usize>,
    /// The placements that a solved position includes.
    pub goal: Vec<usize>,
    /// Each placement's mirror image, if the board and the goal are their own.
    pub mirror: Option<Vec<usize>>,
}

/// A placement that a piece can reach: which, by what step, and from which earlier entry.
pub type Reached = (usize, Direction, usize);

impl Placements {
    pub fn of(puzzle: &Puzzle) -> Self {
        let mut spots = Vec::new();
        for (index, kind) in puzzle.kinds.iter().enumerate() {
            let fits = |&anchor: &u32| puzzle.may_stand(kind, anchor);
            spots.extend(bits(puzzle.floor).filter(fits).map(|anchor| (index, anchor)));
        }
        let numbers: FxHashMap<(usize, u32), usize> = spots.iter().copied().zip(0..).collect();

        let all = spots.iter().map(|&(kind, anchor)| {
            let neighbour = |direction| {
                Some(numbers[&(kind, puzzle.step(&puzzle.kinds[kind], anchor, direction)?)])
            };
            let area = puzzle.kinds[kind].shape << anchor;
            Placement { kind, area, neighbours: Direction::ALL.map(neighbour) }
        });
        let (mut start, mut goal) = (Vec::new(), Vec::new());
        for (index, kind) in puzzle.kinds.iter().enumerate() {
            start.extend(kind.pieces.iter().map(|piece| numbers[&(index, piece.anchor)]));
            goal.extend(bits(kind.goal).map(|anchor| numbers[&(index, anchor)]));
        }
        let mut placements =
            Placements { all: all.collect(), floor: puzzle.floor, start, goal, mirror: None };
        placements.mirror = placements.find_mirror(puzzle);
        placements
    }

    /// Mirror images are equally far from the goal only if every placement has one, and
    /// the goal is its own. An off-centre goal, as in Quzzle, is not.
    fn find_mirror(&self, puzzle: &Puzzle) -> Option<Vec<usize>> {
        let flip = |area: Area| -> Area {
            let cells = bits(area)
                .map(|bit| (bit as usize % puzzle.stride(), bit as usize / puzzle.stride()));
            cells.map(|(x, y)| puzzle.cell(puzzle.size.width - 1 - x, y)).sum()
        };
        // A piece with a goal can only mirror itself; the others go by shape alone.
        let identity = |kind: usize| (puzzle.kinds[kind].goal != 0).then_some(kind);
        let numbers: FxHashMap<_, usize> = self
            .all
            .iter()
            .map(|placement| (identity(placement.kind), placement.area))
            .zip(0..)
            .collect();
        let image = |placement: &Placement| {
            numbers.get(&(identity(placement.kind), flip(placement.area))).copied()
        };
        let mirror: Vec<usize> = self.all.iter().map(image).collect::<Option<_>>()?;
        let keeps_goal = self.goal.iter().all(|&placement| self.goal.contains(&mirror[placement]));
        (keeps_goal && flip(self.floor) == self.floor).then_some(mirror)
    }

    /// Lists where the piece at `from` can get, nearest first and starting with `from`
    /// itself, in one step or, if `far`, in any number.
    pub fn reach(&self, from: usize, free: Area, far: bool, reached: &mut Vec<Reached>) {
        let blocked = !(free | self.all[from].area);
        let anchor = |area: Area| area & area.wrapping_neg();
        let mut visited = anchor(self.all[from].area);
        reached.clear();
        reached.push((from, Direction::Up, 0));
        let mut index = 0;
        while index < if far { reached.len() } else { 1 } {
            for (&next, direction) in
                self.all[reached[index].0].neighbours.iter().zip(Direction::ALL)
            {
                let Some(next) = next else { continue };
                let area = self.all[next].area;
                if area & blocked == 0 && anchor(area) & visited == 0 {
                    visited |= anchor(area);
                    reached.push((next, direction, index));
                }
            }
            index += 1;
        }
    }

    /// The fewest steps that take a piece between two placements.
    pub fn path(&self, from: usize, to: usize, free: Area) -> Vec<Direction> {
        let mut reached = Vec::new();
        self.reach(from, free, true, &mut reached);
        let end = reached.iter().position(|entry| entry.0 == to);
        let backwards = std::iter::successors(end, |&index| Some(reached[index].2));
        let steps: Vec<Direction> =
            backwards.take_while(|&index| index > 0).map(|index| reached[index].1).collect();
        steps.into_iter().rev().collect()
    }
}
