//! `flipquine selftest` against each kind of damage.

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
        assert!(test(saved, "--quick --run").succeeds().contains("OK: 3 pages, 1 compiled"));
    }
}

#[test]
fn an_incomplete_reel_never_passes() {
    let reel: flipquine::Reel = DEFAULT_REEL.parse().unwrap();
    let pages: Vec<&str> = reel.pages().collect();
    let check = |parts: &[&[&str]], words| test(parts.concat().concat(), "").fails_with(words);
    check(&[], "empty");
    check(&[&["fn main() {}\n"]], "not a reel");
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
        "page 1 (line 1) prints something else: the first difference is at line 224, in page 3",
    );
}

#[test]
fn run_has_an_empty_folder_and_limits() {
    let files = r#"panic!("{} files", std::fs::read_dir(".").unwrap().count())"#;
    test(reel_of(&[files]), "--run").says(1, "0 files").fails_with("fails when run");
    test(reel_of(&[r#"loop { println!("{:999}", 0) }"#]), "--run")
        .fails_with("far more than the reel");
}

#[test]
fn quick_compiles_each_distinct_token_sequence() {
    let report =
        test(reel_of(&["let _ = (0,|| 1);", "let _=(0, /* ! */ || 1);", ""]), "--quick").succeeds();
    assert!(report.contains("3 pages, 2 compiled"), "{report}");
    for (sound, damaged) in
        [("1 == 1;", "1 = = 1;"), ("/* a */", "/** a */"), ("", "/*"), ("", "/* \u{202e} */")]
    {
        test(reel_of(&[sound, damaged]), "--quick").fails_with("page 2");
    }
    test(DEFAULT_REEL.replace("\n\n// 77/", "\n;\n// 77/"), "--quick")
        .fails_with("page 77 (line 5701)");
}

#[test]
fn a_missing_compiler_is_no_bad_page() {
    test(reel_of(&[""]), "--rustc no-such-rustc")
        .says(2, "cannot find the compiler `no-such-rustc`");
    let folder = Folder::with("reel", reel_of(&[""]));
    finish(folder.command(FLIPQUINE, "reel").env("RUSTC", "nor-this")).says(2, "`nor-this`");
}

#[cfg(unix)]
mod unix {
    use super::*;
    use crate::terminal::{eventually, Terminal};
    use rustix::process::{test_kill_process, Pid};
    use std::os::unix::fs::{symlink, PermissionsExt};

    /// A reel whose page starts a process, writes its id to `pid`, and waits.
    fn lingering(folder: &Folder) {
        let body = format!(
            r#"let mut child = std::process::Command::new("sleep").arg("999").spawn().unwrap();
            std::fs::write({:?}, child.id().to_string() + "\n").unwrap();
            child.wait().unwrap();"#,
            folder.path("pid")
        );
        folder.write("reel", reel_of(&[&body]));
    }

    fn check_nothing_is_left(folder: &Folder) {
        let pid = folder.read("pid").trim().parse().unwrap();
        let is_zombie = || {
            std::fs::read_to_string(format!("/proc/{pid}/stat"))
                .is_ok_and(|stat| stat.contains(") Z"))
        };
        assert!(eventually(
            || test_kill_process(Pid::from_raw(pid).unwrap()).is_err() || is_zombie()
        ));
        assert!(names_in(folder.temporary()).is_empty());
    }

    #[test]
    fn a_time_out_leaves_nothing_behind() {
        let folder = Folder::new();
        lingering(&folder);
        folder.run("reel --run --timeout 10").fails_with("did not finish within 10s");
        check_nothing_is_left(&folder);
    }

    #[test]
    fn ctrl_c_leaves_nothing_behind() {
        let folder = Folder::new();
        lingering(&folder);
        let mut terminal = Terminal::start(&folder, (80, 24), "$FLIPQUINE reel --run");
        assert!(eventually(
            || std::fs::read(folder.path("pid")).is_ok_and(|pid| pid.ends_with(b"\n"))
        ));
        terminal.wait_for("0/1 pages");
        terminal.send("\x03");
        terminal.wait_for_exit(130);
        check_nothing_is_left(&folder);
        assert!(!folder.path("c.rs").exists());
    }

    fn write_script(folder: &Folder, name: &str, body: &str) {
        folder.write(name, format!("#!/bin/sh\n{body}\n"));
        std::fs::set_permissions(folder.path(name), PermissionsExt::from_mode(0o755)).unwrap();
    }

    /// The body of a compiler that passes anything at once.
    const LENIENT: &str = r#"[ "$1" = --version ] && exec echo 'rustc 9.8.7 (abc 2031-01-01)'
        while [ "$1" != -o ]; do shift; done; : > "$2""#;

    /// Runs a line of shell beside a reel of two pages and a compiler called `fake`.
    fn with_compiler(body: &str, line: &str) -> Ended {
        let folder = Folder::with("reel", reel_of(&["", "1;"]));
        write_script(&folder, "fake", body);
        let mut shell = folder.command("sh", "-c");
        let ended = finish(shell.arg(line).env("FLIPQUINE", FLIPQUINE).env("RUSTC", "./fake"));
        assert_eq!(names_in(folder.temporary()), [""; 0], "scratch files were left");
        assert_eq!(folder.path("c.rs").exists(), ended.code == Some(1));
        ended
    }

    #[test]
    fn a_missing_linker_is_no_bad_page() {
        with_compiler(r#"exec rustc -C linker=no-such-linker "$@""#, "$FLIPQUINE reel")
            .says(2, "its linker is missing")
            .says(2, "no-such-linker");
    }

    #[test]
    fn a_compiler_that_dies_is_no_bad_page() {
        for death in ["kill -KILL $$", "exit 101", "exit 137"] {
            let body =
                format!("for last; do :; done; grep -qs '1;' -- \"$last\" && {death}\n{LENIENT}");
            with_compiler(&body, "$FLIPQUINE reel")
                .says(2, "page 2")
                .says(2, "crashed or was killed");
        }
    }

    #[test]
    fn a_full_disk_is_named() {
        if std::path::Path::new("/dev/full").exists() {
            with_compiler(LENIENT, "$FLIPQUINE reel > /dev/full")
                .says(2, "standard output: No space");
        }
    }

    #[test]
    fn a_hang_up_is_ignored_under_nohup() {
        let body = format!("kill -HUP $PPID\n{LENIENT}");
        assert!(with_compiler(&body, "nohup $FLIPQUINE reel").succeeds().contains("OK: 2 pages"));
    }

    #[test]
    fn an_empty_tmpdir_counts_as_none() {
        let verdict = with_compiler(LENIENT, "TMPDIR= $FLIPQUINE reel").succeeds();
        assert!(verdict.contains("OK: 2 pages compiled by rustc 9.8.7."), "{verdict}");
    }

    #[test]
    fn rustup_is_asked_once_in_the_users_folder_and_a_wrapper_is_used_as_given() {
        let folder = Folder::with("reel", reel_of(&["", ""]));
        write_script(&folder, "real", LENIENT);
        write_script(&folder, "rustup", r#"echo "$@" >> asked; echo "$PWD/real""#);
        symlink("rustup", folder.path("rustc")).unwrap();
        assert!(folder.run("reel --rustc ./rustc").succeeds().contains("rustc 9.8.7"));

        std::fs::remove_file(folder.path("rustc")).unwrap();
        write_script(&folder, "rustc", r#"echo wrapper >> asked; exec ./real "$@""#);
        folder.run("reel --rustc ./rustc").succeeds();
        assert_eq!(folder.read("asked"), "which rustc\nwrapper\nwrapper\nwrapper\n");
    }
}
