//! `flipquine selftest` against each kind of damage.

#[cfg(unix)]
pub mod unix;

use crate::support::*;

/// A reel of tiny programs, given as the bodies of their `main`s.
fn reel_of(bodies: &[&str]) -> String {
    let page = |(body, number)| format!("fn main() {{\n{body}\n}}\n// {number}/{}\n", bodies.len());
    bodies.iter().zip(1..).map(page).collect()
}

fn test(reel: impl AsRef<[u8]>, options: &str) -> Ended {
    let folder = Folder::with("reel", reel);
    let ended = folder.run(&format!("reel {options}"));
    assert_eq!(names_in(folder.temporary()), [""; 0], "scratch files were left");
    ended
}

#[test]
fn a_reel_passes_however_it_was_saved() {
    let windows = SHORT_REEL.replace('\n', "\r\n");
    let utf16 = format!("\u{feff}{windows}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [format!("\u{feff}{windows}\r\n\r\n"), SHORT_REEL.trim_end().to_owned()];
    for saved in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        assert!(test(saved, "--quick --run").succeeds().contains("OK: of 3 pages, 1 compiled"));
    }
}

#[test]
fn an_incomplete_reel_never_passes() {
    let reel: flipquine::Reel = DEFAULT_REEL.parse().unwrap();
    let pages: Vec<&str> = reel.pages().collect();
    let check = |parts: &[&[&str]], words| test(parts.concat().concat(), "").fails_with(words);
    check(&[], "empty");
    check(&[&pages[..2]], "page 3 is missing");
    check(&[&pages[..90]], "page 91 is missing");
    check(&[&pages[..90], &[&pages[90][..999]]], "page 91 (line 6751) is cut short");
    check(&[&pages[..6], &pages[7..]], "page 7 is missing");
    check(&[&pages[..7], &pages[6..]], "page 7 is repeated");
    check(&[&pages[..6], &[pages[7], pages[6]], &pages[8..]], "page 8 is out of order");
    test(b"\n\xff\n// 1/1\n", "").fails_with("line 2 is not UTF-8");
    Folder::new().run("missing.txt").says(2, "missing.txt");
}

#[test]
fn the_lowest_failing_page_is_reported_and_saved() {
    // Page 2 is the slowest to fail.
    let slow = format!("{} second", "let _ = vec![1].concat::<u8>;".repeat(99));
    let folder = Folder::with("reel", reel_of(&["", &slow, "(", "("]));
    for (jobs, saved) in [(1, "c.rs"), (4, "c-2.rs")] {
        let ended = folder.run(&format!("reel -j {jobs}")).says(1, "reel:6:");
        let ended =
            ended.fails_with(&format!("page 2 (line 5) does not compile; saved as {saved}"));
        assert!(ended.stdout.starts_with("Line 1\nLine 5\nFAILED"));
        assert_eq!(folder.read(saved), format!("fn main() {{\n{slow}\n}}\n// 2/4\n"));
    }
}

#[test]
fn nothing_is_executed_without_run() {
    let folder = Folder::new();
    let touch = format!("std::fs::write({:?}, \"\").unwrap()", folder.path("touched"));
    folder.write("reel", reel_of(&[&touch]));
    assert!(folder.run("reel").succeeds().contains("--run") && !folder.path("touched").exists());
    folder.run("reel --run").fails_with("first difference is at line 1");
    assert!(folder.path("touched").exists());
}

#[test]
fn run_names_the_first_line_that_differs() {
    test(SHORT_REEL.replace("\n\n// 3/3", "\n/**/\n// 3/3"), "--run").fails_with(
        "page 1 (line 1) does not print this reel: the first difference is at line 224, in page 3",
    );
}

