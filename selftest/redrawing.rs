//! The puzzle that is drawn in every page: editing it, and reading it back.

use crate::boards::{cell_in, check_solution, Pair};
use crate::support::*;
use flipquine::Reel;

/// Page `number` of the default reel with another drawing. The rows have `/` between them.
fn redrawn(number: usize, start: &str, goal: &str, are_cars: bool) -> String {
    redraw(&default_page(number), start, goal, are_cars)
}

/// `page` with the first of each name bound to something else, as a search in an editor finds it.
fn redraw(page: &str, start: &str, goal: &str, are_cars: bool) -> String {
    let array = |rows: &str| format!("[\"{}\"]", rows.replace('/', "\",\""));
    let mut page = page.to_owned();
    for (name, end, value) in [
        ("START", "]", array(start)),
        ("GOAL", "]", array(goal)),
        ("CARS", "false", are_cars.to_string()),
    ] {
        let from = page.find(name).unwrap();
        let to = from + page[from..].find(end).unwrap() + end.len();
        page.replace_range(from..to, &format!("{name}={value}"));
    }
    page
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
    assert_eq!([pages("**./...", ".**", false), pages("AB./...", ".BA", false)], [3, 5]);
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
        ("..AA/B..S/B.XX/..XX/..S.", ".XX./.XX."),
        ("123/405/786", "123/456/78."),
        ("123/4_5/786", "123/456/78."),
        ("X<>.", "...X"),
        ("X..", "..Z"),
        ("X../...", "..X/#.."),
        ("X../...", "..X/-.."),
        (&too_large, "..X....."),
    ] {
        let ended = run(&redrawn(1, start, goal, false), "").says(1, "bad board");
        assert_eq!(ended.stdout, "");
    }
    run(&redrawn(1, "XXo.", "..XX", true), "").says(1, "bad board");
    assert_eq!(run(&redrawn(1, "X#.", "..X", false), "").says(1, "unsolved").stdout, "");
}

#[test]
fn a_digit_names_a_piece_as_it_does_in_a_file() {
    let reel = check_redrawing(1, "1XX2/1XX2/3445/3675/8..9", "..../..../..../.XX./.XX.");
    assert_eq!(reel.pages().len(), 117);
}

#[test]
fn any_board_keeps_the_height_of_the_page_or_has_no_room() {
    let eight = check_redrawing(62, "867/254/3.1", "123/456/78.");
    assert_eq!((eight.pages().len(), eight.page_lines()), (32, 75));
    assert!(eight.as_str().lines().all(|line| line.len() <= 80));

    let small: Reel = Folder::new().run("--terminal 80x24").succeeds().parse().unwrap();
    let page = small.pages().nth(61).unwrap();
    let column = |rows: usize| ("X".to_owned() + &"/.".repeat(rows - 1), "./X");
    let wide = (format!("X{}", ".".repeat(62)), &*format!(".X{}", ".".repeat(61)));
    for (start, goal) in [column(3), column(8), wide] {
        let reel = reel_printed_by(&redraw(page, &start, goal, false));
        assert_eq!((reel.pages().len(), reel.page_lines()), (2, 21));
        assert_eq!(steps_in(reel.pages().last().unwrap(), ""), 0);
    }
    // Its own six rows leave lines to spare.
    let cars = include_str!("saved/format-2-with-cars.page").replacen("true", "false", 1);
    let (start, goal) = column(7);
    assert_eq!(reel_printed_by(&redraw(&cars, &start, goal, false)).page_lines(), 21);
    for (start, goal) in [column(9), column(32)] {
        assert_eq!(run(&redraw(page, &start, goal, false), "").says(1, "no room").stdout, "");
    }
}

#[test]
fn a_search_gives_up_at_the_memory_that_the_page_was_made_with() {
    let reel: Reel = Folder::new().run("--max-memory 8").succeeds().parse().unwrap();
    let (start, goal) = ("FEDC/BA98/7654/321.", "1234/5678/9ABC/DEF.");
    let page = redraw(reel.pages().next().unwrap(), start, goal, false);
    assert_eq!(run(&page, "").says(1, "unsolved").stdout, "");
}

#[test]
fn more_groups_of_alike_pieces_than_signs_still_reproduce() {
    let singles = String::from_iter("ABCDEFG".chars().map(|name| format!(" --singles {name}")));
    let folder = Folder::with("groups", "AABBCCDD\nEEFFGG..\n\nAABBCCDD\nEEFFG..G\n");
    let reel = folder.reproducing_reel(&format!("generate groups{singles}"));
    assert!(reel.as_str().contains(r"\x02"));
    assert_eq!(steps_in(reel.pages().nth(1).unwrap(), ""), 1);
}

#[test]
fn a_redrawn_page_stands_for_its_start() {
    let page = redrawn(42, "..AA/BCCD/BEXX/FEXX/F...", ".XX./.XX.", false);
    let folder = Folder::with("page.rs", &page);
    let take = |command| folder.run(command).says(0, "Taking the drawing's start").stdout;
    assert!(take("solve page.rs").contains("28 steps"));
    assert!(take("game page.rs").contains("// Steps to go: 28\n"));
    assert_eq!(take("generate page.rs").matches("/29\n").count(), 29);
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
    let mistyped = redrawn(42, "123/405/786", "123/456/78.", false);
    folder.pipe(&mistyped, "solve -").says(2, "cannot hold '0'; write `.` for an empty cell");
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

/// These pages were written by the releases that brought their formats. They are never regenerated.
/// Each opens only if today's search finds the very solution that the page's own search finds.
#[test]
fn saved_pages_still_open() {
    for (page, steps) in [
        (include_str!("saved/format-1.page"), 138),
        (include_str!("saved/format-1-with-gates.page"), 7),
        (include_str!("saved/format-1-with-cars.page"), 40),
        (include_str!("saved/format-2.page"), 138),
        (include_str!("saved/format-2-with-gates.page"), 7),
        (include_str!("saved/format-2-with-cars.page"), 40),
    ] {
        let solution = Folder::new().pipe(page, "solve -").succeeds_silently();
        assert!(solution.contains(&format!("\n{steps} steps, the fewest")), "{solution}");
    }
}
