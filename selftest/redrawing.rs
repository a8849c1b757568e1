//! The puzzle that is drawn in every page: editing it, and reading it back.

use crate::boards::{cell_in, check_solution, Pair};
use crate::support::*;
use flipquine::Reel;

const DEFAULT_DRAWING: &str = r#"["..AA","BCCD","BEXX","FEXX","FGHI"] [".XX.",".XX."] false"#;

/// Page `number` of the default reel with another drawing. The rows have `/` between them.
fn redrawn(number: usize, start: &str, goal: &str, are_cars: bool) -> String {
    let array = |rows: &str| format!("[\"{}\"]", rows.replace('/', "\",\""));
    let mut page = default_page(number);
    let new = [array(start), array(goal), are_cars.to_string()];
    for (old, new) in DEFAULT_DRAWING.split(' ').zip(new) {
        // Gaps and comments may stand between the rows.
        let first = old.split(',').next().unwrap().trim_start_matches('[');
        let last = old.rsplit(',').next().unwrap().trim_end_matches(']');
        let at: Vec<usize> = code_offsets(&page, first).chain(code_offsets(&page, last)).collect();
        let span = *at.iter().min().unwrap()..at.iter().max().unwrap() + last.len();
        page.replace_range(span, new.trim_matches(['[', ']']));
    }
    page
}

/// Where `token` stands in `page`, outside its comments.
fn code_offsets<'a>(page: &'a str, token: &'a str) -> impl Iterator<Item = usize> + 'a {
    let is_code = |&at: &usize| page[..at].rfind("/*") <= page[..at].rfind("*/");
    page.match_indices(token).map(|(at, _)| at).filter(is_code)
}

fn run(page: &str, options: &str) -> Ended {
    let folder = Folder::new();
    folder.execute(&folder.compile(page, options), "")
}

/// Checks that `page` prints a reel whose last page prints it again.
#[track_caller]
fn reel_printed_by(page: &str) -> Reel {
    let reel: Reel = run(page, "").succeeds().parse().unwrap();
    assert!(run(reel.pages().last().unwrap(), "").succeeds() == reel.as_str());
    reel
}

/// Checks the pictures against the puzzle, and the count of pages against `solve`.
#[track_caller]
pub fn check_redrawing(number: usize, start: &str, goal: &str) -> Reel {
    let reel = reel_printed_by(&redrawn(number, start, goal, false));
    let rows = Vec::from_iter(start.split('/'));
    let blank = ".".repeat(rows[0].len());
    let goal = Vec::from_iter(goal.split('/').chain(std::iter::repeat(&*blank)).take(rows.len()));
    let file = format!("{}\n\n{}\n", rows.join("\n"), goal.join("\n"));
    let grid = Pair { x: blank.len(), y: rows.len() };
    let cell = cell_in(&Vec::from_iter(reel.pages().map(picture_of)), grid);
    check_solution(&reel, &file, cell);
    assert_eq!(reel.pages().len(), steps_in(&file, "") + 1);
    reel
}

/// How many steps `solve` finds for a file that holds `text`.
#[track_caller]
fn steps_in(text: &str, options: &str) -> usize {
    let json = Folder::new().pipe(text, &format!("solve - --json {options}")).succeeds();
    serde_json::from_str::<serde_json::Value>(&json).unwrap()["steps"].as_u64().unwrap() as usize
}

#[test]
fn a_page_with_more_empty_cells_widens_until_its_code_fits() {
    let reel = check_redrawing(97, "A../..X", "X..");
    assert!(reel.as_str().lines().any(|line| line.len() > 80));
    assert_eq!(steps_in(reel.pages().nth(1).unwrap(), ""), reel.pages().len() - 2);
}