#[test]
fn run_has_an_empty_folder_and_limits() {
    let files = r#"panic!("{} files", std::fs::read_dir(".").unwrap().count())"#;
    test(reel_of(&[files]), "--run").says(1, "0 files").fails_with("fails when run");
    test(reel_of(&[r#"loop { println!("{:999}", 0) }"#]), "--run")
        .fails_with("far more than it should");
}

#[test]
fn quick_compiles_each_distinct_token_sequence() {
    let report =
        test(reel_of(&["let _ = (0,|| 1);", "let _=(0, /* ! */ || 1);", ""]), "--quick").succeeds();
    assert!(report.starts_with("Line 1\nLine 9\nOK: of 3 pages, 2 compiled"), "{report}");
    for (sound, damaged) in
        [("1 == 1;", "1 = = 1;"), ("/* a */", "/** a */"), ("", "/*"), ("", "/* \u{202e} */")]
    {
        test(reel_of(&[sound, damaged]), "--quick").fails_with("page 2");
    }
    test(DEFAULT_REEL.replace("\n\n// 77/", "\n;\n// 77/"), "--quick")
        .fails_with("page 77 (line 5701)");
}

#[test]
fn a_single_page_or_a_game_is_tested_for_what_it_is() {
    let reel: flipquine::Reel = SHORT_REEL.parse().unwrap();
    let page = reel.pages().nth(1).unwrap();
    let verdict = test(page.trim().replace('\n', "\r\n"), "--run").succeeds();
    assert!(
        verdict.contains("taken for a single page, 2 of 3") && verdict.contains("is that page")
    );
    test(page.replace("// 2/3", "// 3/3"), "--run").fails_with("It has been edited");

    let verdict = test(Folder::new().run("game moving-day").succeeds(), "--run").succeeds();
    assert!(verdict.contains("taken for a game") && verdict.contains("printed a game's page"));
}

#[test]
fn any_other_program_must_print_itself() {
    let quine = r#"fn main(){let s="fn main(){let s=?;println!(\"{}\",s.replacen('?',&format!(\"{:?}\",s),1))}";println!("{}",s.replacen('?',&format!("{:?}",s),1))}"#;
    assert!(test(format!("{quine}\n"), "--run").succeeds().contains("printed itself exactly"));

    let folder = Folder::with("main.rs", "fn main() {}\n");
    assert!(folder.run("main.rs").succeeds().contains("taken for a single program"));
    folder.run("main.rs --run").fails_with("a single program. It does not print itself");
    folder.pipe("fn main() { oops }", "selftest -").says(1, "oops").fails_with("does not compile");
    assert_eq!(names_in(folder.path("")), ["main.rs"]);
}

#[test]
fn keep_going_reports_every_page_that_fails() {
    let reel = reel_of(&["", "one", "", " one", "two"]);
    for (options, fourth) in
        [("", "does not compile"), ("--quick", "has the same tokens as page 2")]
    {
        let ended = test(&reel, &format!("--keep-going --quiet {options}"))
            .says(1, "reel:6:")
            .says(1, "reel:18:")
            .fails_with("3 of 5 pages failed; the first is page 2; saved as c.rs");
        let starts =
            ["2 (line 5) does not", &format!("4 (line 13) {fourth}"), "5 (line 17) does not"];
        assert_eq!(ended.stdout.lines().count(), 4, "{}", ended.stdout);
        for (line, start) in ended.stdout.lines().zip(starts) {
            assert!(line.starts_with(&format!("FAILED: reel: page {start}")), "{line}");
        }
    }
}

#[test]
fn pages_tests_only_those() {
    let reel = reel_of(&["(", "", "", "("]);
    let report = test(&reel, "--pages 2-3 --quick").succeeds();
    assert!(report.starts_with("Line 5\nOK: of 2 pages (2-3 of 4), 1 compiled"), "{report}");
    test(&reel, "--pages 4").fails_with("page 4 (line 13)");
    test(&reel, "--pages 2-5").says(2, "the file has 4 pages");
    for pages in ["0", "3-2", "2-", "x"] {
        test(&reel, &format!("--pages {pages}")).says(2, "such as 40-60");
    }
}

#[test]
fn arguments_after_two_dashes_go_to_rustc() {
    let reel = reel_of(&["let gen = 1;"]);
    test(&reel, "-- --edition 2021").succeeds();
    test(&reel, "-- --edition 2024").says(1, "gen").fails_with("does not compile");
    test(&reel, "-- --edition 1999").says(2, "with `--edition 1999`, rustc cannot build even");
}

#[test]
fn a_page_that_asks_for_its_settings_gets_those_of_plain_rustc() {
    test(reel_of(&[r#"#[cfg(all(debug_assertions, panic = "unwind"))] oops();"#]), "")
        .fails_with("does not compile");
}

#[test]
fn a_missing_compiler_is_no_bad_page() {
    test(reel_of(&[""]), "--rustc no-such-rustc")
        .says(2, "cannot find the compiler `no-such-rustc`");
    let folder = Folder::with("reel", reel_of(&[""]));
    finish(folder.command(FLIPQUINE, "reel").env("RUSTC", "nor-this")).says(2, "`nor-this`");
}
