use super::*;
use crate::generate::solved::Solved;
use crate::puzzle::classics::CLASSICS;
use crate::puzzle::read::Hints;
use crate::puzzle::solve::plain::Plain;
use crate::puzzle::solve::{random, Count, Search};
use crate::puzzle::{Direction, Puzzle};
use crate::reel::Sizing;
use crate::size::Size;
use crate::templates::search::{self, NO_LIMIT};
use crate::templates::steps::legal_steps;
use crate::testing::seeded;
use proptest::prelude::*;
use std::collections::HashSet;

fn session(puzzle: &Puzzle) -> Session {
    let game = make_game(puzzle, Sizing::Free, 0, Search::default()).unwrap().result;
    Session::new(game, Search::default()).unwrap()
}

#[test]
fn the_default_game_fits_its_cells_in_every_position_that_can_be_reached() {
    let game = make_game(&CLASSICS[0].puzzle(), Sizing::Free, 0, Search::default()).unwrap().result;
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
    let mut session =
        session(&Puzzle::parse("A.B\n.C.\n..D\n\n...\n...\nA..", &Hints::default()).unwrap());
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
    fn hints_solve_any_puzzle_in_the_fewest_steps(puzzle in random::puzzles()) {
        if let Some(fewest) = Plain::of(&puzzle).fewest(Count::Steps) {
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
