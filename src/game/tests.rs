use super::read::Unreadable;
use super::surroundings::Surroundings;
use super::table::{anchors_of, tagged};
use super::write::Printer;
use super::*;
use crate::puzzle::classics::{Classic, CLASSICS};
use crate::puzzle::read::Hints;
use crate::puzzle::solve::{random, DEFAULT_MEMORY};
use crate::puzzle::Puzzle;
use crate::reel::Sizing;
use crate::size::Size;
use crate::templates::game::blocks::{position_of, TOP_LINE};
use crate::templates::puzzle::draw::draw;
use crate::testing::{ink_of, seeded};
use proptest::prelude::*;

pub const SMALLEST_CELL: Size = Size::new(6, 1);

pub fn parse(text: &str) -> Puzzle {
    Puzzle::parse(text, &Hints::default()).unwrap()
}

pub fn recipe(puzzle: &Puzzle) -> Recipe {
    Recipe::new(puzzle.clone(), 0, DEFAULT_MEMORY).unwrap()
}

fn first_page(puzzle: &Puzzle, cell: Size) -> String {
    Printer::new(&recipe(puzzle), cell).page(&anchors_of(puzzle), None)
}

/// Checks that the page draws the board exactly, and reads back as the same puzzle.
#[track_caller]
fn check_page(puzzle: &Puzzle, cell: Size) {
    let (game, anchors) = (Printer::new(&recipe(puzzle), cell), anchors_of(puzzle));
    let page = game.page(&anchors, None);
    let board = draw(&game.table.board, &position_of(&game.table, &anchors), cell);
    assert!(ink_of(&page).lines().skip(TOP_LINE).take(board.lines().count()).eq(board.lines()));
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
fn the_goal_follows_the_closing_braces() {
    let singles = Hints { singles: vec!["S".into()], ..Hints::default() };
    for (puzzle, goal) in [
        (CLASSICS[0].puzzle(), "X to b1"),
        (parse("AB\nC.\n\nCA\nB.\n"), "C to a1, A to b1, B to a2"),
        (Puzzle::parse("SS.\n.XX\n\nXXS\nS..\n", &singles).unwrap(), "X to a1, A/B to c1/a2"),
        // A piece is named by its first cell, and by the tag that its lines start with.
        (parse(".1.\n11.\n\n..1\n.11\n"), "A to c1"),
    ] {
        let page = first_page(&puzzle, SMALLEST_CELL);
        assert_eq!(page.lines().nth_back(3).unwrap(), format!("}}}} // Goal: {goal}"));
    }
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
    assert_eq!(Saved::read(&(above + &page)).unwrap().puzzle, puzzle);
}

#[test]
fn a_game_carries_on_into_the_puzzles_that_its_win_led_to() {
    let (own, other) = (parse("A..\n\n..A\n"), parse(".A.\n\n..A\n"));
    let third = recipe(&own).followed_by(&CLASSICS[1]).followed_by(&CLASSICS[2]);
    let page = Printer::new(&third, SMALLEST_CELL).page(&anchors_of(&third.puzzle), None);
    let mut resumed = recipe(&own);
    assert_eq!(resumed.carry_on(Saved::read(&page).unwrap()), Some(anchors_of(&third.puzzle)));
    assert_eq!((resumed.puzzle, resumed.after), (CLASSICS[2].puzzle(), third.after));
    assert_eq!(recipe(&other).carry_on(Saved::read(&page).unwrap()), None);
}

/// Checks what a file holds after a step, when the player has made an `edit` to its first page.
/// `PAGE` in the `expected` text stands for the second page.
#[track_caller]
fn check_saving(edit: impl Fn(&str) -> String, expected: &str) {
    let puzzle = parse("A..\n...\n\n...\n..A\n");
    let printer = Printer::new(&recipe(&puzzle), Size::new(20, 2));
    let edited = edit(&printer.page(&anchors_of(&puzzle), Some(3)));
    assert_eq!(Saved::read(&edited).unwrap().puzzle, puzzle);
    assert_eq!(Surroundings::of(&edited, &printer).around("PAGE\n"), expected);
}

#[test]
fn a_bare_page_has_no_surroundings() {
    check_saving(str::to_owned, "PAGE\n");
    check_saving(|page| page.replace('\n', "  \n"), "PAGE\n");
    check_saving(|page| page.trim_end().replace("to go: 3", "to go: ?"), "PAGE\n");
}

#[test]
fn text_around_a_page_is_kept_exactly() {
    for (above, below) in [
        ("// Mine\n\n", ""),
        ("", "// Mine\n"),
        ("", "\n\n// a1R\n//\n// Steps to go: 9\n  \n/* é\n}}\n*/ fn mine() {}"),
        ("/* {\n*/\n", "/// Mine\nconst BEST: u8 = 3;\n"),
    ] {
        check_saving(|page| format!("{above}{page}{below}"), &format!("{above}PAGE\n{below}"));
    }
    let page = first_page(&parse("A.\n\n.A\n"), SMALLEST_CELL);
    let above = format!("// {}\n", page.lines().next().unwrap());
    check_saving(|page| format!("{above}{page}"), &format!("{above}PAGE\n"));
}

#[test]
fn a_windows_file_keeps_its_mark_and_its_line_breaks() {
    let edit = |page: &str| format!("\u{feff}{page}// Mine\n").replace('\n', "\r\n");
    check_saving(edit, "\u{feff}PAGE\r\n// Mine\r\n");
}

#[test]
fn a_comment_within_a_page_goes_under_it() {
    for (old, new, kept) in [
        ("\n\n", " // On the shelf\n\n", "// On the shelf"),
        ("\n\n", "\n// A title\n", "// A title"),
        ("\n\n\n", "   /* beside */ // a piece\n\n\n", "/* beside */ // a piece"),
        ("\n}}", "\n/* Two\nlines }} */\n}}", "/* Two\nlines }} */"),
        ("c2\n", "c2, in three\n", " // Goal: A to c2, in three"),
        ("\n// Steps", "\n// Between\n// Steps", "// Between"),
        ("to go: 3\n", "to go: 3\n// Between\n", "// Between"),
        (" a1R\n", " a1R is best\n", "// a1D a1R is best"),
    ] {
        check_saving(|page| page.replacen(old, new, 1), &format!("PAGE\n{kept}\n"));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_puzzle_is_drawn_exactly_and_read_back(
        puzzle in random::puzzles(), width in 6..20_usize, height in 1..4_usize,
    ) {
        check_page(&puzzle, Size { width, height });
    }
}
