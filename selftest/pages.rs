//! The main job: the default reel, and what each of its pages can do.

use crate::support::*;
use flipquine::Reel;
use std::collections::BTreeSet;

/// A position as the set of its pieces, each a set of columns and rows.
pub type Board = BTreeSet<BTreeSet<(usize, usize)>>;

/// Reads a page back into a board, and checks every character cell against that board.
pub fn read_board(page: &str, grid: (usize, usize), cell: (usize, usize)) -> Board {
    let picture = picture_of(page);
    let lines: Vec<&[u8]> = picture.lines().map(str::as_bytes).collect();
    let is_ink = |x: usize, y: usize| lines.get(y).and_then(|line| line.get(x)) == Some(&b'#');
    let pitch = (cell.0 + 2, cell.1 + 1);
    let mut board = Board::new();
    for (column, row) in (0..grid.1).flat_map(|row| (0..grid.0).map(move |column| (column, row))) {
        let (x, y) = (column * pitch.0, row * pitch.1);
        if is_ink(x, y) {
            let mut piece = BTreeSet::from([(column, row)]);
            let left = (x > 0 && is_ink(x - 1, y)).then(|| (column - 1, row));
            let above = (y > 0 && is_ink(x, y - 1)).then(|| (column, row - 1));
            board.retain(|other| {
                let is_joined = [left, above].iter().flatten().any(|cell| other.contains(cell));
                piece.extend(other.iter().filter(|_| is_joined));
                !is_joined
            });
            board.insert(piece);
        }
    }
    let width = lines.iter().map(|line| line.len()).max().unwrap().max(grid.0 * pitch.0);
    for (x, y) in
        (0..lines.len().max(grid.1 * pitch.1)).flat_map(|y| (0..width).map(move |x| (x, y)))
    {
        let (columns, rows) = ([x / pitch.0, (x + 2) / pitch.0], [y / pitch.1, (y + 1) / pitch.1]);
        let covers = |piece: &BTreeSet<_>| {
            columns.iter().all(|&column| rows.iter().all(|&row| piece.contains(&(column, row))))
        };
        assert_eq!(is_ink(x, y), board.iter().any(covers), "column {x}, line {y} of\n{page}");
    }
    board
}

/// Checks that `reel` draws legal steps from the start of `puzzle` to its goal.
pub fn check_solution(reel: &Reel, puzzle: &str, cell: (usize, usize)) {
    let pieces = |grid: &str| -> Board {
        let cells = || {
            grid.lines()
                .enumerate()
                .flat_map(|(y, row)| row.chars().enumerate().map(move |(x, c)| (c, (x, y))))
        };
        let names = grid.chars().filter(char::is_ascii_alphanumeric);
        names.map(|name| cells().filter(|(c, _)| *c == name).map(|(_, at)| at).collect()).collect()
    };
    let (start, goal) = puzzle.split_once("\n\n").unwrap();
    let rows: Vec<&[u8]> = start.lines().map(str::as_bytes).collect();
    let boards: Vec<Board> =
        reel.pages().map(|page| read_board(page, (rows[0].len(), rows.len()), cell)).collect();
    assert_eq!(boards[0], pieces(start));
    assert!(pieces(goal).is_subset(&boards[boards.len() - 1]));
    for pair in boards.windows(2) {
        let (gone, come) =
            (Vec::from_iter(&pair[0] - &pair[1]), Vec::from_iter(&pair[1] - &pair[0]));
        assert_eq!((gone.len(), come.len()), (1, 1));
        let slid = |(dx, dy)| {
            gone[0]
                .iter()
                .map(|(x, y)| (x.wrapping_add_signed(dx), y.wrapping_add_signed(dy)))
                .collect()
        };
        assert!([(0, 1), (1, 0), (0, -1), (-1, 0)].map(slid).contains(&come[0]));
        assert!(come[0].iter().all(|&(x, y)| rows[y][x] != b'#'));
    }
}

/// The ink after the last token.
fn spare_cells(page: &str) -> usize {
    let cells: String = page.rsplit_once("// ").unwrap().0.split_whitespace().collect();
    let mut code = &cells[..];
    while let Some(unclosed) = code.strip_suffix("*/") {
        code = &unclosed[..unclosed.rfind("/*").unwrap()];
    }
    cells.len() - code.len()
}

fn page(number: usize) -> String {
    DEFAULT_REEL.parse::<Reel>().unwrap().pages().nth(number - 1).unwrap().to_owned()
}

#[test]
fn the_default_reel_draws_a_shortest_solution_exactly() {
    let reel: Reel = DEFAULT_REEL.parse().unwrap();
    assert_eq!((reel.pages().len(), reel.page_lines(), reel.as_str()), (180, 75, &**DEFAULT_REEL));
    check_solution(&reel, &classic("super-century"), (18, 13));
    assert_eq!(Folder::new().run("generate super-century").succeeds_silently(), *DEFAULT_REEL);
}

