//! `shape --quine` and `animate --program`: people's own programs, printing themselves.

use crate::support::*;

const PRINT: &str = r#"print!("{}", include_str!(file!()))"#;

#[test]
fn a_quine_behaves_as_before_and_reads_no_file() {
    let folder = Folder::with("program.rs", include_str!("samples/quine.txt"));
    let source = folder.read("program.rs").replace('\n', "\r\n");
    let before = folder.execute(&folder.compile(&source, "-A warnings"), "").stderr;
    // Its first and last runs are one cell each, which only a token can fill.
    folder.write("tips", format!(" #\n{} #\n", ("#".repeat(120) + "\n").repeat(90)));
    let program = format!("quine{}", std::env::consts::EXE_SUFFIX);
    for (picture, edition) in [("--picture tips --width 120", "2015"), ("--text Hi", "2024")] {
        let quine = folder
            .pipe(&source, &format!("shape - {picture} --quine --edition {edition}"))
            .succeeds();
        let mut rustc = folder.command("rustc", &format!("- -o {program} --edition {edition}"));
        finish(rustc.write_stdin(quine.clone())).succeeds_silently();
        let after = folder.execute(&folder.path(&program), "");
        assert!(after.stdout == quine && after.stderr == before, "{}", after.stderr);
        assert!(quine.starts_with("#!/usr/bin/env run-cargo-script\n") && !quine.contains("file!"));
        assert_eq!(quine.matches("größe").count(), source.matches("größe").count());
    }
}

#[test]
fn the_manuals_program_prints_itself_under_cargo_before_and_after() {
    let manual = include_str!("../docs/your-quines.md");
    let block = |language: &str| {
        let (_, rest) = manual.split_once(&format!("```{language}\n")).unwrap();
        rest.split("```").next().unwrap()
    };
    let folder =
        Folder::with("Cargo.toml", "[package]\nname = 'crab'\nedition = '2024'\n[workspace]");
    std::fs::create_dir(folder.path("src")).unwrap();
    let check = |source: &str| {
        folder.write("src/main.rs", source);
        let mut cargo = folder.command(env!("CARGO"), "run --offline --quiet --target-dir target");
        assert_eq!(finish(&mut cargo).succeeds_silently(), source);
    };
    check(block("rust"));
    folder.write("main.rs", block("rust"));
    folder.write("logo.png", include_bytes!("../src/picture/drawings/crab.png"));
    folder
        .run(block("sh").lines().find_map(|line| line.strip_prefix("flipquine ")).unwrap())
        .succeeds();
    let quine = folder.read("logo.rs");
    assert!(!quine.contains("main.rs"));
    assert!(folder.execute(&folder.compile(&quine, ""), "").succeeds() == quine);
    check(&quine);
}

#[test]
fn a_program_that_no_macro_can_hold_is_a_quine_too() {
    let source =
        format!("use std::io::*; enum Error {{ A }} use Error::*; fn main() {{ _ = (A, stdin()); {PRINT} }}");
    let folder = Folder::new();
    let shape =
        |source: &str| folder.pipe(source, "shape - --picture heart --quine --edition 2021");
    let quine = shape(&source).says(0, "two copies").stdout;
    assert!(folder.execute(&folder.compile(&quine, "--edition 2021"), "").succeeds() == quine);
}

#[test]
fn a_quine_that_needs_other_files_says_so() {
    let folder = Folder::with("data.txt", "4 5 6");
    folder.write("other.rs", "");
    folder.write(
        "mine.rs",
        format!("mod other;\nfn main() {{ {PRINT}; include_str!(\"data.txt\"); }}"),
    );
    folder
        .run("shape mine.rs --picture heart --quine")
        .says(0, "Line 1: `mod other;` still needs another file")
        .says(0, "Line 2: `include_str!` still needs another file");
}

#[test]
fn a_quine_may_replace_another_file_of_its_own_name_but_none_that_it_includes() {
    let source = r#"fn main() { print!("{}{}", include_str!("main.rs"), include_str!("data")) }"#;
    let folder = Folder::with("main.rs", source);
    std::fs::create_dir(folder.path("other")).unwrap();
    folder.write("other/main.rs", "old");
    folder.write("data", "mine");
    folder.run("shape main.rs --picture heart --quine -o other/main.rs").succeeds();
    folder.run("shape main.rs --picture heart --quine -o data").says(2, "-o would replace");
    assert_eq!(folder.read("data"), "mine");
}

