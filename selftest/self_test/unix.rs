//! The self-test against signals, stray processes, and scripts that stand in for the compiler.

use super::*;
use crate::terminal::{eventually, Terminal};
use rustix::process::{kill_process, test_kill_process, Pid, Signal};
use std::io::Write;
use std::os::fd::OwnedFd;
use std::os::unix::fs::{symlink, PermissionsExt};
use std::os::unix::net::UnixStream;
use std::process::{Command, Stdio};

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
    // This compiler is done at once, so only the program that it makes can run out of time.
    let folder = Folder::with("reel", reel_of(&[""]));
    let linger = format!("sleep 999 & echo $! > {:?}; wait", folder.path("pid"));
    write_script(&folder, "lingering", &linger);
    write_script(&folder, "fake", &format!(r#"{LENIENT}; cp -p lingering "$2"; chmod +x "$2""#));
    folder.run("reel --run --timeout 2 --rustc ./fake").fails_with("did not finish within 2s");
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

pub fn write_script(folder: &Folder, name: &str, body: &str) {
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

/// The system refuses a script whose interpreter cannot run just as it does on a `noexec` mount.
#[test]
fn a_temporary_folder_that_runs_no_programs_is_named() {
    let body = format!(r#"{LENIENT}; echo '#!'"$PWD/reel" > "$2"; chmod +x "$2""#);
    with_compiler(&body, "$FLIPQUINE reel --run").says(2, "programs to run; set TMPDIR");
    with_compiler(LENIENT, "TMPDIR=nowhere $FLIPQUINE reel").says(2, "nowhere").says(2, "TMPDIR");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_named() {
    with_compiler(LENIENT, "$FLIPQUINE reel > /dev/full").says(2, "standard output: No space");
}

#[test]
fn a_hang_up_is_ignored_under_nohup() {
    let body = format!("kill -HUP $PPID\n{LENIENT}");
    assert!(with_compiler(&body, "nohup $FLIPQUINE reel").succeeds().contains("OK: 2 pages"));
}

#[test]
fn a_hang_up_leaves_nothing_behind() {
    let folder = Folder::with("reel", reel_of(&[""]));
    let hang_up = "sleep 999 & echo $! > pid; kill -HUP $PPID; wait";
    write_script(&folder, "fake", hang_up);
    let terminal = Terminal::start(&folder, (80, 24), "$FLIPQUINE reel --rustc ./fake");
    terminal.wait_for_exit(130);
    check_nothing_is_left(&folder);
}

/// A stream that takes no more, and its other end, which nobody reads.
fn blocked_output() -> (OwnedFd, UnixStream) {
    let (mut output, reader) = UnixStream::pair().unwrap();
    output.set_nonblocking(true).unwrap();
    while output.write(b"\n").is_ok() {}
    output.set_nonblocking(false).unwrap();
    (output.into(), reader)
}

#[test]
fn a_signal_ends_a_command_whose_output_is_blocked() {
    let shape = "shape main.rs --picture ring --check";
    for (arguments, signal) in [
        ("reel", Signal::INT),
        ("reel --quiet", Signal::TERM),
        (shape, Signal::TERM),
        (&format!("{shape} -o /dev/stdout"), Signal::INT),
        (&format!("{shape} -o fifo"), Signal::INT),
    ] {
        let folder = Folder::with("reel", reel_of(&[""]));
        folder.write("main.rs", "fn main() {}");
        finish(&mut folder.command("mkfifo", "fifo")).succeeds();
        write_script(&folder, "fake", &format!("echo \"$@\" >> calls\n{LENIENT}"));
        let (output, _reader) = blocked_output();
        let mut command = Command::new(FLIPQUINE);
        command.args(arguments.split(' ')).current_dir(folder.path(""));
        command.env("RUSTC", "./fake").env("TMPDIR", folder.temporary());
        let mut child = command.stdout(output).stderr(Stdio::null()).spawn().unwrap();

        // The quiet test asks for the compiler's version before it writes anything.
        let last_call = if arguments.contains("--quiet") { "--version" } else { "-o" };
        assert!(eventually(|| {
            let calls = std::fs::read_to_string(folder.path("calls")).unwrap_or_default();
            calls.contains(last_call) && names_in(folder.temporary()).is_empty()
        }));
        kill_process(Pid::from_child(&child), signal).unwrap();
        eventually(|| child.try_wait().unwrap().is_some());
        child.kill().unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(130), "{arguments}");
        assert_eq!(names_in(folder.temporary()), [""; 0]);
    }
}

#[test]
fn quiet_prints_only_the_verdict() {
    let verdict = with_compiler(LENIENT, "$FLIPQUINE --quiet reel").succeeds_silently();
    assert!(verdict.starts_with("OK: 2 pages") && verdict.lines().count() == 1, "{verdict}");

    let picky = r#"for last; do :; done; grep -qs '1;' -- "$last" && echo why >&2 && exit 1"#;
    let ended = with_compiler(&format!("{picky}\n{LENIENT}"), "$FLIPQUINE reel --quiet");
    assert_eq!(ended.says(1, "why").fails_with("page 2").stdout.lines().count(), 1);
}

#[test]
fn an_empty_tmpdir_counts_as_none() {
    let verdict = with_compiler(LENIENT, "TMPDIR= $FLIPQUINE reel").succeeds();
    assert!(verdict.contains("OK: 2 pages compiled with rustc 9.8.7."), "{verdict}");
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
