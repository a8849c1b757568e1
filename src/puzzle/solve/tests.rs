use super::*;
use crate::generate::board_of;
use crate::puzzle::bits;
use crate::puzzle::classics::{Classic, CLASSICS};
use crate::puzzle::read::Hints;
use crate::templates::slide;
use crate::testing::seeded;
use proptest::prelude::*;
use std::collections::{BTreeMap, BTreeSet, HashSet};

type Cells = BTreeSet<(i32, i32)>;

/// Every piece by name. The plain search knows nothing of bits, kinds or mirrors.
type Pieces = BTreeMap<String, Cells>;

struct Plain {
    floor: Cells,
    start: Pieces,
    goal: Pieces,
}

impl Plain {
    fn of(puzzle: &Puzzle) -> Self {
        let stride = puzzle.stride() as i32;
        let cells =
            |area| bits(area).map(|bit| (bit as i32 % stride, bit as i32 / stride)).collect();
        let named = |(piece, area): (&crate::puzzle::Piece, _)| (piece.name.clone(), cells(area));
        Plain {
            floor: cells(puzzle.floor),
            start: puzzle.pieces().map(named).collect(),
            goal: puzzle.goals().map(named).collect(),
        }
    }

    fn step(&self, pieces: &Pieces, name: &str, direction: char) -> Option<Pieces> {
        let (dx, dy) = [(0, -1), (0, 1), (-1, 0), (1, 0)]["UDLR".find(direction)?];
        let moved: Cells = pieces[name].iter().map(|(x, y)| (x + dx, y + dy)).collect();
        let is_clear =
            pieces.iter().all(|(other, cells)| other == name || cells.is_disjoint(&moved));
        let mut after = (is_clear && moved.is_subset(&self.floor)).then(|| pieces.clone())?;
        after.insert(name.into(), moved);
        Some(after)
    }

    fn is_solved(&self, pieces: &Pieces) -> bool {
        self.goal.iter().all(|(name, cells)| pieces[name] == *cells)
    }

    fn fewest(&self, count: Count) -> Option<usize> {
        let mut seen = HashSet::from([self.start.clone()]);
        let mut layer = vec![self.start.clone()];
        for depth in 0.. {
            if layer.is_empty() || layer.iter().any(|pieces| self.is_solved(pieces)) {
                return (!layer.is_empty()).then_some(depth);
            }
            let pairs =
                layer.iter().flat_map(|pieces| pieces.keys().map(move |name| (pieces, name)));
            let children = pairs.flat_map(|(pieces, name)| self.reach(pieces, name, count));
            layer = children.filter(|child| seen.insert(child.clone())).collect();
        }
        None
    }

    fn reach(&self, pieces: &Pieces, name: &str, count: Count) -> Vec<Pieces> {
        let mut reached = vec![pieces.clone()];
        let mut index = 0;
        while index < reached.len() && (index == 0 || count == Count::Moves) {
            for direction in "UDLR".chars() {
                reached.extend(
                    self.step(&reached[index], name, direction)
                        .filter(|next| !reached.contains(next)),
                );
            }
            index += 1;
        }
        reached
    }

    /// Plays `solution` by the names in it, and gives its length.
    fn replay(&self, solution: &Solution, count: Count) -> usize {
        let steps = solution
            .moves
            .iter()
            .flat_map(|one| one.path.chars().map(move |way| (&one.piece, way)));
        let end = steps.fold(self.start.clone(), |pieces, (name, way)| {
            self.step(&pieces, name, way).expect("legal")
        });
        assert!(self.is_solved(&end));
        assert!(solution.moves.windows(2).all(|pair| pair[0].piece != pair[1].piece));
        if count == Count::Steps {
            solution.steps()
        } else {
            solution.moves.len()
        }
    }
}

fn fewest(puzzle: &Puzzle, count: Count) -> Option<usize> {
    match solve(puzzle, Search { count, ..Search::default() }) {
        Ok(solution) => Some(Plain::of(puzzle).replay(&solution, count)),
        Err(error) if error.is_no() => None,
        Err(error) => panic!("{error}"),
    }
}

fn travelling_steps(puzzle: &Puzzle) -> Option<usize> {
    slide::solve(&board_of(puzzle, 1 << 20), usize::MAX).map(|positions| positions.len() - 1)
}

fn parse(file: &str) -> Puzzle {
    Puzzle::parse(&file.replace('|', "\n"), &Hints::default()).unwrap()
}

#[test]
fn the_classics_take_their_published_counts() {
    for classic in CLASSICS {
        let puzzle = classic.puzzle();
        assert_eq!(fewest(&puzzle, Count::Steps), Some(classic.steps), "{}", classic.name);
        assert_eq!(fewest(&puzzle, Count::Moves), Some(classic.moves), "{}", classic.name);
        assert_eq!(travelling_steps(&puzzle), Some(classic.steps), "{}", classic.name);
    }
}