#[test]
fn a_quine_fits_a_terminal_and_names_the_edition_that_it_needs() {
    let source = format!("// Copyright A\nfn main() {{ u8::try_from(1).unwrap(); {PRINT} }}");
    let folder = Folder::new();
    let made = folder.pipe(&source, "shape - --text RustConf --quine --terminal 80x24");
    let quine = made.says(0, "`rustc --edition 2021`").stdout;
    assert!(folder.execute(&folder.compile(&quine, "--edition 2021"), "").succeeds() == quine);
    let (above, picture) = quine.split_once("\n\n").unwrap();
    assert!(above.starts_with("// Copyright A\n") && above.lines().count() == 2);
    assert!(picture.lines().count() < 24 && picture.lines().all(|line| line.len() <= 80));
}

#[test]
fn shape_and_export_name_an_edition_if_plain_rustc_would_change_the_meaning() {
    let drops_later = "struct Loud; impl Drop for Loud { fn drop(&mut self) { eprint!(\"x\") } }
        fn take() { let pair = (Loud, Loud); (|| drop(pair.0))(); eprint!(\"y\") }";
    let source = format!("{drops_later} fn main() {{ take(); {PRINT} }}");
    let made = Folder::new().pipe(&source, "shape - --picture heart --quine");
    let quine = made.says(0, "--edition 2021").stdout;
    assert!(web_page_of(&quine).contains("rustc --edition 2021 page.rs"));
}

#[test]
fn shape_and_export_name_no_edition_if_plain_rustc_will_do() {
    let source = format!("fn main() {{ {PRINT} }}");
    let made = Folder::new().pipe(&source, "shape - --picture heart --quine");
    assert!(!made.stderr.contains("edition"), "{}", made.stderr);
    assert!(web_page_of(&made.succeeds()).contains("rustc page.rs"));
}

fn web_page_of(program: &str) -> String {
    let folder = Folder::new();
    folder.pipe(program, "export - -o out.html").succeeds();
    folder.read("out.html")
}

#[test]
fn a_long_string_does_not_blow_the_picture_up() {
    let usage = "  -v, --verbose   Say more about what is going on\n".repeat(40);
    let source =
        format!("#![no_implicit_prelude]\nfn main() {{ ::std::{PRINT}; let _ = {usage:?}; }}");
    let source = source.replace("include_str!(file", "::std::include_str!(::std::file");
    let folder = Folder::new();
    let quine = folder.pipe(&source, "shape - --picture heart --quine").succeeds();
    assert!(quine.lines().all(|line| line.len() < 200));
    assert!(folder.execute(&folder.compile(&quine, "--edition 2021"), "").succeeds() == quine);
}

/// Tries to make a quine of `source`, which must fail and write nothing.
fn refused_quine(source: &str) -> Ended {
    let folder = Folder::with("mine.rs", source);
    let ended = folder.run("shape mine.rs --picture heart --quine -o out");
    assert_eq!(names_in(folder.path("")), ["mine.rs"]);
    ended
}

#[test]
fn a_program_that_never_asks_for_its_source_is_told_how_to() {
    refused_quine("fn main() {}").says(2, r#"print!("{}", include_str!("mine.rs"));"#);
    Folder::new().pipe("fn main() {}", "shape - --picture heart --quine").says(2, PRINT);
}

#[test]
fn a_quine_may_not_read_its_file_when_it_runs() {
    refused_quine("fn main() {\nstd::fs::read(\"src/mine.rs\").unwrap(); }")
        .says(2, "line 2 names its own file")
        .says(2, "replace the call");
}

#[test]
fn a_quines_text_is_no_constant() {
    refused_quine("fn main() {}\n\nconst S: &str = include_str!(file!());")
        .says(2, "a `let`")
        .says(2, "mine.rs:3:");
}

#[test]
fn a_mistake_in_a_quine_is_shown_at_its_own_line() {
    let source = format!("fn main() {{\n{PRINT}; missing() }}");
    refused_quine(&source).says(1, "edition 2021, even unshaped").says(1, "mine.rs:2:");
    Folder::new()
        .pipe(&source, "shape - --picture heart --quine --edition 2018")
        .says(1, "edition 2018, even unshaped");
}

/// A bar that sweeps down the right half of a solid left half.
const SWEEP: &str = "
    // Copyright Sweep
    #![deny(warnings)]
    use std::convert::TryFrom;
    fn ink(t: f64, x: f64, y: f64) -> bool { x < 0.0 || (y + 1.0) / 2.0 < t }
    /// Only edition 2021 takes this, which does not matter in a preview.
    fn main() { println!(\"{:?}\", u8::try_from([1].into_iter().next().unwrap() as i32)) }
";

#[test]
fn page_k_draws_ink_at_its_time() {
    let folder = Folder::with("sweep.rs", SWEEP);
    let reel = folder.reproducing_reel("animate --program sweep.rs --pages 4 --width 160");
    for (index, page) in reel.pages().enumerate() {
        let line = |columns: usize| "#".repeat(columns) + "\n";
        assert_eq!(
            picture_of(page),
            line(160).repeat(20 * index) + &line(80).repeat(80 - 20 * index)
        );
    }
    assert!(reel.as_str().replace(['"', ',', '\n'], "").contains("Copyright"));
    let program = folder.compile(reel.pages().last().unwrap(), "--edition 2024");
    assert!(folder.execute(&program, "").succeeds() == reel.as_str());
    assert!(names_in(folder.temporary()).is_empty());
}

#[test]
fn more_pages_need_no_larger_picture() {
    let folder = Folder::with("sweep.rs", SWEEP);
    let page_lines = |pages: usize| {
        let reel = folder.run(&format!("animate --program sweep.rs --pages {pages}")).succeeds();
        reel.lines().count() / pages
    };
    assert_eq!(page_lines(6), page_lines(120));
}

#[test]
fn a_blank_frame_gets_a_shelf_unless_a_border_holds_its_code() {
    let folder = Folder::with(
        "blink.rs",
        "fn ink(t: f64, x: f64, y: f64) -> bool { t < 0.5 && x * y > 0.0 }",
    );
    let animate =
        |options: &str| folder.run(&format!("animate --program blink.rs --pages 2 {options}"));
    let shelved = animate("").succeeds();
    assert_eq!(shelved.lines().filter(|line| line.len() > 200).count(), 2);
    animate("--width 900")
        .says(1, "page 2 has too little ink")
        .says(1, "--border")
        .says(1, "--invert");
    animate("--invert --width 20").says(1, " works");
    let bordered: flipquine::Reel = animate("--border").succeeds().parse().unwrap();
    let picture = picture_of(bordered.pages().last().unwrap());
    let lines: Vec<&str> = picture.lines().collect();
    assert!(!lines[0].contains(' ') && lines[lines.len() / 2].split_whitespace().count() == 2);
}

#[test]
fn a_link_error_is_shown_in_rustcs_words() {
    let source = r#"extern "C" { fn nowhere() -> bool; }
        fn ink(_: f64, _: f64, _: f64) -> bool { unsafe { nowhere() } }"#;
    let ended = Folder::new().pipe(source, "animate --program - --pages 2");
    ended.says(2, "error: linking with").says(2, "nowhere");
}

/// Tries to make a reel whose `ink` has this `body` on line 4, which must fail and leave nothing.
fn refused_ink(body: &str) -> Ended {
    let source = format!("fn main() {{\n}}\nfn ink(t: f64, x: f64, y: f64) -> bool {{\n{body}\n}}");
    let folder = Folder::with("mine.rs", source);
    let ended = folder.run("animate --program mine.rs --pages 2 -o out");
    assert_eq!(names_in(folder.path("")), ["mine.rs"]);
    assert_eq!(names_in(folder.temporary()), [""; 0]);
    ended
}

#[test]
fn ink_must_compile_with_plain_rustc() {
    refused_ink("u8::try_from(1).is_ok()").says(2, "edition 2015").says(2, "mine.rs:4:");
}

#[test]
fn a_panic_in_ink_is_shown_at_its_own_line() {
    refused_ink("[true][(t * 2.0) as usize]").says(2, "`ink` fails").says(2, "mine.rs:4:");
}

#[test]
fn ink_must_not_print() {
    refused_ink("print!(\"x\"); true").says(2, "must not print");
}

#[test]
fn ink_must_have_ascii_names() {
    refused_ink("let größe = true; größe").says(2, "line 4: a reel is plain ASCII");
}

#[test]
fn ink_must_not_include_its_own_file() {
    refused_ink("include_str!(file!()).is_empty()").says(2, "line 4: a page may not read");
}

#[test]
fn ink_is_not_advised_to_use_a_module() {
    refused_ink("stringify!(\"a b\").is_empty()").says(2, "cannot use that macro");
}

#[test]
fn ink_must_not_read_the_clock() {
    refused_ink("x < 0.0 || std::time::UNIX_EPOCH.elapsed().unwrap().as_micros() % 64 < 32")
        .says(2, "the clock");
}

#[test]
fn ink_must_be_there_with_its_signature() {
    let animate = |source| Folder::new().pipe(source, "animate --program - --pages 2");
    animate("\nfn ink(_: f32, _: f32, _: f32) -> bool { true }").says(2, "line 2: `ink` must be");
    animate("fn main() {}").says(2, "fn ink(t: f64");
}
