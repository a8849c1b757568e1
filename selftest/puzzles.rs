//! Other puzzles: solving them, and making their reels.

use crate::pages::check_solution;
use crate::support::*;

/// Checks that a puzzle's reel has `pages` exact pages and reproduces, at any size of cell.
fn check_reel(puzzle: &str, pages: usize) -> flipquine::Reel {
    let folder = Folder::with("puzzle", puzzle);
    let advice = folder.run("generate puzzle --cell 1x1").says(1, "does not fit").stderr;
    let cell = advice.split("--cell ").nth(1).unwrap().replace(" works\n", "");
    let (width, height) = cell.split_once('x').unwrap();
    let reel = folder.reproducing_reel("generate puzzle");
    assert!(
        folder.run(&format!("generate puzzle --cell {cell}")).says(0, "needs a terminal of").stdout
            == reel.as_str()
    );
    assert_eq!(reel.pages().len(), pages);
    check_solution(&reel, puzzle, (width.parse().unwrap(), height.parse().unwrap()));
    reel
}

#[test]
fn reels_of_classics_keep_the_standard_page() {
    for (name, steps) in
        [("huarong-dao", 116), ("hughes", 31), ("maxi-ma", 888), ("simplicity", 31)]
    {
        assert_eq!(check_reel(&classic(name), steps + 1).page_lines(), 75);
    }
}

#[test]
fn reels_with_walls_and_l_shapes() {
    check_reel("#..A\nBBAA\nB...\n..#C\n\n....\n...A\n..AA\n....\n", 2);
    check_reel("A#.\n.#B\n...\n#.#\n\n..A\n...\n...\n...\n", 10);
}

#[test]
fn reels_with_hardly_any_ink_or_no_steps() {
    check_reel("A...\n....\n....\n\n....\n....\n...A\n", 6);
    check_reel("AB\n.B\n\nA.\n..\n", 1);
}

#[test]
fn reels_of_the_largest_boards_with_pieces_in_the_last_row() {
    for (columns, rows) in [(8, 7), (7, 8)] {
        let row = |end: &str| format!("{end:.>columns$}\n");
        let start = row("").repeat(rows - 3) + &row("XX") + &row("BB.") + &row("CBAA");
        let goal = row("").repeat(rows - 1) + &row("XX.");
        let puzzle = format!("{start}\n{goal}");
        let solution = Folder::new().pipe(&puzzle, "solve - --json").succeeds();
        let steps = serde_json::from_str::<serde_json::Value>(&solution).unwrap()["steps"].as_u64();
        check_reel(&puzzle, steps.unwrap() as usize + 1);
    }
}

#[test]
fn solve_prints_the_board_and_the_moves_in_the_users_names() {
    let report = Folder::new()
        .pipe("Two steps\n曹 10\n0 10\n0 0\n0 7\n\n..\n..\n曹.\n..\n", "solve -")
        .succeeds();
    let expected = "Title: Two steps\n\n\
        Start      Goal\n曹 10      .  .\n.  10      .  .\n.  .       曹 .\n.  7       .  .\n\n\
        2 steps, the fewest possible, in 1 move\n   1. 曹 down, down\n";
    assert_eq!(report, expected);
}

#[test]
fn solve_counts_moves_when_asked() {
    let report = Folder::new().run("solve quzzle --count moves --json").succeeds();
    let report: serde_json::Value = serde_json::from_str(&report).unwrap();
    assert_eq!(
        (report["moves"].as_u64(), report["solution"].as_array().unwrap().len()),
        (Some(84), 84)
    );
}

#[test]
fn hints_reach_the_reader() {
    let folder = Folder::with("dao", "AXXB\nAXXB\nCDDE\nCSSE\nS..S\n");
    folder.run("solve dao").says(2, "--singles S");
    folder.run("solve dao --singles S").says(2, "--goal top|bottom|left|right");
    assert!(folder.run("solve dao --singles S --goal bottom").succeeds().contains("116 steps"));
}

#[test]
fn no_solution_and_limits_have_their_exit_codes() {
    let folder = Folder::with("stuck", "AB.\n\nBA.\n");
    folder.run("solve stuck").says(1, "stuck: no solution: searched all 3 positions");
    folder.run("generate stuck").says(1, "no solution");
    folder.run("solve climb-12 --max-memory 1").says(2, "--max-memory");
    folder.run("generate super-century --max-memory 1").says(2, "each page's search");
    folder.run("solve qzzle").says(2, "quzzle");
    folder.pipe(&format!("A{0}\n\n{0}A", ".".repeat(63)), "generate -").says(2, "limit for reels");
}

#[test]
fn a_slow_puzzle_gets_a_warning() {
    Folder::new().run("generate climb-12").says(0, "each page will take long");
}

#[test]
fn puzzles_lists_the_classics() {
    let table = Folder::new().run("puzzles").succeeds();
    let row = table.lines().find(|row| row.starts_with("century")).unwrap();
    assert_eq!(
        Vec::from_iter(row.split_whitespace()),
        ["century", "4x5", "131", "99", "John", "H.", "Conway"]
    );
}
