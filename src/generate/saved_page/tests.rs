use super::*;
use crate::generate::make_reel;
use crate::puzzle::read::Hints;
use crate::puzzle::solve::{random, solve};
use crate::reel::{Reel, Sizing};
use crate::size::Size;
use crate::testing::seeded;
use proptest::prelude::*;

fn reel_of(puzzle: &Puzzle) -> Result<Reel, GenerateError> {
    let sizing = Sizing::Terminal(Size::new(700, 24));
    Ok(make_reel(puzzle, sizing, 0, Search::default())?.result)
}

fn read(page: &str) -> Result<Puzzle, UnreadablePage> {
    let PagePuzzle { puzzle, is_redrawn } = puzzle_in_pages(page, Search::default())?;
    assert!(!is_redrawn);
    Ok(puzzle)
}

/// The start of the puzzle in a `page` that does not show the position that it should.
fn redrawn_start(page: &str) -> String {
    let PagePuzzle { puzzle, is_redrawn } = puzzle_in_pages(page, Search::default()).unwrap();
    assert!(is_redrawn);
    puzzle.drawing().start.join(" ")
}

fn page_of_default(number: usize) -> String {
    crate::generate("super-century", 0).unwrap().pages().nth(number - 1).unwrap().into()
}

/// Page 1 with `new` for `old` in its code.
fn complaint_after(old: &str, new: &str) -> String {
    let page = page_of_default(1);
    assert!(page.contains(old));
    read(&page.replacen(old, new, 1)).unwrap_err().to_string()
}

#[test]
fn the_default_drawing_is_as_anyone_would_type_it() {
    let drawing = read(&page_of_default(1)).unwrap().drawing();
    assert_eq!(drawing.start.join(" "), "..AA BCCD BEXX FEXX FGHI");
    assert_eq!(drawing.goal.join(" "), ".XX. .XX.");
}

#[test]
fn pasting_makes_no_difference() {
    let page = page_of_default(42);
    let expected = read(&page).unwrap();
    let padded = page.replace('\n', "  \n");
    for pasted in [page.trim_matches('\n'), &format!("// Look!\n{page}\n// Mine\n"), &padded] {
        assert_eq!(read(pasted).unwrap(), expected);
    }
}

#[test]
fn a_mistake_in_the_drawing_is_named() {
    assert!(complaint_after("\"BCCD\"", "\"BCD\"").contains("has 3 cells, where the others have 4"));
    assert!(complaint_after("\"..AA\"", "\"..A\"").contains("has 3 cells, where the others have 4"));
    let thirteen_rows = "\"FEXX\",".to_owned() + &"\"F...\",".repeat(8);
    assert!(complaint_after("\"FEXX\",", &thirteen_rows).contains("passes a page's limit"));
    assert!(complaint_after("\"FGHI\"", "\"FGHA\"").contains("`A` stands in two separate places"));
    assert!(complaint_after("\".XX.\"", "\".ZZ.\"").contains("the goal names `Z`"));
    assert!(complaint_after("\".XX.\"", "\"XX..\"").contains("another shape"));
    assert!(complaint_after("\"..AA\"", "\"  AA\"").contains("cannot hold ' '"));
    assert!(complaint_after("\"..AA\"", "\"0.AA\"").contains("cannot hold '0'"));
    assert!(complaint_after("\"BCCD\"", "\"BCCD ").contains("must have the form"));
    assert!(complaint_after("\"BCCD\",", "\"BCCD\" ").contains("must have the form"));
    let swapped = page_of_default(1).replacen("GOAL", "?", 1).replacen("START", "GOAL", 1);
    assert!(matches!(read(&swapped.replacen("?", "START", 1)), Err(UnreadablePage::BrokenDrawing)));
    let long_goal = "\"....\",".repeat(4) + "\".XX.\"";
    assert!(complaint_after("\".XX.\"", &long_goal).contains("more rows than the start"));
    assert!(complaint_after("false", "true ").contains("not a straight bar"));
}

#[test]
fn a_page_whose_picture_is_another_position_stands_for_its_start() {
    let start = "..AA BCCD BEXX FEXX FGHI";
    assert_eq!(redrawn_start(&page_of_default(1).replace("1/180", "2/180")), start);
    assert_eq!(redrawn_start(&page_of_default(1).replace("1/180", "181/181")), start);
    for number in [1, 42] {
        let emptier = page_of_default(number).replace("\"FGHI\"", "\"FGH.\"");
        assert_eq!(redrawn_start(&emptier), "..AA BCCD BEXX FEXX FGH.");
        let unsolvable = page_of_default(number).replace("\"..AA\"", "\"JJAA\"");
        assert_eq!(redrawn_start(&unsolvable), "JJAA BCCD BEXX FEXX FGHI");
    }
}

