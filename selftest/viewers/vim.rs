//! A reel for a small terminal in a real vim, and the colours of `view`.

use super::{CTRL_B, CTRL_F};
use crate::support::*;
use crate::terminal::Terminal;
use flipquine::Reel;
use vt100::Color;

/// Waits until the screen starts with a page of `reel`, cut off at its right edge.
#[track_caller]
fn wait_for_page(terminal: &Terminal, reel: &Reel, number: usize, columns: u16) {
    let lines = reel.pages().nth(number - 1).unwrap().lines();
    let expected: String = lines.map(|line| format!("{line:.*}\n", columns.into())).collect();
    terminal.wait_until(|screen| screen.starts_with(&expected));
}

#[test]
fn the_command_that_fit_gives_flips_its_reel() {
    if !has("vim") {
        return;
    }
    for (size, name) in [((80, 24), "out"), ((120, 30), "'+my reel'")] {
        let folder = Folder::new();
        let line = format!(
            "$FLIPQUINE --fit > {name} 2> said; command=$(sed -n 's/^To flip them: vi /vim /p' said); eval $command"
        );
        let mut terminal = Terminal::start(&folder, size, &line);
        terminal.wait_for("// 1/180");
        let reel: Reel = folder.read(name.trim_matches('\'')).parse().unwrap();
        wait_for_page(&terminal, &reel, 1, size.0);
        for (keys, page) in [(CTRL_F, 2), (CTRL_F, 3), (CTRL_B, 2), (&CTRL_F.repeat(178), 180)] {
            terminal.send(keys);
            wait_for_page(&terminal, &reel, page, size.0);
        }
        terminal.send(":q\r");
        terminal.wait_for_exit(0);
        if name == "out" {
            let said = folder.read("said");
            let (_, command) = said.split_once("To flip them: ").unwrap();
            assert!(include_str!("../../README.md").contains(command.trim_end()));
        }
    }
}

#[test]
fn view_starts_at_the_left_edge_when_the_picture_is_as_wide_as_the_terminal() {
    if has("vim") {
        let folder = Folder::new();
        let reel: Reel = folder.run("--terminal 78x24").succeeds().parse().unwrap();
        let mut terminal = Terminal::start(&folder, (78, 24), "$FLIPQUINE view --editor vim");
        wait_for_page(&terminal, &reel, 1, 78);
        terminal.send(CTRL_F);
        wait_for_page(&terminal, &reel, 2, 78);
    }
}

#[test]
fn view_colours_the_pieces_and_the_goal_unless_it_may_not_or_cannot() {
    let folder = Folder::new();
    let reel: Reel = folder.run("--terminal 80x24").succeeds().parse().unwrap();
    let (red, goal, none) = (Color::Idx(196), Color::Idx(52), Color::Default);
    for (settings, editor, at_start, at_end) in [
        ("TERM=xterm-256color", "vim", [red, goal], red),
        ("TERM=xterm", "vim", [Color::Idx(9), Color::Idx(1)], Color::Idx(9)),
        ("TERM=xterm-256color", "nvim", [red, goal], red),
        ("NO_COLOR=1", "vim", [none; 2], none),
        ("TERM=xterm-256color", "vim.tiny", [none; 2], none),
    ] {
        if !has(editor) {
            continue;
        }
        let line = format!("{settings} $FLIPQUINE view --editor {editor}");
        let mut terminal = Terminal::start(&folder, (80, 24), &line);
        wait_for_page(&terminal, &reel, 1, 80);
        // The board lies on its side. The goal's right half is bare at first.
        terminal.wait_for_backgrounds(&[(20, 12), (70, 8)], &at_start);
        terminal.send(&CTRL_F.repeat(200));
        wait_for_page(&terminal, &reel, 180, 80);
        terminal.wait_for_backgrounds(&[(70, 8)], &[at_end]);
        terminal.send(":q\r");
        terminal.wait_for_exit(0);
    }
}
