//! `-o` over a file that holds a game.

use super::editing::{moved, GAME, PUZZLE};
use crate::support::*;

/// Checks that `command` leaves `saved` alone, and names `way_on` and the way to start again.
#[track_caller]
fn check_kept(folder: &Folder, saved: impl AsRef<[u8]>, command: &str, way_on: &str) {
    folder.write("g.rs", &saved);
    let ended = folder.run(&format!("{command} -o g.rs"));
    ended.says(2, way_on).says(2, "to start again, delete it");
    assert!(std::fs::read(folder.path("g.rs")).unwrap() == saved.as_ref(), "{command}");
}

#[test]
fn no_command_replaces_a_game_in_progress() {
    let folder = Folder::with("puzzle", PUZZLE);
    folder.write("main.rs", "fn main() {}");
    let saved = moved(&folder.run(GAME).succeeds(), 'B', 2, 10, 0);
    for command in
        [GAME, "game", "generate", "hardest puzzle", "life --source", "shape main.rs --text A"]
    {
        check_kept(&folder, &saved, command, "`flipquine game g.rs --play -o g.rs`");
    }
}

#[test]
fn a_game_in_progress_is_kept_however_it_was_saved() {
    let folder = Folder::with("puzzle", PUZZLE);
    let saved = moved(&folder.run(GAME).succeeds(), 'B', 2, 10, 0);
    let windows = format!("\u{feff}// Mine\n{saved}// Too\n").replace('\n', "\r\n");
    let utf16 = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes));
    check_kept(&folder, windows, GAME, "--play");
    check_kept(&folder, utf16, GAME, "--play");
    check_kept(&folder, [saved.as_bytes(), b"// caf\xe9\n"].concat(), GAME, "rustc");
}

#[test]
fn a_damaged_game_is_kept_for_fixing() {
    let folder = Folder::with("puzzle", PUZZLE);
    let first = folder.run(GAME).succeeds();
    check_kept(&folder, moved(&first, 'B', 1, 10, 0), GAME, "in an editor (piece B is torn");
    check_kept(&folder, first.replace("\nA!{", "\n   "), GAME, "no longer Rust");
    check_kept(&folder, first.replace("cars[0]", "cars[1]"), GAME, "shelf has been changed");
}

#[test]
fn a_game_that_does_not_say_its_start_is_kept() {
    for saved in [
        include_str!("../saved/format-1.game"),
        include_str!("../saved/format-1-without-shelf.game"),
    ] {
        check_kept(&Folder::new(), format!("{saved}// Mine\n"), "game", "compile it with rustc");
    }
}

#[test]
fn a_game_at_its_start_is_replaced() {
    let folder = Folder::with("puzzle", PUZZLE);
    for command in [GAME, "game", "game rush-hour --cell 9x2", "generate puzzle"] {
        folder.run(&format!("{command} -o g.rs")).succeeds();
        assert!(folder.read("g.rs") == folder.run(command).succeeds(), "{command}");
    }
}

#[test]
fn the_web_page_of_a_game_is_no_game() {
    let folder = Folder::with("puzzle", PUZZLE);
    folder.write("g.rs", moved(&folder.run(GAME).succeeds(), 'B', 2, 10, 0));
    for _ in 0..2 {
        folder.run("export g.rs -o g.html").succeeds();
    }
}
