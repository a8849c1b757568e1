//! Other puzzles: solving them, and making their reels.

use crate::boards::*;
use crate::support::*;
use serde_json::Value;

/// What `solve --json` reports.
#[track_caller]
fn solved(folder: &Folder, arguments: &str) -> Value {
    serde_json::from_str(&folder.run(&format!("solve {arguments} --json")).succeeds()).unwrap()
}

/// Checks that a puzzle's reel has `pages` exact pages and reproduces. Gives its steps.
fn check_reel(puzzle: &str, options: &str, pages: usize, cell: Pair) -> Vec<Step> {
    let folder = Folder::with("puzzle", puzzle);
    let reel =
        folder.reproducing_reel(&format!("generate puzzle {options} --cell {}x{}", cell.x, cell.y));
    assert_eq!(reel.pages().len(), pages);
    check_solution(&reel, puzzle, cell)
}

/// One piece of this size holds a page's code.
const LARGE_CELL: Pair = Pair { x: 100, y: 45 };

#[test]
fn reels_of_classics_keep_the_standard_page() {
    for (name, steps) in
        [("huarong-dao", 116), ("hughes", 31), ("maxi-ma", 888), ("simplicity", 31)]
    {
        let (reel, puzzle) =
            (Folder::new().reproducing_reel(&format!("generate {name}")), classic(name));
        let grid = size_of_grid(puzzle.split_once("\n\n").unwrap().0);
        let cell = cell_in(&Vec::from_iter(reel.pages().map(picture_of)), grid);
        assert_eq!((check_solution(&reel, &puzzle, cell).len(), reel.page_lines()), (steps, 75));
    }
}

#[test]
fn reels_with_walls_and_l_shapes() {
    check_reel("#..A\nBBAA\nB...\n..#C\n\n....\n...A\n..AA\n....\n", "", 2, LARGE_CELL);
    check_reel("A#.\n.#B\n...\n#.#\n\n..A\n...\n...\n...\n", "", 10, LARGE_CELL);
}

#[test]
fn a_reel_obeys_the_rules_of_rush_hour() {
    let start = "BB.C..\n.D.CEE\n.DAAFG\nH.IIFG\nH.JKK.\nLLJ...\n";
    let goal = "......\n......\n....AA\n......\n......\n......\n";
    let steps =
        check_reel(&format!("{start}\n{goal}"), "--rules rush-hour", 30, Pair { x: 20, y: 10 });
    for Step { piece, direction } in steps {
        let lies_across = piece.first().unwrap().y == piece.last().unwrap().y;
        assert_eq!(lies_across, "LR".contains(direction));
    }
}

#[test]
fn in_a_reel_only_the_goal_piece_crosses_a_gate() {
    // B would leave by the gate in one step. It has to go round the corner instead.
    let gated = "#-#\nAB.\n##.\n\n...\n..A\n...\n";
    let steps = check_reel(gated, "--gate -", 5, LARGE_CELL);
    assert!(steps.iter().all(|step| step.direction != 'U'));
}

#[test]
fn reels_with_hardly_any_ink_or_no_steps() {
    check_reel("A...\n....\n....\n\n....\n....\n...A\n", "", 6, LARGE_CELL);
    check_reel("AB\n.B\n\nA.\n..\n", "", 1, LARGE_CELL);
}

#[test]
fn cells_grow_until_one_piece_holds_the_code() {
    let folder = Folder::with("puzzle", "A...\n....\n....\n\n....\n....\n...A\n");
    folder.run("generate puzzle --cell 1x1").says(1, "does not fit").says(1, " works");
    folder.run("generate puzzle").says(0, "needs a terminal of");
    assert_eq!(folder.reproducing_reel("generate puzzle").pages().len(), 6);
}

