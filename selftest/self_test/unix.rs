//! The self-test against signals, stray processes, and scripts that stand in for the compiler.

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
        std::fs::read_to_string(format!("/proc/{pid}/stat")).is_ok_and(|stat| stat.contains(") Z"))
    };
    assert!(eventually(|| test_kill_process(Pid::from_raw(pid).unwrap()).is_err() || is_zombie()));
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
    assert!(eventually(|| std::fs::read(folder.path("pid")).is_ok_and(|pid| pid.ends_with(b"\n"))));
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
        with_compiler(&body, "$FLIPQUINE reel").says(2, "page 2").says(2, "crashed or was killed");
    }
}

#[test]
fn a_full_disk_is_named() {
    if std::path::Path::new("/dev/full").exists() {
        with_compiler(LENIENT, "$FLIPQUINE reel > /dev/full").says(2, "standard output: No space");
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