#[test]
fn a_board_with_too_many_rows_for_its_page_shows_no_position() {
    let reel = reel_of(&Puzzle::parse("X.\n..\n\n..\nX.\n", &Hints::default()).unwrap()).unwrap();
    let taller = "\"X.\"".to_owned() + &",\"..\"".repeat(15);
    let page = reel.pages().last().unwrap().replacen("\"X.\"", &taller, 1);
    assert!(redrawn_start(&page).starts_with("X. .. .."));
}

#[test]
fn one_search_finds_the_drawing_in_every_page() {
    for terminal in [(80, 78), (120, 40), (80, 24), (170, 46), (30, 50)] {
        let sizing = Sizing::Terminal(Size::new(terminal.0, terminal.1));
        let puzzle = crate::puzzle::classics::CLASSICS[0].puzzle();
        for page in make_reel(&puzzle, sizing, 7, Search::default()).unwrap().result.pages() {
            let from_start = &page[page.find("START").unwrap()..];
            assert!(!Header::find(from_start).unwrap().drawing.is_format_1);
            // Each name is bound once and used once.
            assert_eq!(["START", "GOAL", "CARS"].map(|name| page.matches(name).count()), [2; 3]);
        }
    }
}

#[test]
fn a_car_that_is_called_x_or_o_gets_another_letter() {
    let hints = Hints { car: Some("x".into()), empties: vec![".".into()], ..Hints::default() };
    let puzzle = Puzzle::parse("rules: rush-hour\nxx.\noo.\n\n.xx\n...\n", &hints).unwrap();
    assert_eq!(puzzle.drawing().start.join(" "), "AA. BB.");
}

#[test]
fn a_lone_block_that_was_moved_down_is_noticed() {
    let reel = crate::generate("A\n.\n\n.\nA\n", 0).unwrap();
    let [first, second] = [0, 1].map(|index| reel.pages().nth(index).unwrap());
    assert!(read(first).is_ok() && read(second).is_ok());
    assert_eq!(redrawn_start(&second.replace("// 2/2", "// 1/2")), "A .");
}

#[test]
fn a_gate_that_a_piece_hides_in_both_grids_is_kept() {
    let puzzle = Puzzle::parse("gate: -\nXX-.\nA...\n\n..XX\n....\n", &Hints::default()).unwrap();
    let in_the_gate = read(reel_of(&puzzle).unwrap().pages().nth(1).unwrap()).unwrap();
    assert_eq!(in_the_gate.drawing().goal.join(" "), "..XX .... ..-.");
    let again = read(reel_of(&in_the_gate).unwrap().pages().next().unwrap()).unwrap();
    assert_eq!((again.gates, &again), (puzzle.gates, &in_the_gate));
}

#[test]
fn the_most_pieces_and_the_most_groups_have_symbols_enough() {
    for pieces_per_name in [1, 2] {
        let names = Vec::from_iter((0..62).map(|cell| format!("p{}", cell / pieces_per_name)));
        let hints = Hints { singles: names.clone(), ..Hints::default() };
        let (first, last) = (names[..61].join(" "), &names[61]);
        let text = format!("{first} {last} .\n\n{first} . {last}\n");
        let reel = reel_of(&Puzzle::parse(&text, &hints).unwrap()).unwrap();
        let puzzle = read(reel.pages().last().unwrap()).unwrap();
        assert_eq!((reel.pages().len(), puzzle.kinds.len()), (2, 62 / pieces_per_name));
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn each_page_is_as_far_from_the_goal_as_from_the_end(puzzle in random::puzzles()) {
        let reel = match reel_of(&puzzle) {
            Err(GenerateError::Unsolved(_)) => return Ok(()),
            reel => reel.unwrap(),
        };
        for (steps, page) in reel.pages().rev().enumerate().take(6) {
            prop_assert_eq!(solve(&read(page).unwrap(), Search::default()).unwrap().steps(), steps);
        }
        let first = read(reel.pages().next().unwrap()).unwrap();
        prop_assert_eq!(first.pieces().count(), puzzle.pieces().count());
    }
}