#[test]
fn reels_of_the_largest_boards_with_pieces_in_the_last_row() {
    for (columns, rows) in [(8, 7), (7, 8)] {
        let row = |end: &str| format!("{end:.>columns$}\n");
        let start = row("").repeat(rows - 3) + &row("XX") + &row("BB.") + &row("CBAA");
        let goal = row("").repeat(rows - 1) + &row("XX.");
        let puzzle = format!("{start}\n{goal}");
        let steps = solved(&Folder::with("puzzle", &puzzle), "puzzle")["steps"].as_u64();
        check_reel(&puzzle, "", steps.unwrap() as usize + 1, Pair { x: 40, y: 14 });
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
    let report = solved(&Folder::new(), "quzzle --count moves");
    assert_eq!(
        (report["moves"].as_u64(), report["solution"].as_array().unwrap().len()),
        (Some(84), 84)
    );
}

#[test]
fn hints_reach_the_reader() {
    let folder = Folder::with("dao", "AXXB\nAXXB\nCDDE\nCSSE\nS..S\n");
    folder.run("solve dao").says(2, "--singles S");
    folder.run("solve dao --singles S").says(2, "--goal top or --goal bottom\n");
    assert!(folder.run("solve dao --singles S --goal bottom").succeeds().contains("116 steps"));
}

#[test]
fn a_wall_that_was_taken_for_a_piece_can_be_declared() {
    let folder = Folder::with("walled", "111111\n1.AA.1\n1....1\n111111\n");
    folder.run("solve walled --goal bottom").says(2, "--wall 1");
    assert_eq!(solved(&folder, "walled --goal bottom --wall 1")["steps"], 1);
}

#[test]
fn advice_is_quoted_for_the_shell() {
    let ended = Folder::new().pipe("*.*\n\n.**\n", "solve -");
    ended.says(2, &format!("--singles {QUOTE}*{QUOTE}"));
}

#[test]
fn arrows_are_not_taken_for_singles() {
    let arrows =
        Folder::new().pipe("^11^\nv11v\n.<>.\n", "solve - --goal bottom").says(2, "domino");
    assert!(!arrows.stderr.contains("--singles"));
}

#[test]
fn a_built_in_puzzle_keeps_its_rules() {
    Folder::new().run("solve rush-hour --rules klotski").says(2, "leave out --rules");
}

#[test]
fn rules_and_gates_can_be_options() {
    let folder = Folder::with("line", "IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM\n");
    folder.run("solve line").says(2, "--rules rush-hour");
    assert_eq!(solved(&folder, "line --rules rush-hour --count moves")["moves"], 60);
    folder.write("gated", "AB-\n...\n\n..A\n...\n");
    assert_eq!(solved(&folder, "gated --gate -")["steps"], 3);
}

#[test]
fn bars_with_a_goal_grid_slide_any_way() {
    let file = "AAB.\n..B.\n....\n\n....\nAA..\n....\n";
    let report = Folder::new().pipe(file, "solve -").succeeds_silently();
    assert!(report.ends_with("1. A down\n"), "{report}");
}

#[test]
fn a_file_saved_in_format_2_still_opens() {
    let folder = Folder::with("saved", include_str!("saved/format-2.puzzle"));
    assert_eq!(solved(&folder, "saved")["steps"], 7);
}

#[test]
fn the_hardest_start_is_a_puzzle_file() {
    let folder = Folder::new();
    let file = folder.run("hardest moving-day").says(0, "18 steps, from 2 starts among 120").stdout;
    let reel: flipquine::Reel = folder.pipe(&file, "generate -").succeeds().parse().unwrap();
    assert_eq!(reel.pages().len(), 19);

    folder.write("dao", "=AXXB=\n=AXXB=\n=CDDE=\n=CSSE=\n=S..S=\n");
    folder.run("hardest dao --goal bottom --singles S --wall = --count moves -o hard").succeeds();
    assert_eq!(solved(&folder, "hard --count moves")["moves"], 93);
}

#[test]
fn hardest_gives_its_figures_as_json() {
    let report = Folder::new().run("hardest quzzle --count moves --json").succeeds();
    let report: Value = serde_json::from_str(&report).unwrap();
    let figures = ["length", "hardest_starts", "solvable_starts"].map(|key| &report[key]);
    assert_eq!(figures, [90, 1, 7824]);
    let folder = Folder::with("hard", report["puzzle"].as_str().unwrap());
    assert_eq!(solved(&folder, "hard --count moves")["moves"], 90);
}

#[test]
fn classics_answer_to_their_common_names() {
    assert_eq!(solved(&Folder::new(), "klotski")["steps"], 116);
    assert_eq!(solved(&Folder::new(), "Dads-Puzzle")["steps"], 83);
}

#[test]
fn a_mistyped_name_gets_the_right_one() {
    Folder::new().run("solve qzzle").says(2, "quzzle");
}

#[test]
fn no_solution_exits_1() {
    let folder = Folder::with("stuck", "AB.\n\nBA.\n");
    folder.run("solve stuck").says(1, "stuck: no solution: searched all 3 positions");
    folder.run("generate stuck").says(1, "no solution");
    folder.pipe("A#.\n\n..A\n", "hardest -").says(1, "no start can be solved");
}

#[test]
fn a_limit_that_is_passed_exits_2() {
    let folder = Folder::new();
    folder.run("solve climb-12 --max-memory 1").says(2, "may never be enough");
    folder.run("hardest climb-12 --max-memory 1").says(2, "--max-memory");
    folder.run("generate super-century --max-memory 1").says(2, "each page's search");
    folder.pipe(&format!("A{0}\n\n{0}A", ".".repeat(63)), "generate -").says(2, "limit for reels");
}

/// Checks that `puzzle` gets a warning of slow pages, and a reel of so many `steps`.
fn check_slow_reel(puzzle: &str, steps: usize) {
    let ended = Folder::new().pipe(puzzle, "generate -").says(0, "each page will take long");
    let reel = ended.stdout.parse::<flipquine::Reel>().unwrap();
    let grid = size_of_grid(puzzle.split_once("\n\n").unwrap().0);
    let cell = cell_in(&Vec::from_iter(reel.pages().map(picture_of)), grid);
    assert_eq!(check_solution(&reel, puzzle, cell).len(), steps);
}

#[test]
fn a_slow_puzzle_gets_a_warning_and_a_page_for_each_step() {
    // With this nearer goal, the search only just passes the size that gets a warning.
    let goal = ".....\n...X.\n..XXX\n.....\n.....\n.....\n";
    let climb = classic("climb-12");
    check_slow_reel(&format!("{}\n\n{goal}", climb.split_once("\n\n").unwrap().0), 70);
}

#[test]
#[ignore = "searches 4.4 million positions"]
fn the_slowest_classic_gets_a_page_for_each_step() {
    check_slow_reel(&classic("climb-12"), 110);
}

#[test]
fn a_file_wins_over_a_built_in_name() {
    let folder = Folder::new();
    for name in ["klotski", "century", "super-century"] {
        folder.write(name, "A.\n\n.A\n");
        assert_eq!(solved(&folder, name)["steps"], 1, "{name}");
    }
    assert_eq!(solved(&folder, "")["steps"], 179);
    std::fs::create_dir(folder.path("hughes")).unwrap();
    assert_eq!(solved(&folder, "hughes")["steps"], 31);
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
