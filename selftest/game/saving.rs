//! The file that `game --play -o` saves to.

use super::play::play;
use crate::support::*;
use crate::terminal::{eventually, Terminal};
use portable_pty::{native_pty_system, CommandBuilder, PtySize};
use std::io::Read;

const LINE: &str = "A....\n\n....A\n";

/// Plays `keys` until the screen `shows` something, and quits.
#[track_caller]
fn play_and_quit(folder: &Folder, arguments: &str, keys: &str, shows: &str) {
    let mut terminal = play(folder, arguments);
    terminal.send(keys);
    terminal.wait_for(shows);
    terminal.send("q");
    terminal.wait_for_exit(0);
}

#[test]
fn a_file_keeps_its_cells_and_the_players_text() {
    let folder = Folder::new();
    let first = folder.run("game --terminal 80x24").succeeds();
    let next = folder.execute(&folder.compile(&first, ""), "c1L").succeeds();
    for options in ["", "--cell 10x2"] {
        folder.write("g.rs", format!("// Above\n{first}\n// Below\n"));
        play_and_quit(&folder, &format!("{options} -o g.rs"), "h", "Steps to go: 178");
        assert!(folder.read("g.rs") == format!("// Above\n{next}\n// Below\n"), "{options}");
    }
}

#[test]
fn a_comment_past_a_pieces_width_is_the_players() {
    let folder = Folder::new();
    let first = folder.run("game --terminal 80x24").succeeds();
    let next = folder.execute(&folder.compile(&first, ""), "c1L").succeeds();
    let (mut marked, mut comments) = (String::new(), String::new());
    for (number, line) in first.lines().enumerate() {
        let comment =
            if line.contains("X!{") && number > 0 { format!("/*{number}*/") } else { "".into() };
        marked += &format!("{line}{comment}\n");
        comments += &format!("{comment}\n");
    }
    folder.write("g.rs", marked);
    play_and_quit(&folder, "-o g.rs", "h", "Steps to go: 178");
    let kept = folder.read("g.rs");
    assert!(kept.strip_prefix(&next).unwrap().lines().eq(comments.split_whitespace()), "{kept}");
}

#[test]
fn a_new_file_has_the_cells_of_fit_however_the_terminal_changes() {
    let folder = Folder::new();
    let mut terminal = play(&folder, "-o g.rs");
    terminal.resize((120, 40));
    terminal.send("hl");
    terminal.wait_for("Step 2");
    terminal.wait_until(|screen| screen.lines().any(|row| row.len() > 100));
    assert!(folder.read("g.rs") == folder.run("game --terminal 80x24").succeeds());
}

#[test]
fn a_game_that_is_only_looked_at_is_not_written() {
    let folder = Folder::with("line", LINE);
    let found = folder.run("game line --seed 7 --max-memory 9").succeeds();
    folder.write("g.rs", &found);
    play_and_quit(&folder, "line -o g.rs", "u", "Nothing to undo");
    assert!(folder.read("g.rs") == found);
}

#[test]
fn a_game_that_does_not_say_its_goal_carries_on() {
    let found = include_str!("../saved/format-2.game");
    let folder = Folder::with("g.rs", found);
    play_and_quit(&folder, "g.rs -o g.rs", " ", "Steps to go: 6");
    let saved = folder.read("g.rs");
    assert!(saved.contains("cell[14,4]") && saved.contains("\n}} // Goal: "));
    assert!(saved.lines().nth_back(2) == found.lines().nth_back(2), "the columns' letters");
    assert_eq!(saved.lines().count(), found.lines().count());
}

#[test]
fn a_resumed_win_gets_no_praise_since_hints_are_not_saved() {
    let folder = Folder::with("line", LINE);
    play_and_quit(&folder, "line -o g.rs", "   ", "Step 3");
    play_and_quit(&folder, "line -o g.rs", "l", "Solved in 1 step from where it was saved.");
}

#[test]
fn the_next_puzzle_is_saved_at_once_and_is_progress() {
    let folder = Folder::with("line", LINE);
    play_and_quit(&folder, "line -o g.rs", "llll", "Solved");
    play_and_quit(&folder, "line -o g.rs", "n", "Steps to go: 17");
    assert!(folder.read("g.rs").contains("Steps to go: 17"));
    folder.run("game line -o g.rs").says(2, "a saved game");
}

