//! Holds the travelling solver to the published counts and to a plain search.

use crate::generate::board_of;
use crate::puzzle::classics::{Classic, CLASSICS};
use crate::puzzle::read::Hints;
use crate::puzzle::solve::{plain::Plain, random, Count};
use crate::puzzle::{Puzzle, Rules};
use crate::templates::slide;
use crate::testing::seeded;
use proptest::prelude::*;

fn steps(puzzle: &Puzzle) -> Option<usize> {
    slide::solve(&board_of(puzzle, 1 << 20), usize::MAX).map(|positions| positions.len() - 1)
}

#[test]
fn the_classics_take_their_published_counts() {
    for classic in CLASSICS {
        assert_eq!(steps(&classic.puzzle()), Some(classic.steps), "{}", classic.name);
    }
}

#[test]
fn a_search_stops_at_its_limit() {
    let puzzle = Classic::named("climb-12").unwrap().puzzle();
    assert_eq!(slide::solve(&board_of(&puzzle, 1000), 1000), None);
}

#[test]
fn the_largest_boards_overflow_nothing() {
    let parse = |text: String| Puzzle::parse(&text, &Hints::default()).unwrap();
    assert_eq!(steps(&parse(format!("A{0}\n\n{0}A", ".".repeat(62)))), Some(62));
    assert_eq!(steps(&parse(format!("A\n{0}\n{0}A", ".\n".repeat(31)))), Some(31));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn it_agrees_with_a_plain_search(puzzle in random::puzzles()) {
        let puzzle = Puzzle { rules: Rules::Klotski, gates: 0, ..puzzle };
        prop_assert_eq!(steps(&puzzle), Plain::of(&puzzle).fewest(Count::Steps));
    }
}
