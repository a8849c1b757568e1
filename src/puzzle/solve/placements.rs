//! Numbers every place where every kind of piece can stand.

use crate::puzzle::{bits, Area, Direction, Kind, Puzzle, Rules};
use rustc_hash::FxHashMap;

/// One kind of piece in one place.
pub struct Placement {
    /// The kind's index in [`Puzzle::kinds`].
    pub kind: usize,
    pub area: Area,
    /// The placements that a piece could slide between on an empty board share a range. It is
    /// numbered by the first of them.
    #[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "only `hardest` reads it"))]
    pub range: usize,
    /// The placements one step away, in the order of [`Direction::ALL`].
    neighbours: [Option<u16>; 4],
}

/// A puzzle in terms of placements. A position is a set of them.
pub struct Placements {
    pub all: Vec<Placement>,
    pub floor: Area,
    pub rules: Rules,
    /// Where each of [`Puzzle::pieces`] starts.
    pub start: Vec<usize>,
    /// The placements that a solved position includes.
    pub goal: Vec<usize>,
    /// Each placement's mirror image, if the board and the goal are symmetric.
    pub mirror: Option<Vec<usize>>,
}

/// A stop on the way of one piece.
#[derive(Clone, Copy)]
pub struct Stop {
    pub placement: usize,
    /// The index of the stop before this one.
    previous: usize,
}

impl Placements {
    /// Lists only the ranges that hold a piece or a goal, so a car has just its own lane.
    pub fn of(puzzle: &Puzzle) -> Self {
        let (mut all, mut start, mut goal) = (Vec::new(), Vec::new(), Vec::new());
        for (index, kind) in puzzle.kinds.iter().enumerate() {
            let starts = kind.pieces.iter().map(|piece| piece.anchor);
            let ranges: Vec<Area> =
                starts.clone().chain(bits(kind.goal)).map(|at| range(puzzle, kind, at)).collect();
            let anchors = ranges.iter().fold(0, |anchors, range| anchors | range);
            let first = all.len();
            let number = |anchor: u32| first + (anchors & (1 << anchor) - 1).count_ones() as usize;
            for anchor in bits(anchors) {
                let step = |direction| puzzle.step(kind, anchor, direction);
                let range = ranges.iter().find(|&range| range >> anchor & 1 == 1);
                all.push(Placement {
                    kind: index,
                    area: kind.shape << anchor,
                    range: number(range.expect("it came from a range").trailing_zeros()),
                    neighbours: Direction::ALL.map(|to| step(to).map(|next| number(next) as u16)),
                });
            }
            start.extend(starts.map(number));
            goal.extend(bits(kind.goal).map(number));
        }
        let mirror = find_mirror(puzzle, &all, &goal);
        Placements { all, floor: puzzle.floor, rules: puzzle.rules, start, goal, mirror }
    }

    /// Lists where the piece at `from` can get, nearest first and starting with `from`
    /// itself, in one step or, if `far`, in any number.
    pub fn reach(&self, from: usize, free: Area, far: bool, stops: &mut Vec<Stop>) {
        let blocked = !(free | self.all[from].area);
        let anchor = |area: Area| area & area.wrapping_neg();
        let mut visited = anchor(self.all[from].area);
        stops.clear();
        stops.push(Stop { placement: from, previous: 0 });
        let mut index = 0;
        while index < if far { stops.len() } else { 1 } {
            for &next in self.all[stops[index].placement].neighbours.iter().flatten() {
                let area = self.all[usize::from(next)].area;
                if area & blocked == 0 && anchor(area) & visited == 0 {
                    visited |= anchor(area);
                    stops.push(Stop { placement: next.into(), previous: index });
                }
            }
            index += 1;
        }
    }

    /// The fewest steps that take a piece between two placements.
    pub fn path(&self, from: usize, to: usize, free: Area) -> Vec<Direction> {
        let mut stops = Vec::new();
        self.reach(from, free, true, &mut stops);
        let mut stop = *stops.iter().find(|stop| stop.placement == to).expect("it is in reach");
        let mut path = Vec::new();
        while stop.placement != from {
            let previous = stops[stop.previous];
            let neighbours = self.all[previous.placement].neighbours;
            let side = neighbours.iter().position(|&next| next == Some(stop.placement as u16));
            path.push(Direction::ALL[side.expect("stops are neighbours")]);
            stop = previous;
        }
        path.reverse();
        path
    }
}

/// The anchors that a piece of `kind` can slide to from `anchor` on an empty board.
fn range(puzzle: &Puzzle, kind: &Kind, anchor: u32) -> Area {
    let (mut range, mut to_visit): (Area, _) = (0, vec![anchor]);
    while let Some(anchor) = to_visit.pop() {
        if range >> anchor & 1 == 0 {
            range |= 1 << anchor;
            to_visit.extend(Direction::ALL.iter().filter_map(|&to| puzzle.step(kind, anchor, to)));
        }
    }
    range
}

/// A position and its mirror image are equally far from the goal only if every placement has a
/// mirror image and the goal is symmetric. An off-centre goal, as in Quzzle, is not.
fn find_mirror(puzzle: &Puzzle, all: &[Placement], goal: &[usize]) -> Option<Vec<usize>> {
    let flip_cell = |bit: u32| {
        let (x, y) = (bit as usize % puzzle.stride(), bit as usize / puzzle.stride());
        puzzle.cell(puzzle.size.width - 1 - x, y)
    };
    let flip = |area: Area| bits(area).map(flip_cell).sum::<Area>();
    // A piece with a goal can only mirror itself; the others go by shape alone.
    let identity = |kind: usize| (puzzle.kinds[kind].goal != 0).then_some(kind);
    let numbers: FxHashMap<_, usize> =
        all.iter().map(|placement| (identity(placement.kind), placement.area)).zip(0..).collect();
    let mut mirror = Vec::new();
    for placement in all {
        mirror.push(*numbers.get(&(identity(placement.kind), flip(placement.area)))?);
    }
    let keeps_goal = goal.iter().all(|&placement| goal.contains(&mirror[placement]));
    (keeps_goal && flip(puzzle.floor) == puzzle.floor).then_some(mirror)
}
