use super::plain::Plain;
use super::unsolved::Searched;
use super::*;
use crate::puzzle::classics::{Classic, CLASSICS};
use crate::puzzle::read::Hints;
use crate::puzzle::Puzzle;
use crate::testing::seeded;
use proptest::prelude::*;

mod hardest_starts;

fn fewest(puzzle: &Puzzle, count: Count) -> Option<usize> {
    match solve(puzzle, Search { count, ..Search::default() }) {
        Ok(solution) => Some(replay(&Plain::of(puzzle), &solution, count)),
        Err(error) if error.is_no() => None,
        Err(error) => panic!("{error}"),
    }
}

/// Checks `solution` by playing it, and gives its length.
fn replay(plain: &Plain, solution: &Solution, count: Count) -> usize {
    let mut pieces = plain.start.clone();
    for one in &solution.moves {
        for &direction in &one.path {
            pieces = plain.step(&pieces, &one.piece, direction).expect("the step is legal");
        }
    }
    assert!(plain.is_solved(&pieces));
    assert!(solution.moves.windows(2).all(|pair| pair[0].piece != pair[1].piece));
    solution.length(count)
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
    }
}

#[track_caller]
fn check_counts(file: &str, steps: usize, moves: usize) {
    let counts = [Count::Steps, Count::Moves].map(|count| fewest(&parse(file), count));
    assert_eq!(counts, [Some(steps), Some(moves)]);
}

/// These boards are from Michael Fogleman's `rush`, which finds as many moves.
#[test]
fn rush_hour_boards_take_their_published_counts() {
    check_counts("rules: rush-hour|BCDDE.BCF.EGB.FAAGHHHI.G..JIKKLLJMM.", 83, 51);
    check_counts("rules: rush-hour|IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM", 103, 60);
    check_counts("rules: rush-hour|BB.C...D.CEE.DAAFGH.IIFGH.JKK.LLJ...", 29, 15);
    check_counts("rules: rush-hour|B..CDDBEEC.F.G.AAF.GHHIJKKL.IJ..L.MM", 43, 24);
}

/// Only 18 Steps and Agatka, from GNOME Klotski. Its Daisy is among the classics.
#[test]
fn only_the_goal_piece_passes_a_gate() {
    let start = "######|#aXXb#|#mXXn#|#cdef#|#ghij#|#k..l#|##--##|......|......";
    check_counts(&format!("gate: -|{start}||{}....XX|....XX", "......|".repeat(7)), 32, 18);
    let start = ".......|.......|#####--|#XXaab-|#Xccde#|#fgh..#|#######";
    check_counts(&format!("gate: -|{start}||XX.....|X......{}", "|.......".repeat(5)), 48, 30);
}

#[test]
fn no_solution_says_how_far_the_search_went() {
    let searched = Searched { positions: 6, is_mirrored: false };
    let unsolved = solve(&parse("AB..||BA.."), Search::default()).unwrap_err();
    assert_eq!(unsolved, Unsolved::NoSolution(searched));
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
    assert!(matches!(error, Unsolved::OutOfMemory { megabytes: 2, .. }), "{error}");
}

#[test]
fn the_largest_boards_overflow_nothing() {
    let across = |width: usize| parse(&format!("A{0}||{0}A", ".".repeat(width - 1)));
    assert_eq!(fewest(&across(127), Count::Steps), Some(126));
    let down = |height: usize| parse(&format!("A|{0}|{0}A", ".|".repeat(height - 1)));
    assert_eq!(fewest(&down(64), Count::Steps), Some(63));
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

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_solver_agrees_with_a_plain_search(
        puzzle in random::puzzles(),
    ) {
        let plain = Plain::of(&puzzle);
        let steps = plain.fewest(Count::Steps);
        prop_assert_eq!(fewest(&puzzle, Count::Steps), steps);
        prop_assert_eq!(fewest(&puzzle, Count::Moves), plain.fewest(Count::Moves));
    }
}
