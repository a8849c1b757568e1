//! `flipquine game`, played through the real compiler.

mod editing;
#[cfg(unix)]
mod play;
mod replacing;
#[cfg(unix)]
mod saving;
#[cfg(unix)]
mod vim;

use crate::boards::*;
use crate::support::*;
use std::path::Path;

const GRID: Pair = Pair { x: 4, y: 5 };
const CELL: Pair = Pair { x: 18, y: 13 };

/// What a game's page says.
struct Page {
    ink: String,
    distance: usize,
    steps: Vec<String>,
}

fn read(page: &str) -> Page {
    assert!(page.lines().all(|line| line == line.trim_end()) && page.ends_with('\n'));
    let (picture, comments) = page.split_once("// Steps to go: ").unwrap();
    let (picture, _goal_and_letters) = picture.rsplit_once("\n}} // Goal: ").unwrap();
    let (_shelf, picture) = picture.split_once("\n\n").unwrap();
    let (distance, steps) = comments.split_once("\n//").unwrap();
    let steps = steps.split_whitespace().map(String::from).collect();
    Page { ink: ink_of(picture) + "\n", distance: distance.parse().unwrap(), steps }
}

fn name_of(piece: &Piece, direction: char) -> String {
    let first = piece.first().unwrap();
    format!("{}{}{direction}", char::from(b'a' + first.x as u8), first.y + 1)
}

/// The names of the steps that the default rules allow on an open board, in order.
fn legal_steps(board: &Board) -> Vec<String> {
    let mut names = Vec::new();
    for piece in board {
        for direction in "UDLR".chars() {
            let moved = slid(piece, direction);
            let is_clear = board.iter().all(|other| other == piece || other.is_disjoint(&moved));
            if is_clear && moved.iter().all(|at| at.x < GRID.x && at.y < GRID.y) {
                names.push(name_of(piece, direction));
            }
        }
    }
    names.sort();
    names
}

/// How many steps `solve` needs from `board` to the default puzzle's goal.
fn distance_of(board: &Board, folder: &Folder) -> usize {
    let mut rows = vec![vec!['.'; GRID.x]; GRID.y];
    for (piece, name) in board.iter().zip('A'..) {
        piece.iter().for_each(|at| rows[at.y][at.x] = name);
    }
    let grid = Vec::from_iter(rows.into_iter().map(String::from_iter)).join("\n");
    let report = folder.pipe(&grid, "solve - --goal top --json").succeeds();
    serde_json::from_str::<serde_json::Value>(&report).unwrap()["steps"].as_u64().unwrap() as usize
}

/// Lets the game in `text` play itself, compiling each page. Gives the pages, up to the quine.
fn follow(mut text: String, folder: &Folder) -> Vec<Page> {
    let mut pages = Vec::new();
    for (left, edition) in
        (0..=read(&text).distance).rev().zip(["2015", "2018", "2021", "2024"].iter().cycle())
    {
        pages.push(read(&text));
        assert_eq!(read(&text).distance, left);
        let program = folder.compile(&text, &format!("--edition {edition}"));
        let next = folder.execute(&program, "").succeeds_silently();
        assert_eq!(next == text, left == 0, "only the solved page is a quine");
        text = next;
    }
    pages
}

/// Checks that `pages` draw the steps that they list, from the start of `puzzle` to its goal.
fn check_steps(pages: &[Page], puzzle: &str, cell: Pair) {
    let (start, goal) = puzzle.split_once("\n\n").unwrap();
    let boards =
        Vec::from_iter(pages.iter().map(|page| read_board(&page.ink, size_of_grid(start), cell)));
    assert!(boards[0] == pieces_of(start) && pieces_of(goal).is_subset(&boards[boards.len() - 1]));
    for (pair, page) in boards.windows(2).zip(pages) {
        let step = step_between(&pair[0], &pair[1]);
        assert!(page.steps.contains(&name_of(&step.piece, step.direction)));
    }
}

#[test]
fn a_short_puzzle_solves_itself_in_every_edition() {
    let puzzle = "AB.\nACC\n#..\n\n...\n..B\n...\n";
    let folder = Folder::with("puzzle", puzzle);
    let pages = follow(folder.run("game puzzle --cell 60x18").succeeds_silently(), &folder);
    assert_eq!(pages.len(), 4);
    check_steps(&pages, puzzle, Pair { x: 60, y: 18 });
}

#[test]
#[ignore = "compiles 180 pages, one after the other"]
fn the_default_game_solves_itself() {
    let folder = Folder::new();
    let pages = follow(folder.run("game").succeeds(), &folder);
    assert_eq!(pages.len(), 180);
    check_steps(&pages, &classic("super-century"), CELL);
}

