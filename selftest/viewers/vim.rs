//! `view` in a small terminal, and its colours.

use super::CTRL_F;
use crate::support::*;
use crate::terminal::Terminal;
use flipquine::Reel;
use vt100::Color;

/// Waits until the screen starts with a page of `reel`. In its last column, less marks a long line.
#[track_caller]
pub fn wait_for_page(terminal: &Terminal, reel: &Reel, number: usize, columns: u16) {
    let cut = |text: &str| -> String {
        text.lines().map(|line| format!("{line:.*}\n", usize::from(columns) - 1)).collect()
    };
    let expected = cut(reel.pages().nth(number - 1).unwrap());
    terminal.wait_until(|screen| cut(screen).starts_with(&expected));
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
