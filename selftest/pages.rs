//! The main job: the default reel, and what each of its pages can do.

use crate::boards::{cell_in, check_solution, Pair};
use crate::support::*;
use flipquine::Reel;

/// The ink after the last token.
fn spare_cells(page: &str) -> usize {
    let cells: String = page.rsplit_once("// ").unwrap().0.split_whitespace().collect();
    let mut code = &cells[..];
    while let Some(unclosed) = code.strip_suffix("*/") {
        code = &unclosed[..unclosed.rfind("/*").unwrap()];
    }
    cells.len() - code.len()
}

#[test]
fn the_default_reel_draws_a_shortest_solution_exactly() {
    let reel: Reel = DEFAULT_REEL.parse().unwrap();
    assert_eq!((reel.pages().len(), reel.page_lines(), reel.as_str()), (180, 75, &**DEFAULT_REEL));
    check_solution(&reel, &classic("super-century"), Pair { x: 18, y: 13 });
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
        let program = workshop.compile(&default_page(number), options);
        assert!(Folder::new().execute(&program, "").succeeds() == *DEFAULT_REEL, "{options}");
    }
}

/// The floor warns before a template stops fitting.
/// Only a seed's length can change the room.
#[test]
fn the_tightest_page_has_room_to_spare_with_any_seed() {
    for seed in (0..20).map(|digits| 10_u64.pow(digits)) {
        let reel = flipquine::generate("super-century", seed).unwrap();
        let spare = reel.pages().map(spare_cells).min().unwrap();
        println!("seed {seed}: {spare} spare cells");
        assert!(spare >= 50 && reel.as_str().lines().all(|line| line.len() <= 78));
    }
}