#[test]
fn a_random_walk_agrees_with_solve_and_forgets_its_way() {
    let folder = Folder::new();
    let first = folder.run("game").succeeds_silently();
    assert_eq!(read(&first).ink, picture_of(&DEFAULT_REEL[..DEFAULT_REEL.find("/180").unwrap()]));
    let program = folder.compile(&first, "-O");
    let (mut text, mut walk, mut dice) = (first.clone(), Vec::new(), 2005_usize);
    for _ in 0..40 {
        let page = read(&text);
        let board = read_board(&page.ink, GRID, CELL);
        assert_eq!((page.ink.lines().count(), page.distance), (69, distance_of(&board, &folder)));
        assert_eq!(page.steps, legal_steps(&board));

        dice = dice * 75 % 65_537;
        walk.push(page.steps[dice % page.steps.len()].clone());
        text = folder.execute(&program, &walk.join(" ")).succeeds_silently();
        let step = step_between(&board, &read_board(&read(&text).ink, GRID, CELL));
        assert_eq!(Some(&name_of(&step.piece, step.direction)), walk.last());
    }
    assert!(folder.execute(&program, "c1L b1R").succeeds() == first);
    let later = folder.compile(&folder.execute(&program, &walk[..20].join(" ")).succeeds(), "");
    assert!(folder.execute(&later, &walk[20..].join(" ")).succeeds() == text);
}

#[test]
fn an_illegal_step_loses_nothing() {
    let folder = Folder::new();
    let page = folder.run("game").succeeds();
    let program = folder.compile(&page, "");
    // Blocked, off the board, not a piece's first cell, empty, malformed, and after a legal one.
    for steps in
        ["c3U", "c1U", "d1L", "a1R", "z9L", "c1", "c1LLL", "c1L2", "--help", "é", "c1L c1L"]
    {
        let typed = steps.rsplit(' ').next().unwrap();
        let complaint = format!("illegal step {typed}; as compiled, try one of a2U c1L");
        assert!(folder.execute(&program, steps).says(1, &complaint).stdout == page, "{steps}");
    }
    #[cfg(unix)]
    {
        use std::os::unix::ffi::OsStrExt;
        let not_text = std::ffi::OsStr::from_bytes(b"\xff");
        assert!(
            finish(folder.command(&program, "").arg(not_text)).says(1, "illegal").stdout == page
        );
    }
}

#[test]
fn steps_come_in_any_case_and_may_be_run_together() {
    let folder = Folder::new();
    let program = folder.compile(&folder.run("game").succeeds(), "");
    let page = folder.execute(&program, "c1L b1L d2U d1L").succeeds();
    for steps in ["c1LL d2UL", "C1l B1L D2ul", "c1lrll d2uL"] {
        assert!(folder.execute(&program, steps).succeeds_silently() == page, "{steps}");
    }
}

#[test]
fn each_column_has_its_letter_under_its_middle() {
    let page = Folder::new().run("game").succeeds();
    let letters = page.lines().nth_back(2).unwrap().match_indices(char::is_alphabetic);
    assert_eq!(Vec::from_iter(letters), [(9, "a"), (29, "b"), (49, "c"), (69, "d")]);
}

fn steps_after(program: &Path, steps: &str, folder: &Folder) -> Vec<String> {
    read(&folder.execute(program, steps).succeeds()).steps
}

#[test]
fn the_compiled_page_words_its_goal_as_flipquine_does() {
    let folder = Folder::with("puzzle", "SS.\n.XX\n...\n\nXXS\nS..\n...\n");
    let page = folder.run("game puzzle --singles S").succeeds();
    let next = folder.execute(&folder.compile(&page, ""), "").succeeds();
    for page in [page, next] {
        assert_eq!(page.lines().nth_back(3), Some("}} // Goal: X to a1, A/B to c1/a2"));
    }
}

#[test]
fn a_game_keeps_its_rules_and_gates() {
    let folder = Folder::with("cars", "rules: rush-hour\ngate: -\n..-.\n..B.\nXXB-\n....\n....\n");
    let page = folder.run("game cars").succeeds();
    assert_eq!((read(&page).distance, read(&page).steps), (4, vec!["c2D".to_owned()]));
    let program = folder.compile(&page, "");
    assert_eq!(steps_after(&program, "c2D c3D a3R b3R", &folder), ["c3L"]);
    folder.execute(&program, "a3U").says(1, "a3U");
}

#[test]
fn sixty_pieces_play_in_the_smallest_cells() {
    let rows = "S".repeat(15) + "\n";
    let empty_rows = (".".repeat(15) + "\n").repeat(3);
    let puzzle = format!("{}SSSSSSSSSSSSSX.\n\n{empty_rows}..............X\n", rows.repeat(3));
    let folder = Folder::with("puzzle", puzzle);
    folder.run("game puzzle --singles S --cell 5x1").says(1, "--cell 6x1 works");
    let pages = follow(folder.run("game puzzle --singles S --cell 6x1").succeeds(), &folder);
    assert_eq!(pages.len(), 2);
}

#[test]
fn a_page_that_strays_out_of_reach_gives_up_and_prints_itself() {
    let folder = Folder::with("fifteen", "ABCD\nEFGH\nIJKL\nMN.O\n\nABCD\nEFGH\nIJKL\nMNO.\n");
    let page = folder.run("game fifteen --max-memory 1").succeeds_silently();
    let walk = "b4R a4R a3D a2D a1D b1L c1L d1L d2U d3U d4U c4R b4R a4R a3D a2D a1D b1L";
    let ended = folder.execute(&folder.compile(&page, ""), walk).says(1, "gave up");
    assert!(ended.stdout == page.replace("to go: 1", "to go: ?"));
}

#[test]
fn a_board_too_wide_to_name_its_columns_is_refused() {
    let puzzle = format!("A{0}\n\n{0}A", ".".repeat(26));
    Folder::new().pipe(&puzzle, "game -").says(2, "limit of 26");
}
