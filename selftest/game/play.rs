//! A game in a terminal: `game --play`, and a page made with `--fit`.

use crate::support::*;
use crate::terminal::Terminal;
use vt100::Color;

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";

const REDO: &str = "\x12";

const WHITE: Color = Color::Idx(231);

/// Starts `game --play` in a terminal of 80x24.
pub fn play(folder: &Folder, arguments: &str) -> Terminal {
    let line = format!("TERM=xterm-256color $FLIPQUINE game --play {arguments}");
    let terminal = Terminal::start(folder, (80, 24), &line);
    terminal.wait_for("q quit");
    terminal
}

/// Waits until the screen holds the board of `page`, and its last two comments.
#[track_caller]
fn wait_for_page(terminal: &Terminal, page: &str) {
    let (board, comments) = page.split_once("\n\n").unwrap().1.split_once("}} //").unwrap();
    let lines = Vec::from_iter(board.lines().chain(comments.lines().skip(2)));
    terminal.wait_until(|screen| lines.iter().all(|line| screen.contains(line)));
}

/// The left button goes down on the first character, is dragged over the others, and comes up.
fn mouse(path: &[(usize, usize)]) -> String {
    let event = |button, (column, row): (usize, usize), end| {
        format!("\x1b[<{button};{};{}{end}", column + 1, row + 1)
    };
    let drags = String::from_iter(path[1..].iter().map(|&place| event(32, place, 'M')));
    event(0, path[0], 'M') + &drags + &event(0, path[path.len() - 1], 'm')
}

#[test]
fn keys_and_the_mouse_lead_to_the_pages_that_the_compiled_game_prints() {
    let folder = Folder::new();
    let first = folder.run("game --cell 17x3").succeeds_silently();
    let program = folder.compile(&first, "");
    let mut terminal = play(&folder, "");
    wait_for_page(&terminal, &first);
    for (keys, steps, status) in [
        (LEFT, "c1L", "Step 1, b1"),
        ("h", "c1LL", "Step 2, a1"),
        (DOWN, "c1LL", "No piece can go that way."),
        ("u", "c1L", "Step 1, b1"),
        (REDO, "c1LL", "Step 2, a1"),
        ("r", "c1LR", "Step 0"),
        ("uu", "c1L", "Step 1, b1"),
        ("k", "c1L", "Several pieces can go that way"),
        ("\t", "c1L", "Step 1, a2"),
        (&mouse(&[(45, 10)]), "c1L", "That piece cannot slide."),
        (&(mouse(&[(65, 5)]) + UP), "c1L d2U", "Step 2, d1"),
        (&mouse(&[(45, 2), (30, 2), (0, 9)]), "c1LL d2U", "Step 3, a1"),
        (&mouse(&[(65, 2), (45, 2)]), "c1LL d2UL", "Step 4, c1"),
    ] {
        terminal.send(keys);
        terminal.wait_for(status);
        wait_for_page(&terminal, &folder.execute(&program, steps).succeeds());
    }
    terminal.send("\x03");
    terminal.wait_for_exit(0);
    assert!(terminal.everything_sent().contains("\x1b[?1000l"), "the mouse is given back");
}

#[test]
fn escape_does_not_quit() {
    let mut terminal = play(&Folder::new(), "");
    // A terminal sends Alt as an escape before the key, but two escapes are always the Esc key.
    terminal.send("\x1b\x1bh");
    terminal.wait_for("Step 1, b1");
}

#[test]
fn a_win_is_measured_and_leads_to_the_next_puzzle() {
    let folder = Folder::with("line", "A..\n\n..A\n");
    let mut terminal = play(&folder, "line");
    terminal.wait_for("Steps to go: 2");
    terminal.send(&[RIGHT, LEFT, RIGHT, RIGHT].concat());
    terminal.wait_for("Solved in 4 steps! The fewest possible is 2.");
    terminal.send("rll");
    terminal.wait_for("Solved in 2 steps, the fewest possible!");
    terminal.wait_for("n next puzzle: moving-day in 17 steps");
    terminal.send("n");
    terminal.wait_for("Steps to go: 17");
    terminal.send(&" ".repeat(20));
    terminal.wait_for("Solved in 17 steps, with 17 hints.");
    terminal.send("n");
    terminal.resize((120, 30));
    wait_for_page(&terminal, &folder.run("game simplicity --cell 27x5").succeeds());
}