/// Its goal is at the bottom, so its drawing is longer than the default one.
#[test]
fn classic_klotski_fits_80_columns() {
    let reel = flipquine::generate("huarong-dao", 0).unwrap();
    assert!(reel.as_str().lines().all(|line| line.len() <= 78));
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

#[test]
fn a_page_tests_reels_too() {
    let (workshop, folder) = (Folder::new(), Folder::with("c.rs", "mine"));
    let program = workshop.compile(&default_page(7), "");
    let test = |reel: &str| {
        folder.write("reel", reel);
        folder.execute(&program, "reel")
    };
    assert_eq!(test(&SHORT_REEL.replace('\n', "\r\n")).succeeds(), "Line 1\nLine 76\nLine 151\n");
    assert!(names_in(folder.temporary()).is_empty());

    let broken = test(&SHORT_REEL.replace("\n\n// 2/3", "\noops\n// 2/3")).says(1, "c.rs");
    assert_eq!(broken.stdout, "Line 1\nLine 76\n");
    let culprit = broken.stderr.split("see ").last().unwrap().trim_end().trim_end_matches('"');
    // The message is quoted as Rust would, which doubles the backslashes of a Windows path.
    let culprit = &culprit.replace(r"\\", r"\");
    assert!(std::fs::read_to_string(culprit).unwrap().ends_with("oops\n// 2/3\n"));

    std::fs::remove_dir_all(std::path::Path::new(culprit).parent().unwrap()).unwrap();

    #[cfg(unix)]
    {
        // `exec` keeps the process's number, as if an interrupted test had had it before.
        let script = r#"mkdir "$TMPDIR/quine$$"; exec "$0" reel"#;
        folder.write("reel", "fn main() {}\n// 1/1\n");
        finish(folder.command("sh", "-c").arg(script).arg(&program)).succeeds();
        std::fs::remove_dir(folder.temporary().join(&names_in(folder.temporary())[0])).unwrap();

        // In the user's folder, rustup finds the toolchain that they have pinned.
        crate::self_test::unix::write_script(&folder, "mine", "echo here > asked");
        finish(folder.command(&program, "reel").env("RUSTC", "./mine")).succeeds();
        assert_eq!(folder.read("asked"), "here\n");
    }

    let (first_page, _) = SHORT_REEL.split_at(SHORT_REEL.find("// 1/3\n").unwrap() + 7);
    for damaged in [
        "",
        first_page,
        &SHORT_REEL[..SHORT_REEL.len() - 99],
        &SHORT_REEL.repeat(2),
        &format!("{}oops\n// 3/3\n", *SHORT_REEL),
        "fn main() {}\n// 1/1\noops\n",
        "// 2/2\nfn main() {}\n// 1/2\n",
    ] {
        test(damaged).says(1, "bad reel");
    }
    folder.write("reel", &*SHORT_REEL);
    finish(folder.command(&program, "reel").env("PATH", "").env_remove("RUSTC"))
        .says(1, "NotFound");
    assert!(names_in(folder.temporary()).is_empty());
    folder.execute(&program, "missing").says(1, "NotFound");
    assert_eq!(folder.read("c.rs"), "mine");
}

#[test]
fn a_page_leaves_quietly_when_its_reader_does() {
    let folder = Folder::new();
    let program = folder.compile(&default_page(2), "");
    let run_without_reader = |arguments: &[std::path::PathBuf]| {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        std::process::Command::new(&program).args(arguments).stdout(writer).output().unwrap()
    };
    let printing = run_without_reader(&[]);
    assert_eq!((printing.status.code(), printing.stderr), (Some(0), vec![]));
    // A test that was not finished must not pass.
    folder.write("reel", &*SHORT_REEL);
    assert_eq!(run_without_reader(&[folder.path("reel")]).status.code(), Some(1));
}

#[test]
fn a_reel_for_a_laptop_lies_on_its_side_and_reproduces() {
    Folder::new().run("--terminal 170x46").says(0, "lies on its side");
    assert!(!Folder::new().run("--terminal 80x78").stderr.contains("side"));
    let reel = Folder::new().reproducing_reel("--terminal 170x46");
    assert_eq!(reel.page_lines(), 43);
    let turned = "FFBB.\nGEEC.\nHXXCA\nIXXDA\n\n.....\n...XX\n...XX\n.....\n";
    let cell = cell_in(&Vec::from_iter(reel.pages().map(picture_of)), Pair { x: 5, y: 4 });
    assert_eq!(check_solution(&reel, turned, cell).len(), 179);
    Folder::new().run("--terminal 80x12").says(1, "80x15 works");
}

#[test]
fn a_reel_with_a_shelf_draws_the_solution_in_code_and_reproduces() {
    let reel = Folder::new().reproducing_reel("--terminal 80x24");
    let mut without_shelves = String::new();
    for page in reel.pages() {
        let (above, caption) = page.trim_end().rsplit_once('\n').unwrap();
        let (picture, shelf) = above.rsplit_once('\n').unwrap();
        let shelf = format!("{shelf}\n{caption}");
        assert!(spare_cells(&shelf) < 500, "the shelf is no longer than it has to be");
        let code = picture.split("/*").map(|rest| rest.rsplit("*/").next().unwrap());
        let [code, ink] = [String::from_iter(code), picture.into()]
            .map(|text| ink_of(&text).matches('#').count());
        assert!(code * 10 > ink * 7, "{picture}");
        without_shelves += &format!("\n{picture}\n{caption}\n");
    }
    let turned = "FFBB.\nGEEC.\nHXXCA\nIXXDA\n\n.....\n...XX\n...XX\n.....\n";
    check_solution(&without_shelves.parse().unwrap(), turned, Pair { x: 14, y: 3 });
    Folder::new().reproducing_reel("generate daisy --terminal 80x24");
}

#[cfg(unix)]
#[test]
fn fit_measures_the_terminal_that_it_runs_in() {
    let folder = Folder::new();
    let line = "$FLIPQUINE --fit > out && $FLIPQUINE game --fit > game.rs";
    crate::terminal::Terminal::start(&folder, (200, 50), line).wait_for_exit(0);
    assert!(folder.read("out") == folder.run("--terminal 200x50").succeeds());
    assert!(folder.read("game.rs") == folder.run("game --terminal 200x50").succeeds());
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
        serde_json::from_str::<serde_json::Value>(&solution).unwrap(),
        serde_json::json!({"steps": 1, "moves": 1, "solution": [{"piece": "A", "path": "D"}]})
    );
}