#[test]
fn the_same_command_carries_on_from_its_file() {
    let folder = Folder::with("line", LINE);
    for (arguments, keys, left) in [
        ("line", "l", 3),
        ("line", "l", 2),
        ("g.rs", "l", 1),
        ("g.rs", "r", 4),
        ("line", "lllln ", 16),
        ("line", " ", 15),
    ] {
        let distance = format!("Steps to go: {left}");
        play_and_quit(&folder, &format!("{arguments} -o g.rs"), keys, &distance);
        assert!(folder.read("g.rs").contains(&distance));
    }
}

#[test]
fn a_file_that_changes_during_the_game_is_kept_and_so_is_the_position() {
    let folder = Folder::with("line", LINE);
    let mut terminal = play(&folder, "line -o g.rs");
    terminal.wait_for("Steps to go: 4");
    folder.write("g.rs", "precious");
    terminal.send("l");
    terminal.wait_for_exit(2);
    assert_eq!(folder.read("g.rs"), "precious");
    let [kept] = &names_in(folder.temporary())[..] else { panic!("one file is kept") };
    assert!(terminal.everything_sent().contains(kept));
    let page = std::fs::read_to_string(folder.temporary().join(kept)).unwrap();
    assert!(page.contains("Steps to go: 3"));
}

#[test]
fn no_other_file_is_replaced() {
    let folder = Folder::with("old.rs", include_str!("../saved/format-1.game"));
    folder.write("line", "A..\n\n..A\n");
    folder.write("other.rs", folder.pipe(".A.\n\n..A\n", "game -").succeeds());
    for (file, cause) in [
        ("old.rs", "early release"),
        ("other.rs", "`flipquine game other.rs --play -o other.rs`"),
        ("line", "this is not a game"),
    ] {
        let before = folder.read(file);
        folder.run(&format!("game line --play -o {file}")).says(2, cause);
        assert!(folder.read(file) == before);
    }
}

#[test]
fn a_signal_ends_the_game_with_130() {
    for signal in ["INT", "TERM", "QUIT", "HUP"] {
        let folder = Folder::with("line", LINE);
        let line = r#"sh -c 'echo $$ > pid; exec "$FLIPQUINE" game line --play -o g.rs'"#;
        let mut terminal = Terminal::start(&folder, (80, 24), line);
        terminal.wait_for("q quit");
        terminal.send("l");
        terminal.wait_for("Step 1");
        let kill = format!("kill -{signal} {}", folder.read("pid"));
        finish(folder.command("sh", "-c").arg(kill)).succeeds();
        terminal.wait_for_exit(130);
        assert!(folder.read("g.rs").contains("Steps to go: 3"), "{signal}");
    }
}

#[test]
fn closing_the_terminal_ends_the_game_and_keeps_its_last_step() {
    let folder = Folder::with("line", LINE);
    let pair = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new(FLIPQUINE);
    command.args(["game", "line", "--play", "-o", "g.rs"]);
    command.cwd(folder.path(""));
    let mut game = pair.slave.spawn_command(command).unwrap();
    drop(pair.slave);
    let mut screen = pair.master.try_clone_reader().unwrap();
    let mut keyboard = pair.master.take_writer().unwrap();
    read_until(&mut screen, "q quit");
    keyboard.write_all(b"l").unwrap();
    read_until(&mut screen, "Step 1");

    drop((screen, keyboard, pair.master));
    if !eventually(|| game.try_wait().unwrap().is_some()) {
        game.kill().unwrap();
        panic!("the game goes on");
    }
    assert!(folder.read("g.rs").contains("Steps to go: 3"));
}

fn read_until(screen: &mut dyn Read, text: &str) {
    let (mut shown, mut buffer) = (String::new(), [0; 1 << 16]);
    while !shown.contains(text) {
        let length = screen.read(&mut buffer).unwrap();
        assert!(length > 0, "{shown}");
        shown += &String::from_utf8_lossy(&buffer[..length]);
    }
}
