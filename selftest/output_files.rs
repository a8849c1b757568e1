//! What `-o` does with each kind of path.

use crate::support::*;
use std::fs::{self, Permissions};
use std::os::unix::fs::{symlink, PermissionsExt};

/// A command with a short result.
const COMMAND: &str = "life blinker --generations 0";

fn result() -> String {
    Folder::new().run(COMMAND).succeeds()
}

fn write_to(folder: &Folder, path: &str) -> Ended {
    folder.run(&format!("{COMMAND} -o {path}"))
}

#[test]
fn an_open_descriptor_is_written_to_and_never_replaced() {
    for line in [
        "echo a > log; run /dev/stdout >> log; echo b >> log",
        "echo a > log; run /dev/fd/7 7>> log; echo b >> log",
        "ln -s /dev/stdout link; { echo a; run link; echo b; } > log",
        "{ echo a >&2; run /dev/stderr; echo b >&2; } 2> log",
    ] {
        let folder = Folder::new();
        let script = format!(r#"run() {{ "$0" {COMMAND} -o "$1"; }}; {line}"#);
        finish(folder.command("sh", "-c").args([&script, FLIPQUINE])).succeeds();
        assert_eq!(folder.read("log"), format!("a\n{}b\n", result()), "{line}");
    }
}

#[test]
fn a_read_only_file_is_kept_and_any_other_keeps_its_permissions() {
    let folder = Folder::with("file", "mine");
    fs::set_permissions(folder.path("file"), Permissions::from_mode(0o444)).unwrap();
    write_to(&folder, "file").says(2, "file: it is read-only");
    assert_eq!(folder.read("file"), "mine");

    fs::set_permissions(folder.path("file"), Permissions::from_mode(0o640)).unwrap();
    write_to(&folder, "file").succeeds();
    assert_eq!(folder.path("file").metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn links_stay_links_and_their_target_is_made() {
    let folder = Folder::new();
    fs::create_dir(folder.path("inner")).unwrap();
    let links =
        [("first", "inner/next"), ("inner/next", "made"), ("loop", "loop"), ("lost", "no/x")];
    for (link, target) in links {
        symlink(target, folder.path(link)).unwrap();
    }
    write_to(&folder, "first").succeeds();
    assert_eq!(folder.read("inner/made"), result());
    write_to(&folder, "loop").says(2, "form a loop");
    write_to(&folder, "lost").says(2, "folder does not exist");
    assert!(links.iter().all(|(link, _)| folder.path(link).is_symlink()));
}

#[test]
fn a_path_that_cannot_be_written_is_refused_before_the_work() {
    let folder = Folder::with("kept", "mine");
    fs::set_permissions(folder.path("kept"), Permissions::from_mode(0o444)).unwrap();
    // The work would fail at its first step, for want of its input.
    let run = |path: &str| folder.run(&format!("life missing --reel 9 -o {path}"));
    run("no/out.gif").says(2, "no/out.gif: its folder does not exist");
    run("kept").says(2, "kept: it is read-only");
    run(".").says(2, "it names a folder");
    run("no/").says(2, "it names a folder");
    run("out.gif").says(2, "missing");
    for command in ["generate", "game", "hardest", "animate", "export", "shape --text A"] {
        folder.run(&format!("{command} missing -o no/out.gif")).says(2, "folder does not exist");
    }
    assert_eq!(names_in(folder.path("")), ["kept"]);
}

#[test]
fn an_input_is_never_replaced_under_any_name() {
    let folder = Folder::with("mine.gif", "mine");
    symlink("mine.gif", folder.path("soft.gif")).unwrap();
    fs::hard_link(folder.path("mine.gif"), folder.path("hard.gif")).unwrap();
    folder.write("other", "other");
    for command in [
        "generate INPUT",
        "game INPUT",
        "hardest INPUT",
        "export INPUT",
        "life INPUT --generations 1",
        "animate other INPUT",
        "animate --pages 2 --program INPUT",
        "shape INPUT --text A",
        "shape other --picture INPUT",
    ] {
        for (input, output) in [
            ("mine.gif", "./mine.gif"),
            ("mine.gif", "soft.gif"),
            ("soft.gif", "mine.gif"),
            ("mine.gif", "hard.gif"),
            ("- < mine.gif", "mine.gif"),
            ("/dev/stdin < mine.gif", "mine.gif"),
        ] {
            let script = format!(r#""$0" {} -o {output}"#, command.replace("INPUT", input));
            finish(folder.command("sh", "-c").args([&script, FLIPQUINE])).says(2, "is an input");
            assert_eq!(folder.read("mine.gif"), "mine", "{script}");
        }
    }
}

#[test]
fn a_file_that_a_shaped_program_needs_is_never_replaced() {
    let source = r#"mod one; mod two; #[path = "odd.rs"] mod three;
        fn main() { print!(include_str!("words.txt")) }"#;
    let folder = Folder::with("main.rs", source);
    fs::create_dir(folder.path("two")).unwrap();
    let shape = |output: &str| {
        folder.write(output, "mine");
        folder.run(&format!("shape main.rs --picture heart -o {output}"))
    };
    for needed in ["one.rs", "two/mod.rs", "two/inner.rs", "odd.rs", "./words.txt"] {
        shape(needed).says(2, "a file that main.rs names");
        assert_eq!(folder.read(needed), "mine");
    }
    shape("shaped.rs").succeeds();
}

#[test]
fn a_named_pipe_is_written_to_once_it_has_a_reader() {
    let script = format!(r#"mkfifo pipe; "$0" {COMMAND} -o pipe & sleep 0.1; cat pipe; wait $!"#);
    let read = finish(Folder::new().command("sh", "-c").args([&script, FLIPQUINE]));
    assert_eq!(read.succeeds(), result());
}

#[test]
fn a_split_that_fails_leaves_only_what_was_there_and_can_be_tried_again() {
    let long_page = format!("fn main() {{}} /* {} */\n// 2/2\n", "x".repeat(9000));
    let folder = Folder::with("reel", format!("fn main() {{}}\n// 1/2\n{long_page}"));
    fs::create_dir(folder.path("mine")).unwrap();
    for output in ["pages", "new/pages/", "mine", "mine/pages", "new/../mine"] {
        // The limit on a file's size stands in for a disk that fills up during page 2.
        let script = format!(r#"trap '' XFSZ; ulimit -f 4; "$0" split reel -o {output}"#);
        finish(folder.command("sh", "-c").args([&script, FLIPQUINE])).says(2, "002.rs");
        assert_eq!(names_in(folder.path("")), ["mine", "reel"], "{output}");
        assert_eq!(names_in(folder.path("mine")), [""; 0], "{output}");
    }
    folder.run("split reel -o new/pages").succeeds();
    assert_eq!(names_in(folder.path("new/pages")), ["001.rs", "002.rs"]);
    assert_eq!(folder.read("new/pages/002.rs"), long_page);
}

#[test]
fn an_export_that_fails_leaves_nothing() {
    let folder = Folder::with("reel", &*SHORT_REEL);
    for output in ["x.gif", "x.png", "x.html"] {
        let script = format!(r#"trap '' XFSZ; ulimit -f 4; "$0" export reel -o {output}"#);
        finish(folder.command("sh", "-c").args([&script, FLIPQUINE])).says(2, output);
        assert_eq!(names_in(folder.path("")), ["reel"]);
    }
}
