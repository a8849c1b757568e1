//! A game in a terminal: `game --play`, and a page made with `--fit`.

use crate::support::*;
use crate::terminal::{eventually, Terminal};
use vt100::Color;

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";

const WHITE: Color = Color::Idx(231);

fn play(folder: &Folder, arguments: &str) -> Terminal {
    let line = format!("TERM=xterm-256color $FLIPQUINE game --play {arguments}");
    let terminal = Terminal::start(folder, (80, 24), &line);
    terminal.wait_for("q quit");
    terminal
}

/// Waits until the screen holds all of `page` below its shelf.
#[track_caller]
fn wait_for_page(terminal: &Terminal, page: &str) {
    let (_, below_shelf) = page.split_once("\n\n").unwrap();
    terminal.wait_until(|screen| below_shelf.lines().all(|line| screen.contains(line)));
}

/// A click on a character, counted from 0.
fn click(column: usize, row: usize) -> String {
    format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", column + 1, row + 1)
}

#[test]
fn the_screen_shows_the_real_page_which_carries_on_under_rustc() {
    let folder = Folder::new();
    let first = folder.run("game --terminal 80x24").succeeds_silently();
    let program = folder.compile(&first, "");
    let mut terminal = play(&folder, "-o saved.rs");
    wait_for_page(&terminal, &first);
    for (keys, steps, status) in [
        (LEFT, "c1L", "Step 1, b1"),
        (LEFT, "c1LL", "Step 2, a1"),
        (DOWN, "c1LL", "No piece can go that way."),
        ("u", "c1L", "Step 1, b1"),
        (UP, "c1L", "Several pieces can go that way"),
        ("\t", "c1L", "Step 1, a2"),
        (&click(45, 10), "c1L", "That piece cannot slide."),
        (&(click(65, 5) + UP), "c1L d2U", "Step 2, d1"),
    ] {
        terminal.send(keys);
        terminal.wait_for(status);
        wait_for_page(&terminal, &folder.execute(&program, steps).succeeds());
    }
    terminal.send("\x03");
    terminal.wait_for_exit(0);
    assert!(terminal.everything_sent().contains("\x1b[?1000l"), "the mouse is given back");
    assert!(folder.read("saved.rs") == folder.execute(&program, "c1L d2U").succeeds());
    let saved = folder.compile(&folder.read("saved.rs"), "");
    assert!(folder.execute(&saved, "d1D b1R").succeeds() == first);
}

#[test]
fn closing_the_terminal_ends_the_game_and_keeps_its_page() {
    if !has("tmux") {
        return;
    }
    let folder = Folder::new();
    let tmux =
        |arguments: &str| finish(&mut folder.command("tmux", &format!("-S socket {arguments}")));
    let start = "-S socket new -d -x 80 -y 24 -- ";
    finish(folder.command("tmux", start).args([FLIPQUINE, "game", "--play", "-o", "saved.rs"]))
        .succeeds();
    assert!(eventually(|| tmux("capture-pane -p").stdout.contains("q quit")));
    tmux("kill-server").succeeds();
    assert!(eventually(|| folder.path("saved.rs").exists()));
    assert!(folder.read("saved.rs").contains("Steps to go: 179"));
}

#[test]
fn a_win_is_measured_against_the_fewest_steps() {
    let folder = Folder::new();
    let mut terminal = play(&folder, "hughes");
    terminal.send(&" ".repeat(40));
    terminal.wait_for("Solved in 31 steps, the fewest possible!");
    terminal.send("r");
    terminal.wait_for("Steps to go: 31");
    terminal.resize((120, 30));
    wait_for_page(&terminal, &folder.run("game hughes --terminal 120x30").succeeds());

    folder.write("line", "A..\n\n..A\n");
    let mut terminal = play(&folder, "line");
    terminal.send(&[RIGHT, LEFT, RIGHT, RIGHT].concat());
    terminal.wait_for("Solved in 4 steps! The fewest possible is 2.");
}

#[test]
fn walls_gates_the_goal_and_the_chosen_piece_are_drawn() {
    let folder = Folder::with("puzzle", "gate: -\nAB.#\n-...\n....\n\n....\n....\n...A\n");
    let terminal = play(&folder, "puzzle");
    // Cells are 18x6, with gutters of 2x1.
    let colours =
        [(5, 2), (65, 2), (5, 9), (65, 16), (45, 9)].map(|(x, y)| terminal.background(x, y));
    let [red, wall, gate, goal, floor] = colours;
    assert_eq!((red, floor, terminal.background(18, 2)), (Color::Idx(196), Color::Default, WHITE));
    assert!(wall != gate && gate != goal && goal != wall && ![wall, gate, goal].contains(&floor));

    let plain = Terminal::start(&folder, (80, 24), "NO_COLOR=1 $FLIPQUINE game puzzle --play");
    plain.wait_until(|screen| "▒░·█".chars().all(|texture| screen.contains(texture)));
    assert_eq!(plain.background(5, 2), Color::Default);
    assert!(plain.everything_sent().contains("\x1b[7m"), "the goal's piece is in reverse video");
}

#[test]
fn charts_show_which_piece_goes_where() {
    let folder = Folder::with("three", "12\n3.\n\n31\n2.\n");
    let terminal = play(&folder, "three");
    let screen = terminal.screen();
    let charts = screen.lines().take(7).map(|row| row.get(74..).unwrap_or_default().trim());
    assert_eq!(Vec::from_iter(charts), ["Goal", "3  1", "2  .", "", "Now", "1  2", "3  ."]);
    assert_eq!(terminal.background(78, 1), terminal.background(0, 0), "piece 1 and its goal");
}

#[test]
fn what_cannot_be_played_is_refused() {
    let folder = Folder::with("fifteen", "ABCD\nEFGH\nIJKL\nMN.O\n\nABCD\nEFGH\nIJKL\nMNO.\n");
    folder.run("game --play").says(2, "needs a terminal");
    let terminal =
        Terminal::start(&folder, (200, 24), "$FLIPQUINE game fifteen --play --max-memory 8");
    terminal.wait_for("its limit of 8 MB");
    terminal.wait_for_exit(2);
    Terminal::start(&folder, (80, 8), "$FLIPQUINE game --play").wait_for_exit(1);
}

#[test]
fn a_fitted_page_stays_in_sight_after_tee() {
    let folder = Folder::new();
    let line = "$FLIPQUINE game --fit > game.rs && rustc game.rs && ./game c1L | tee game.rs";
    let terminal = Terminal::start(&folder, (80, 24), line);
    terminal.wait_for_exit(0);
    assert!(folder.read("game.rs").contains("Steps to go: 178"));
    wait_for_page(&terminal, &folder.read("game.rs"));
}