#[test]
fn a_drawing_says_walls_several_goals_gates_alike_pieces_and_rules() {
    check_redrawing(2, "AB#F/CD../.E.#", "BA../.C..");
    let pages = |start, goal, are_cars| {
        run(&redrawn(1, start, goal, are_cars), "").succeeds().matches("\n// ").count()
    };
    // `A` may not make way onto the gate, so `X` goes the long way round.
    assert_eq!([pages("XA./.#.", ".X.", false), pages("XA-/.#./...", ".X.", false)], [3, 9]);
    assert_eq!([pages("11./...", ".11", false), pages("AB./...", ".BA", false)], [3, 5]);
    let cars = "XXA./..A./..../....";
    assert_eq!([pages(cars, "..../..../XX..", false), pages(cars, "..XX", true)], [3, 4]);
}

#[test]
fn a_bad_drawing_gives_a_failure_and_no_reel() {
    let too_large = ["X......."; 8].join("/");
    for (start, goal) in [
        ("X../..", "..X"),
        ("X..//...", "..X"),
        ("X../...", ".X"),
        ("XX./...", "..X"),
        ("X../...", ".../.../..X"),
        ("X. /...", "..X"),
        ("X.é/....", "..X."),
        ("X..", "..."),
        (&too_large, "..X....."),
    ] {
        let ended = run(&redrawn(1, start, goal, false), "").says(1, "bad board");
        assert_eq!(ended.stdout, "");
    }
    for (start, goal) in [("X#.", "..X"), ("X..", "..Z")] {
        assert_eq!(run(&redrawn(1, start, goal, false), "").says(1, "unsolvable").stdout, "");
    }
}

#[test]
fn a_page_or_a_reel_is_a_puzzle() {
    let folder = Folder::with("042.rs", default_page(42));
    assert_eq!([steps_in(&default_page(42), ""), steps_in(&DEFAULT_REEL, "")], [138, 179]);
    assert_eq!(steps_in(&default_page(180).replace('\n', "\r\n"), ""), 0);
    assert!(folder.run("game 042.rs").succeeds().contains("// Steps to go: 138\n"));
    assert!(folder.pipe(&default_page(1), "generate -").succeeds() == *DEFAULT_REEL);
    let rest: Reel = folder.run("generate 042.rs").succeeds().parse().unwrap();
    assert_eq!(picture_of(rest.pages().next().unwrap()), picture_of(&default_page(42)));
    folder.run("hardest 042.rs").says(0, "takes 179 steps");
    folder.run("solve 042.rs --rules rush-hour").says(2, "states its own goal and rules");
}

#[test]
fn a_page_that_is_no_puzzle_is_refused_with_the_ways_on() {
    let folder = Folder::new();
    let edited = redrawn(42, "..AA/BCCD/BEXX/FEXX/FGH.", ".XX./.XX.", false);
    folder
        .pipe(&edited, "solve -")
        .says(2, "no slip")
        .says(2, "compile the page")
        .says(2, "`flipquine game`");
    folder.pipe(include_str!("saved/format-1.reel"), "solve -").says(2, "before flipquine 0.3");
    folder
        .pipe(&default_page(42).replace("// 42/180", ""), "solve -")
        .says(2, "ends with a caption");
}

#[test]
fn the_self_test_knows_an_edited_page() {
    let edited = default_page(1).replacen("\"FGHI\"", "\"FG.I\"", 1);
    let verdict = Folder::new().pipe(&edited, "selftest - --run").fails_with("has been edited");
    assert!(verdict.stdout.contains("first differs from page 1 of that reel at line"));
}

/// These pages were written by the release that first drew puzzles. They are never regenerated.
/// Each opens only if today's search finds the very solution that the page's own search finds.
#[test]
fn saved_pages_still_open() {
    assert_eq!(steps_in(include_str!("saved/format-1.page"), ""), 138);
    assert_eq!(steps_in(include_str!("saved/format-1-with-gates.page"), ""), 7);
    assert_eq!(steps_in(include_str!("saved/format-1-with-cars.page"), ""), 40);
}
