//! The keys that `game` and the manual give, typed into a real vim.

use super::read;
use crate::support::*;
use crate::terminal::Terminal;

/// What `game` says to a person at a terminal of this `size`.
fn message(folder: &Folder, size: (u16, u16), arguments: &str) -> String {
    let terminal = Terminal::start(folder, size, &format!("$FLIPQUINE game {arguments}"));
    terminal.wait_for_exit(0);
    terminal.everything_sent().replace('\r', "")
}

/// The command and the keys in a `message`.
fn instructions(message: &str) -> (&str, String) {
    let mut indented = message.lines().filter_map(|line| line.strip_prefix("  "));
    (indented.next().unwrap(), indented.collect())
}

fn type_in_vim(folder: &Folder, size: (u16, u16), command: &str, keys: &str) {
    let mut terminal = Terminal::start(folder, size, command);
    terminal.wait_for("macro_rules");
    terminal.send(&keys.replace("<C-V>", "\x16").replace("<Space>", " ").replace("<Enter>", "\r"));
    terminal.wait_for_exit(0);
}

/// The words of a page, which are the same wherever its pieces lie.
fn sorted_words(page: &str) -> Vec<&str> {
    let mut words = Vec::from_iter(page.split_whitespace());
    words.sort();
    words
}

/// Checks that the keys for a `puzzle` in this terminal take the `step` that they name.
#[track_caller]
fn check_keys(puzzle: &str, size: (u16, u16), options: &str, step: &str) {
    let folder = Folder::with("puzzle", puzzle);
    let message = message(&folder, size, &format!("puzzle {options} -o game.rs"));
    assert!(message.contains(&format!("the step {step} ")), "{message}");
    let before = folder.read("game.rs");
    let (command, keys) = instructions(&message);
    type_in_vim(&folder, size, command, &keys);

    let after = folder.read("game.rs");
    assert!(sorted_words(&before) == sorted_words(&after), "{message}");
    let stepped = folder.execute(&folder.compile(&before, ""), step).succeeds();
    let trimmed = String::from_iter(after.lines().map(|line| line.trim_end().to_owned() + "\n"));
    assert_eq!(read(&trimmed).ink, read(&stepped).ink, "{message}");
}

#[test]
fn the_keys_take_their_step_in_any_terminal() {
    if !has("vim") {
        return;
    }
    check_keys(&classic("super-century"), (120, 40), "--fit", "c1L");
    check_keys(&classic("super-century"), (80, 24), "", "c1L");
    check_keys("A\n.\n\n.\nA\n", (80, 24), "--cell 6x1", "a1D");
}

#[test]
fn the_keys_move_a_piece_of_any_shape_in_any_direction() {
    if !has("vim") {
        return;
    }
    for (puzzle, step) in [
        ("A.A.\nAAA.\n\n.A.A\n.AAA\n", "a1R"),
        (".A.A\n.AAA\n\nA.A.\nAAA.\n", "b1L"),
        ("AA#\n.A.\n#AA\n#..\n\n..#\nAA.\n#A.\n#AA\n", "a1D"),
        ("..#\nAA.\n#AA\n\nAA#\n.AA\n#..\n", "a2U"),
    ] {
        check_keys(puzzle, (80, 24), "--fit", step);
    }
}

#[test]
fn the_manual_shows_the_message_and_explains_its_keys() {
    let manual = include_str!("../../docs/game.md").replace('\r', "");
    let message = message(&Folder::new(), (80, 24), "--fit -o game.rs");
    let message = message.split_once("exit 0").unwrap().0;
    assert!(manual.contains(&format!("```text\n{message}```")), "{message}");

    let table = manual.split_once("<!-- keys: vim -->").unwrap().1.split_once("\n\n").unwrap().0;
    let keys = String::from_iter(table.lines().filter_map(|row| row.split('`').nth(1)));
    assert_eq!(keys.replace("\\|", "|"), instructions(message).1);
}

#[test]
fn a_game_that_is_in_no_file_must_be_saved_first() {
    let message = message(&Folder::new(), (80, 24), "--fit | cat > /dev/null");
    assert!(message.contains("Goal: X to b1.\nSave it as `game.rs` first."), "{message}");
}
