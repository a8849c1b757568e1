use super::ladder::next_harder;
use super::session::{Score, Session};
use crate::game::tests::{parse, recipe, SMALLEST_CELL};
use crate::game::write::Printer;
use crate::game::{Recipe, Saved};
use crate::puzzle::classics::CLASSICS;
use crate::puzzle::solve::plain::Plain;
use crate::puzzle::solve::{random, Count};
use crate::puzzle::{Direction, Puzzle};
use crate::testing::seeded;
use proptest::prelude::*;

fn session(puzzle: &Puzzle) -> Session {
    let session = Session::new(recipe(puzzle), None);
    session.guide().wait();
    session
}

#[test]
fn an_arrow_slides_the_chosen_piece_or_the_only_other_one() {
    let mut session = session(&parse("A.B\n.C.\n..D\n\n...\n...\nA.."));
    assert_eq!((session.slide(Direction::Up), session.chosen_square()), (Err(2), "a1".into()));
    assert_eq!((session.slide(Direction::Right), session.chosen_square()), (Ok(()), "b1".into()));
    session.choose_another(false);
    assert_eq!((session.slide(Direction::Up), session.chosen_square()), (Ok(()), "c2".into()));
    assert_eq!((session.slide(Direction::Up), session.score().steps), (Err(0), 2));
}

#[test]
fn steps_and_restarts_are_undone_and_redone_but_hints_stay_counted() {
    let mut session = session(&parse("A...\n\n...A\n"));
    let state = |session: &Session| (session.chosen_square(), session.score().hints);
    assert!(session.hint() && session.slide_chosen(Direction::Right));
    session.restart();
    assert_eq!(state(&session), ("a1".into(), 0));
    assert!(session.undo());
    assert_eq!(state(&session), ("c1".into(), 1));
    assert!(session.undo() && session.undo() && !session.undo());
    assert_eq!(state(&session), ("a1".into(), 1));
    assert!(session.redo() && session.slide_chosen(Direction::Left) && !session.redo());
}

#[test]
fn a_saved_game_restarts_at_the_puzzles_start_though_no_steps_lead_there() {
    let puzzle = parse("AB..\n\n.A..\n");
    let mut session = Session::new(recipe(&puzzle), Some(vec![8, 1]));
    session.guide().wait();
    assert_eq!((session.steps_to_go(), session.score().is_resumed), (Some(2), true));
    session.restart();
    session.guide().wait();
    let score = Score { steps: 0, hints: 0, fewest: Some(2), is_resumed: false };
    assert_eq!((session.anchors().collect::<Vec<_>>(), session.score()), (vec![0, 1], score));
}

#[test]
fn hints_solve_a_puzzle_whose_goals_come_in_another_order_than_its_pieces() {
    let puzzle = parse("AB.\nCC.\n...\n\n.CC\n...\nBA.\n");
    let mut session = session(&puzzle);
    while !session.is_won() && session.hint() {}
    assert_eq!(Some(session.score().hints), Plain::of(&puzzle).fewest(Count::Steps));
}

#[test]
fn the_next_harder_puzzles_lead_through_all_the_classics() {
    let harder =
        |puzzle: Puzzle| next_harder(&Session::new(Recipe::new(puzzle, 0, 0).unwrap(), None));
    let ladder = std::iter::successors(harder(parse("A.\n\n.A")), |last| harder(last.puzzle()));
    let steps = Vec::from_iter(ladder.map(|classic| classic.steps));
    assert!(steps.is_sorted() && steps.len() == CLASSICS.len(), "{steps:?}");
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn hints_solve_any_puzzle_in_the_fewest_steps(puzzle in random::puzzles()) {
        let mut session = session(&puzzle);
        let fewest = Plain::of(&puzzle).fewest(Count::Steps);
        prop_assert_eq!(session.steps_to_go(), fewest);
        for direction in Direction::ALL {
            let _ = session.slide(direction);
        }
        // Wherever a player strays, the distance is that of the puzzle on the page.
        let strayed = Saved::read(&session.page(&Printer::new(session.recipe(), SMALLEST_CELL))).unwrap().puzzle;
        prop_assert_eq!(session.steps_to_go(), Plain::of(&strayed).fewest(Count::Steps));
        session.restart();
        while !session.is_won() && session.hint() {}
        prop_assert_eq!(session.is_won().then(|| session.score().hints), fewest);
    }
}
