use super::solved::Solved;
use super::*;
use crate::puzzle::classics::CLASSICS;
use crate::puzzle::solve::plain::Plain;
use crate::puzzle::solve::{random, Count, Unsolved};
use crate::puzzle::Direction;
use crate::reel::fit::TooSmall;
use crate::templates::search::{self, NO_LIMIT};
use crate::templates::steps::legal_steps;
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
fn a_terminal_that_is_too_small_is_refused_unsolved_and_one_that_works_is_named() {
    let never = Search { memory: 0, ..Search::default() };
    let puzzle = Classic::named("moving-day").unwrap().puzzle();
    for terminal in [Size::new(80, 6), Size::new(1, 1), Size::new(5, 5000)] {
        let named = |error| match error {
            Some(GenerateError::TerminalTooSmall { works, .. }) => works,
            other => panic!("{other:?}"),
        };
        let sizing = Sizing::Terminal(terminal);
        check_fit(&puzzle, named(make_reel(&puzzle, sizing, 0, never).err()));
        let works = named(make_game(&puzzle, sizing, 0, never).err());
        assert!(make_game(&puzzle, Sizing::Terminal(works), 0, Search::default()).is_ok());
    }
}

fn session(puzzle: &Puzzle) -> Session {
    let game = make_game(puzzle, Sizing::Grow, 0, Search::default()).unwrap().result;
    Session::new(game, Search::default()).unwrap()
}

#[test]
fn the_default_game_fits_its_cells_in_every_position_that_can_be_reached() {
    let game = make_game(&default_puzzle(), Sizing::Grow, 0, Search::default()).unwrap().result;
    let solved = &game.solved;
    let mut seen = HashSet::from([solved.solution[0].clone()]);
    let mut waiting = vec![solved.solution[0].clone()];
    while let Some(position) = waiting.pop() {
        assert_eq!(game.cell_at(&position), Size::new(18, 13), "{position:?}");
        for step in legal_steps(&solved.board, &solved.headings, &position) {
            if seen.insert(step.leads_to.clone()) {
                waiting.push(step.leads_to);
            }
        }
    }
    assert_eq!(seen.len(), 81_340);
}

#[test]
fn an_arrow_slides_the_chosen_piece_or_the_only_other_one() {
    let mut session = session(&read("A.B\n.C.\n..D\n\n...\n...\nA..").unwrap());
    let chosen = |session: &Session| session.square_of(session.chosen());
    assert_eq!((session.slide(Direction::Up), chosen(&session)), (Err(2), "a1".into()));
    assert_eq!((session.slide(Direction::Right), chosen(&session)), (Ok(()), "b1".into()));
    session.choose_another(false);
    assert_eq!((session.slide(Direction::Up), chosen(&session)), (Ok(()), "c2".into()));
    assert_eq!((session.slide(Direction::Up), session.steps_taken()), (Err(0), 2));
    session.undo();
    assert_eq!((chosen(&session), session.steps_taken()), ("c3".into(), 1));
    session.restart();
    assert_eq!((session.page(), session.steps_taken()), (session.game.first_page(), 0));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_travelling_search_agrees_with_a_plain_one_either_way_up(puzzle in random::puzzles()) {
        let expected = Plain::of(&puzzle).fewest(Count::Steps);
        prop_assert_eq!(steps(&puzzle), expected);
        prop_assert_eq!(steps(&puzzle.turned()), expected);
    }

    #[test]
    fn hints_solve_any_puzzle_in_the_fewest_steps(puzzle in random::puzzles()) {
        if let Some(fewest) = steps(&puzzle) {
            let mut session = session(&puzzle);
            for direction in Direction::ALL.into_iter().filter(|_| fewest > 0) {
                // Wherever a player strays, the distance is the one that the page itself finds.
                let _ = session.slide(direction);
                let Solved { board, headings, .. } = &session.game.solved;
                let found = search::solve(board, headings, session.position().into(), NO_LIMIT);
                prop_assert_eq!(session.steps_to_go() + 1, found.unwrap().len());
            }
            session.restart();
            for left in (0..=fewest).rev() {
                prop_assert_eq!((session.steps_to_go(), session.steps_taken()), (left, fewest - left));
                session.step_towards_goal();
            }
            prop_assert_eq!(session.steps_taken(), fewest);
        }
    }
}