#[test]
fn all_180_pages_compile_and_print_the_reel() {
    let folder = Folder::with("out", &*DEFAULT_REEL);
    let report = folder.run("out --run --timeout 300").succeeds();
    let lines: Vec<String> = (0..180).map(|page| format!("Line {}", page * 75 + 1)).collect();
    assert!(report.starts_with(&lines.join("\n")) && report.lines().count() == 181, "{report}");
    assert!(report.lines().last().unwrap().starts_with("OK: 180 pages compiled"));
    assert_eq!(
        (names_in(folder.path("")), names_in(folder.temporary())),
        (vec!["out".into()], vec![])
    );
}

#[test]
fn rustc_has_nothing_to_say_in_any_edition() {
    let options = ["", "--edition 2018", "--edition 2021", "--edition 2024", "-O"];
    for (options, number) in options.into_iter().zip([1, 45, 90, 135, 180]) {
        let workshop = Folder::new();
        let program = workshop.compile(&page(number), options);
        assert!(Folder::new().execute(&program, "").succeeds() == *DEFAULT_REEL, "{options}");
    }
}

/// Only a seed's length can change the room.
#[test]
fn the_tightest_page_has_100_cells_to_spare_with_any_seed() {
    for seed in (0..10).map(|digits| 10_u64.pow(digits)) {
        let reel = flipquine::generate("super-century", seed).unwrap();
        let spare = reel.pages().map(spare_cells).min().unwrap();
        println!("seed {seed}: {spare} spare cells");
        assert!(spare >= 100 && reel.as_str().lines().all(|line| line.len() <= 78));
    }
}

#[test]
fn a_seed_changes_the_filler_and_still_reproduces() {
    let folder = Folder::new();
    let seeded = folder.reproducing_reel("--seed 18446744073709551615");
    assert!(seeded.as_str() != *DEFAULT_REEL && ink_of(seeded.as_str()) == ink_of(&DEFAULT_REEL));
    let random = folder.run("generate --seed random").says(0, "Seed: ");
    let again = folder.run(&random.stderr.replace("Seed:", "--seed")).succeeds();
    assert!(random.stdout == again);
}

/// Changing the goal in a page changes what it prints: nothing is stored.
#[test]
fn a_page_really_solves_its_puzzle() {
    let (folder, page) = (Folder::new(), page(1));
    let code: String = page.lines().take(74).collect::<Vec<_>>().join("\n");
    let (before, after) =
        code.split_once("[2]").expect("the goal: the big piece's anchor is bit 1");
    let program = folder.compile(&format!("{before}[4096]{after}"), "");
    let reel: Reel = folder.execute(&program, "").succeeds().parse().unwrap();
    assert_eq!(reel.pages().len(), 1);
}

#[test]
fn a_page_tests_reels_too() {
    let (workshop, folder) = (Folder::new(), Folder::with("c.rs", "mine"));
    let program = workshop.compile(&page(7), "");
    let test = |reel: &str| {
        folder.write("reel", reel);
        folder.execute(&program, "reel")
    };
    assert_eq!(test(&SHORT_REEL.replace('\n', "\r\n")).succeeds(), "Line 1\nLine 76\nLine 151\n");
    assert!(names_in(folder.temporary()).is_empty());

    let broken = test(&SHORT_REEL.replace("\n\n// 2/3", "\noops\n// 2/3")).says(1, "c.rs");
    assert_eq!(broken.stdout, "Line 1\nLine 76\n");
    let culprit = broken.stderr.split("see ").last().unwrap().trim_end().trim_end_matches('"');
    assert!(std::fs::read_to_string(culprit).unwrap().ends_with("oops\n"));

    let (first_page, _) = SHORT_REEL.split_at(SHORT_REEL.find("// 1/3\n").unwrap() + 7);
    test(first_page).says(1, "cut reel");
    test(&SHORT_REEL[..SHORT_REEL.len() - 99]).says(1, "cut reel");
    test("").says(1, "no reel");
    folder.execute(&program, "missing").says(1, "NotFound");
    assert_eq!(folder.read("c.rs"), "mine");
}

#[test]
fn split_writes_each_page_and_overwrites_nothing() {
    let folder = Folder::with("out", &*DEFAULT_REEL);
    folder.run("split out -o pages").says(0, "180 pages");
    let names = names_in(folder.path("pages"));
    assert_eq!((&*names[0], &*names[179]), ("001.rs", "180.rs"));
    assert!(
        String::from_iter(names.iter().map(|name| folder.read(&format!("pages/{name}"))))
            == *DEFAULT_REEL
    );

    folder.write("090.rs", "mine");
    folder.run("split out -o .").says(2, "090.rs already exists");
    assert_eq!(names_in(folder.path("")), ["090.rs", "out", "pages"]);
    assert_eq!(folder.read("090.rs"), "mine");
}

/// These files were written by the first release. They are never regenerated.
#[test]
fn saved_files_still_open() {
    let folder = Folder::with("reel", include_str!("saved/format-1.reel"));
    assert!(folder.run("reel --run").succeeds().contains("OK: 2 pages"));
    let solution = folder.pipe(include_str!("saved/format-1.puzzle"), "solve - --json").succeeds();
    assert_eq!(
        solution,
        "{\"steps\":1,\"moves\":1,\"solution\":[{\"piece\":\"A\",\"path\":\"D\"}]}\n"
    );
}
