//! Signals, and a terminal that closes without a signal.

use crate::self_test::unix::write_script;
use crate::support::*;
use crate::terminal::{eventually, Terminal};
use portable_pty::{native_pty_system, CommandBuilder, PtySize};
use std::io::Read;

#[test]
fn sigquit_leaves_nothing_behind() {
    let folder = Folder::with("reel", "fn main() {}\n// 1/1\n");
    write_script(&folder, "fake", "kill -QUIT $PPID; exec sleep 99");
    Terminal::start(&folder, (80, 24), "$FLIPQUINE reel --rustc ./fake").wait_for_exit(130);
    assert_eq!(names_in(folder.temporary()), [""; 0]);
}

#[test]
fn a_signal_ends_a_full_screen_command_with_exit_130() {
    for arguments in ["game moving-day --play", "play moving-day", "life"] {
        let folder = Folder::new();
        let line = format!(r#"sh -c 'echo $$ > pid; exec "$FLIPQUINE" {arguments}'"#);
        let terminal = Terminal::start(&folder, (80, 24), &line);
        terminal.wait_for("quit");
        folder.run_in_shell("kill -TERM $(cat pid)").succeeds();
        terminal.wait_for_exit(130);
    }
}

#[test]
fn a_closed_terminal_ends_a_full_screen_command_though_hang_ups_are_ignored() {
    // So slow a player has nothing to write for a while, and so no write that could fail.
    for arguments in ["game moving-day --play", "play moving-day --fps 0.1"] {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new("sh");
        command.args(["-c", &format!(r#"trap '' HUP; exec "$0" {arguments}"#), FLIPQUINE]);
        let mut child = pair.slave.spawn_command(command).unwrap();
        let (mut screen, mut shown) = (pair.master.try_clone_reader().unwrap(), Vec::new());
        drop(pair.slave);
        while !String::from_utf8_lossy(&shown).contains("quit") {
            let mut buffer = [0; 1 << 16];
            let length = screen.read(&mut buffer).unwrap();
            assert!(length > 0, "{}", String::from_utf8_lossy(&shown));
            shown.extend(&buffer[..length]);
        }
        drop((screen, pair.master));
        if !eventually(|| child.try_wait().unwrap().is_some()) {
            child.kill().unwrap();
            panic!("`{arguments}` goes on");
        }
    }
}
