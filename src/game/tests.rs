use super::read::Unreadable;
use super::table::{anchors_of, tagged};
use super::write::Game;
use super::*;
use crate::puzzle::classics::{Classic, CLASSICS};
use crate::puzzle::read::Hints;
use crate::puzzle::solve::plain::Plain;
use crate::puzzle::solve::{random, Count, DEFAULT_MEMORY};
use crate::puzzle::{Direction, Puzzle};
use crate::reel::Sizing;
use crate::size::Size;
use crate::templates::game::blocks::{position_of, TOP_LINE};
use crate::templates::puzzle::draw::draw;
use crate::testing::{ink_of, seeded};
use proptest::prelude::*;

const SMALLEST_CELL: Size = Size::new(6, 1);

fn parse(text: &str) -> Puzzle {
    Puzzle::parse(text, &Hints::default()).unwrap()
}

fn recipe(puzzle: &Puzzle) -> Recipe {
    Recipe::new(puzzle.clone(), 0, DEFAULT_MEMORY).unwrap()
}

fn first_page(puzzle: &Puzzle, cell: Size) -> String {
    Game::new(&recipe(puzzle), cell).page(&anchors_of(puzzle), None)
}

fn session(puzzle: &Puzzle) -> Session {
    let session = Session::new(recipe(puzzle), SMALLEST_CELL, None);
    session.guide().wait();
    session
}

/// Checks that the page draws the board exactly, and reads back as the same puzzle.
#[track_caller]
fn check_page(puzzle: &Puzzle, cell: Size) {
    let (game, anchors) = (Game::new(&recipe(puzzle), cell), anchors_of(puzzle));
    let page = game.page(&anchors, None);
    let board = draw(&game.table.board, &position_of(&game.table, &anchors), cell);
    assert!(ink_of(&page).lines().skip(TOP_LINE).zip(board.lines()).all(|(is, ought)| is == ought));
    assert_eq!(recipe(puzzle).carry_on(Saved::read(&page).unwrap()), Some(anchors));
}

#[test]
fn every_classic_reads_back_as_itself_and_as_no_other() {
    for classic in CLASSICS {
        let puzzle = classic.puzzle();
        let cell = cell_for(puzzle.size, Sizing::Terminal(Size::new(80, 24))).unwrap();
        let page = first_page(&puzzle, cell);
        let read = Saved::read(&page).unwrap().puzzle;
        assert_eq!(read, Puzzle { title: None, ..tagged(&puzzle) }, "{}", classic.name);
        let accepts = |other: &&Classic| {
            recipe(&other.puzzle()).carry_on(Saved::read(&page).unwrap()).is_some()
        };
        assert!(CLASSICS.iter().filter(accepts).map(|other| other.name).eq([classic.name]));
    }
}

#[test]
fn a_page_whose_code_runs_out_still_draws_its_board() {
    for cell in [Size::new(6, 400), Size::new(7, 400), Size::new(400, 9)] {
        check_page(&parse("AB.\nAAC\n\n..B\n...\n"), cell);
    }
}

#[test]
fn a_terminal_needs_four_rows_besides_the_board() {
    let cell_in = |rows| cell_for(Size::new(4, 5), Sizing::Terminal(Size::new(30, rows))).ok();
    assert_eq!([12, 13].map(cell_in), [None, Some(SMALLEST_CELL)]);
}

#[test]
fn a_label_that_was_changed_is_not_believed() {
    let page = first_page(&parse("A..\n\n..A\n"), SMALLEST_CELL);
    let changed = format!("\n{}", page.replace("A[1,0,4]", "A[1,0,2]"));
    assert_eq!(Saved::read(&changed).unwrap_err(), Unreadable::ChangedLabel { line: 2 });
}

#[test]
fn a_shelf_in_a_comment_is_passed_over() {
    let puzzle = parse("A\n.\n.\n\n.\n.\nA\n");
    let page = first_page(&puzzle, SMALLEST_CELL);
    let above = format!("// {}\n\n", page.lines().next().unwrap());
    assert_eq!(Saved::read(&(above.clone() + &page)).unwrap().puzzle, puzzle);
    assert_eq!(lines_above_shelf(&(above.clone() + &page)), above);
}

#[test]
fn a_game_carries_on_into_the_puzzles_that_its_win_led_to() {
    let (own, other) = (parse("A..\n\n..A\n"), parse(".A.\n\n..A\n"));
    let third = recipe(&own).followed_by(&CLASSICS[1]).followed_by(&CLASSICS[2]);
    let page = Game::new(&third, SMALLEST_CELL).page(&anchors_of(&third.puzzle), None);
    let mut resumed = recipe(&own);
    assert_eq!(resumed.carry_on(Saved::read(&page).unwrap()), Some(anchors_of(&third.puzzle)));
    assert_eq!((resumed.puzzle, resumed.after), (CLASSICS[2].puzzle(), third.after));
    assert_eq!(recipe(&other).carry_on(Saved::read(&page).unwrap()), None);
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
    let mut session = Session::new(recipe(&puzzle), SMALLEST_CELL, Some(vec![8, 1]));
    session.guide().wait();
    assert_eq!((session.steps_to_go(), session.score().is_resumed), (Some(2), true));
    session.restart();
    session.guide().wait();
    let score = Score { steps: 0, hints: 0, fewest: Some(2), is_resumed: false };
    assert_eq!((session.anchors().collect::<Vec<_>>(), session.score()), (vec![0, 1], score));
}

#[test]
fn the_next_harder_puzzles_lead_through_all_the_classics() {
    let harder = |puzzle: Puzzle| {
        Session::new(Recipe::new(puzzle, 0, 0).unwrap(), SMALLEST_CELL, None).next_harder()
    };
    let ladder = std::iter::successors(harder(parse("A.\n\n.A")), |last| harder(last.puzzle()));
    let steps = Vec::from_iter(ladder.map(|classic| classic.steps));
    assert!(steps.is_sorted() && steps.len() == CLASSICS.len(), "{steps:?}");
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_puzzle_is_drawn_exactly_and_read_back(
        puzzle in random::puzzles(), width in 6..20_usize, height in 1..4_usize,
    ) {
        check_page(&puzzle, Size { width, height });
    }

    #[test]
    fn hints_solve_any_puzzle_in_the_fewest_steps(puzzle in random::puzzles()) {
        let mut session = session(&puzzle);
        let fewest = Plain::of(&puzzle).fewest(Count::Steps);
        prop_assert_eq!(session.steps_to_go(), fewest);
        for direction in Direction::ALL {
            let _ = session.slide(direction);
        }
        // Wherever a player strays, the distance is that of the puzzle on the page.
        let strayed = Saved::read(&session.page()).unwrap().puzzle;
        prop_assert_eq!(session.steps_to_go(), Plain::of(&strayed).fewest(Count::Steps));
        session.restart();
        while !session.is_won() && session.hint() {}
        prop_assert_eq!(session.is_won().then(|| session.score().hints), fewest);
    }
}