#[test]
fn the_board_has_an_edge_that_names_its_rows_and_columns() {
    let terminal = play(&Folder::new(), "");
    let screen = terminal.screen();
    let rows = Vec::from_iter(screen.lines());
    let numbers = rows.iter().take(21).filter_map(|row| row.chars().next()?.to_digit(10));
    assert!(numbers.eq(1..=5) && rows[20].split_whitespace().eq(["a", "b", "c", "d"]), "{screen}");
    let edge = [(0, 0), (77, 0), (0, 20), (77, 20)].map(|(x, y)| terminal.background(x, y));
    assert!(!edge.contains(&Color::Default));
}

#[test]
fn walls_gates_the_goal_and_the_chosen_piece_are_drawn() {
    let folder = Folder::with("puzzle", "gate: -\nAB.#\n-...\n....\n\n....\n....\n...A\n");
    let terminal = play(&folder, "puzzle");
    // Cells are 17x5, with gutters and an edge of 2x1.
    let colours =
        [(5, 2), (65, 2), (5, 9), (65, 16), (45, 9)].map(|(x, y)| terminal.background(x, y));
    let [red, wall, gate, goal, floor] = colours;
    assert_eq!((red, floor, terminal.background(19, 2)), (Color::Idx(196), Color::Default, WHITE));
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
    assert_eq!(terminal.background(78, 1), terminal.background(2, 1), "piece 1 and its goal");
}

#[test]
fn a_game_is_played_before_its_distances_are_known_or_without_them() {
    let folder = Folder::with("fifteen", "ABCD\nEFGH\nIJKL\nMN.O\n\nABCD\nEFGH\nIJKL\nMNO.\n");
    let mut terminal = play(&folder, "fifteen");
    terminal.send("l ");
    terminal.wait_for("Step 1, c4. Working out the distance. No hint");
    terminal.wait_for("Steps to go: ?");
    terminal.send("q");
    terminal.wait_for_exit(0);

    let mut terminal = play(&folder, "fifteen --max-memory 1");
    terminal.wait_for("Too many positions for --max-memory");
    terminal.send("h");
    terminal.wait_for("Solved in 1 step!");
}

#[test]
fn what_cannot_be_played_is_refused() {
    let folder = Folder::with("stuck", "AB.\n\n..A\n");
    folder.run("game --play").says(2, "needs a terminal");
    let terminal = Terminal::start(&folder, (80, 24), "$FLIPQUINE game stuck --play");
    terminal.wait_for("stuck: no solution");
    terminal.wait_for_exit(1);
    Terminal::start(&folder, (80, 8), "$FLIPQUINE game --play").wait_for_exit(1);
}

#[test]
fn the_manuals_loop_leaves_the_board_in_sight() {
    let folder = Folder::new();
    let manual = include_str!("../../docs/game.md");
    let step = manual.lines().find(|line| line.contains("./game c1L")).unwrap();
    let line = format!("$FLIPQUINE game --fit -o game.rs && {step}");
    let terminal = Terminal::start(&folder, (80, 24), &line);
    terminal.wait_for_exit(0);
    assert!(folder.read("game.rs").contains("Steps to go: 179"));
    assert!(folder.read("step1.rs").contains("Steps to go: 178"));
    // The line that reports the exit scrolls the first away.
    wait_for_page(
        &terminal,
        &folder.read("step1.rs").replacen("\n\n", "", 1).replacen('\n', "\n\n", 1),
    );
}