#[test]
fn no_solution_says_how_far_the_search_went() {
    let error = solve(&parse("AB..||BA.."), Search::default()).unwrap_err();
    assert_eq!(
        (error.is_no(), &*error.to_string()),
        (true, "no solution: searched all 6 positions")
    );
    let other_mini_ma = parse("A..B|CCBB|DDEF|DGEF|HGIJ||DDB.|DBB.|....|....|....");
    assert_eq!(
        [Count::Steps, Count::Moves].map(|count| fewest(&other_mini_ma, count)),
        [None, None]
    );
}

#[test]
fn a_search_stops_at_its_limit() {
    let puzzle = Classic::named("climb-12").unwrap().puzzle();
    let error = solve(&puzzle, Search { memory: 2, ..Search::default() }).unwrap_err();
    assert!(!error.is_no() && error.to_string().contains("limit of 2 MB"), "{error}");
    assert_eq!(slide::solve(&board_of(&puzzle, 1000), 1000), None);
}

#[test]
fn the_largest_boards_overflow_nothing() {
    let across = |width: usize| parse(&format!("A{0}||{0}A", ".".repeat(width - 1)));
    assert_eq!(fewest(&across(127), Count::Steps), Some(126));
    assert_eq!(travelling_steps(&across(63)), Some(62));
    let down = |height: usize| parse(&format!("A|{0}|{0}A", ".|".repeat(height - 1)));
    assert_eq!(fewest(&down(64), Count::Steps), Some(63));
    assert_eq!(travelling_steps(&down(32)), Some(31));
}

#[test]
fn many_named_pieces_take_a_long_key() {
    let symbols: Vec<char> = ('一'..).take(109).collect();
    let grid = |cells: &[char]| Vec::from_iter(cells.chunks(10).map(String::from_iter)).join("|");
    let start = [&symbols[..], &['.']].concat();
    let mut goal = start.clone();
    goal[107..].rotate_right(1);
    assert_eq!(
        fewest(&parse(&format!("{}||{}", grid(&start), grid(&goal))), Count::Moves),
        Some(2)
    );
}

/// Drops shapes onto a small board, and asks for the first to go somewhere else.
fn random_puzzles() -> impl Strategy<Value = Option<Puzzle>> {
    const SHAPES: [&[(usize, usize)]; 6] = [
        &[(0, 0)],
        &[(0, 0), (1, 0)],
        &[(0, 0), (0, 1)],
        &[(0, 0), (1, 0), (0, 1), (1, 1)],
        &[(0, 0), (1, 0), (0, 1)],
        &[(1, 0), (0, 1), (1, 1)],
    ];
    let drop = (0..SHAPES.len(), 0..4_usize, 0..3_usize);
    (2..5_usize, prop::collection::vec(drop, 2..9), 0..4_usize, 0..3_usize, 0..24_usize).prop_map(
        |(width, drops, goal_x, goal_y, wall)| {
            let mut grids = [vec![vec!['.'; width]; 3], vec![vec!['.'; width]; 3]];
            let mut put = |grid: usize, (shape, x, y): (usize, usize, usize), name: char| {
                let cells = SHAPES[shape].iter().map(|(dx, dy)| (x % width + dx, y + dy));
                let is_free = |(x, y): (usize, usize)| {
                    grids[grid].get(y).and_then(|row| row.get(x)) == Some(&'.')
                };
                let fits = cells.clone().all(is_free);
                cells.filter(|_| fits).for_each(|(x, y)| grids[grid][y][x] = name);
                fits
            };
            put(0, (0, wall, wall / 4), '#');
            let mut placed = Vec::new();
            for drop in drops {
                if placed.len() < 4 && put(0, drop, char::from(b'A' + placed.len() as u8)) {
                    placed.push(drop.0);
                }
            }
            put(1, (*placed.first()?, goal_x, goal_y), 'A');
            let text =
                grids.map(|grid| Vec::from_iter(grid.iter().map(String::from_iter)).join("\n"));
            Puzzle::parse(&text.join("\n\n"), &Hints::default()).ok()
        },
    )
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn both_solvers_agree_with_a_plain_search(
        puzzle in random_puzzles().prop_filter_map("malformed", |puzzle| puzzle),
    ) {
        let plain = Plain::of(&puzzle);
        let steps = plain.fewest(Count::Steps);
        prop_assert_eq!(fewest(&puzzle, Count::Steps), steps);
        prop_assert_eq!(fewest(&puzzle, Count::Moves), plain.fewest(Count::Moves));
        prop_assert_eq!(travelling_steps(&puzzle), steps);
    }
}
