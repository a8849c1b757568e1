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
    write_to(&folder, "loop").says(2, "in a loop");
    write_to(&folder, "lost").says(2, "folder does not exist");
    assert!(links.iter().all(|(link, _)| folder.path(link).is_symlink()));
}
