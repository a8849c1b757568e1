use super::solved::Solved;
use super::*;
use crate::puzzle::classics::CLASSICS;
use crate::puzzle::solve::plain::Plain;
use crate::puzzle::solve::{random, Count, Unsolved};
use crate::reel::DoesNotFit;
use crate::size::Size;
use crate::testing::seeded;
use proptest::prelude::*;

fn default_puzzle() -> Puzzle {
    CLASSICS[0].puzzle()
}

fn reel(puzzle: &Puzzle, sizing: Sizing<Size>) -> Result<Reel, GenerateError> {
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
    let Err(GenerateError::DoesNotFit(error)) = reel(&default_puzzle(), Sizing::Given(small))
    else {
        panic!("it fits")
    };
    assert_eq!(error, DoesNotFit::Cell { given: small, works: Size::new(18, 13) });
}

/// Checks that Ctrl-F flips the reel for `terminal`, and says whether it has a shelf.
#[track_caller]
fn check_fit(puzzle: &Puzzle, terminal: Size) -> bool {
    let reel = reel(puzzle, Sizing::Terminal(terminal)).unwrap();
    let shelf = reel.extent().shelf;
    assert_eq!(reel.page_lines(), terminal.height - 3, "{terminal}");
    for page in reel.pages() {
        let too_wide = page.lines().enumerate().filter(|(_, line)| line.len() > terminal.width);
        assert!(too_wide.map(|(number, _)| number).eq(shelf), "{terminal}");
        assert!(page.starts_with("\n\n"), "{terminal}");
    }
    shelf.is_some()
}

#[test]
fn only_a_terminal_that_cannot_hold_the_code_gets_a_shelf() {
    let has_shelf = |(width, height)| check_fit(&default_puzzle(), Size { width, height });
    let small = [(80, 24), (120, 30), (120, 40), (132, 43), (30, 50), (300, 24), (80, 60)];
    assert_eq!(small.map(has_shelf), [true; 7]);
    let large = [(170, 46), (173, 51), (200, 50), (170, 200), (600, 46), (80, 78), (300, 90)];
    assert_eq!(large.map(has_shelf), [false; 7]);
}

#[test]
fn every_classic_fits_the_smallest_usual_terminal() {
    for classic in CLASSICS.iter().filter(|classic| classic.name != "climb-12") {
        assert!(check_fit(&classic.puzzle(), Size::new(80, 24)), "{}", classic.name);
    }
    assert!(can_draw(Classic::named("climb-12").unwrap().puzzle().size, Size::new(80, 24)));
}

#[test]
fn a_terminal_that_is_too_small_is_refused_and_one_that_works_is_named() {
    let puzzle = Classic::named("moving-day").unwrap().puzzle();
    for terminal in [Size::new(80, 6), Size::new(1, 1), Size::new(5, 5000)] {
        match reel(&puzzle, Sizing::Terminal(terminal)) {
            Err(GenerateError::DoesNotFit(DoesNotFit::Terminal { works, .. })) => {
                check_fit(&puzzle, works);
            }
            other => panic!("{other:?}"),
        }
    }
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
