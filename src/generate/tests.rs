use super::game::Game;
use super::solved::Solved;
use super::*;
use crate::puzzle::classics::CLASSICS;
use crate::puzzle::solve::plain::Plain;
use crate::puzzle::solve::{random, Count, Unsolved};
use crate::reel::fit::TooSmall;
use crate::templates::programs::game::legal_steps;
use crate::testing::seeded;
use proptest::prelude::*;
use std::collections::HashSet;

fn default_puzzle() -> Puzzle {
    CLASSICS[0].puzzle()
}

fn reel(puzzle: &Puzzle, sizing: Sizing) -> Result<Reel, GenerateError> {
    Ok(make_reel(puzzle, sizing, 0, Search::default())?.result)
}

/// The length of the solution that the travelling search finds.
fn steps(puzzle: &Puzzle) -> Option<usize> {
    match Solved::new(puzzle, Search::default()) {
        Ok(solved) => Some(solved.solution.len() - 1),
        Err(error) if error.is_no() => None,
        Err(error) => panic!("{error}"),
    }
}

#[test]
fn the_travelling_search_finds_the_classics_counts() {
    // The largest takes half a minute here, and has an end-to-end test.
    for classic in CLASSICS.iter().filter(|classic| classic.name != "climb-12") {
        assert_eq!(steps(&classic.puzzle()), Some(classic.steps), "{}", classic.name);
    }
}

#[test]
fn the_largest_boards_overflow_nothing() {
    let across = format!("A{0}\n\n{0}A", ".".repeat(62));
    assert_eq!(steps(&read(&across).unwrap()), Some(62));
    let down = format!("A\n{0}\n{0}A", ".\n".repeat(31));
    assert_eq!(steps(&read(&down).unwrap()), Some(31));
}

#[test]
fn a_mistyped_name_is_no_puzzle_file() {
    let error = generate("super-centry", 0).unwrap_err();
    assert_eq!(error.to_string(), "there is no such puzzle as `super-centry`");
}

#[test]
fn the_memory_that_is_named_is_enough() {
    let within = |memory| Solved::new(&default_puzzle(), Search { memory, ..Search::default() });
    let Err(GenerateError::SearchTooLarge { megabytes: 2, needed }) = within(2) else { panic!() };
    assert!(within(needed).is_ok());
    let climb = Classic::named("climb-12").unwrap().puzzle();
    let stopped = Solved::new(&climb, Search { memory: 2, ..Search::default() });
    assert!(matches!(stopped, Err(GenerateError::Unsolved(Unsolved::OutOfMemory { .. }))));
}

#[test]
fn the_cell_that_is_named_works() {
    let small = Size::new(3, 3);
    let Err(GenerateError::CellTooSmall(sizes)) = reel(&default_puzzle(), Sizing::Cell(small))
    else {
        panic!("it fits")
    };
    assert_eq!(sizes, TooSmall { wanted: Some(small), works: Some(Size::new(18, 13)) });
}

#[test]
fn the_default_puzzle_fits_a_laptop_and_anything_larger() {
    let near = (170..=173).flat_map(|width| (46..=51).map(move |height| (width, height)));
    for (width, height) in near.chain([(200, 50), (170, 200), (600, 46), (80, 78), (300, 90)]) {
        let terminal = Size { width, height };
        let reel = reel(&default_puzzle(), Sizing::Terminal(terminal)).unwrap();
        assert_eq!((reel.pages().len(), reel.page_lines()), (180, height - 3), "{terminal}");
        assert!(reel.as_str().lines().all(|line| line.len() <= width), "{terminal}");
    }
}

#[test]
fn the_terminals_that_are_named_work() {
    let puzzle = Classic::named("moving-day").unwrap().puzzle();
    for terminal in [Size::new(80, 24), Size::new(1, 1)] {
        let Err(GenerateError::TerminalTooSmall { working, .. }) =
            reel(&puzzle, Sizing::Terminal(terminal))
        else {
            panic!("it fits")
        };
        assert!(!working.is_empty());
        assert!(working.into_iter().all(|size| reel(&puzzle, Sizing::Terminal(size)).is_ok()));
    }
}

#[test]
fn the_default_game_fits_its_cells_in_every_position_that_can_be_reached() {
    let solved = Solved::new(&default_puzzle(), Search::default()).unwrap();
    let game = Game::new(&solved, Size::new(18, 13), 0);
    let mut seen = HashSet::from([solved.solution[0].clone()]);
    let mut waiting = vec![solved.solution[0].clone()];
    while let Some(position) = waiting.pop() {
        assert!(game.pour(&position).is_some(), "{position:?}");
        for step in legal_steps(&solved.board, &solved.headings, &position) {
            if seen.insert(step.leads_to.clone()) {
                waiting.push(step.leads_to);
            }
        }
    }
    assert_eq!(seen.len(), 81_340);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_travelling_search_agrees_with_a_plain_one_either_way_up(puzzle in random::puzzles()) {
        let expected = Plain::of(&puzzle).fewest(Count::Steps);
        prop_assert_eq!(steps(&puzzle), expected);
        prop_assert_eq!(steps(&puzzle.turned()), expected);
    }
}
