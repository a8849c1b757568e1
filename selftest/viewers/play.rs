//! `flipquine play`, and how both viewers choose their reel.

use super::{start, CTRL_B, CTRL_F};
use crate::support::*;
use crate::terminal::Terminal;
use vt100::Color;

#[test]
fn play_obeys_its_keys() {
    let (_folder, mut terminal) = start((80, 24), "$FLIPQUINE play out --fps 40");
    terminal.wait_until(|screen| screen.contains("/180 40 fps |") && !screen.contains("\n1/180"));
    let steps = [
        ("g", "\n1/180 40 fps paused"),
        ("\x1b[C\x1b[C", "\n3/180"),
        ("\x1b[D", "\n2/180"),
        (CTRL_F, "\n3/180"),
        (CTRL_B, "\n2/180"),
        ("G\x06+", "\n180/180 60 fps"),
        ("--", "26.7 fps paused"),
        (" ", "26.7 fps |"),
        (" ", "paused"),
    ];
    for (keys, status) in steps {
        terminal.send(keys);
        terminal.wait_for(status);
    }
    assert_eq!(terminal.everything_sent().matches("\x1b[2J").count(), 1, "clearing flickers");
    terminal.send("q");
    terminal.wait_for_exit(0);
}

#[test]
fn play_scales_down_and_follows_a_resize() {
    let (_folder, mut terminal) = start((80, 24), "$FLIPQUINE | NO_COLOR=1 $FLIPQUINE play");
    terminal.wait_for("/180");
    terminal.send("g");
    terminal.wait_for("\n1/180 8 fps paused");
    let halves = |row: &str, marks: &str| {
        row.chars().map(|c| if marks.contains(c) { '#' } else { ' ' }).collect::<String>()
    };
    let screen = terminal.screen();
    let mut bands: Vec<String> = screen
        .lines()
        .take(22)
        .filter(|row| !row.contains("needs"))
        .flat_map(|row| [halves(row, "█▀"), halves(row, "█▄")])
        .collect();
    bands.iter_mut().for_each(|band| *band = band.trim_end().replace("######", "#"));
    bands.dedup();
    let start = [
        "              ###",
        "",
        "# ### #",
        "#",
        "# # ###",
        "       # ###",
        "# # ###",
        "#",
        "# # # #",
    ];
    assert_eq!(bands, start);

    terminal.resize((80, 70));
    let source: String = DEFAULT_REEL.split_inclusive('\n').skip(4).take(69).collect();
    terminal.wait_until(|screen| screen.starts_with(&source));
    assert_eq!(terminal.background(40, 0), Color::Default);
    terminal.send("\x03");
    terminal.wait_for_exit(0);
}

#[test]
fn play_colours_the_board_as_well_as_the_terminal_can() {
    for (settings, red) in [
        ("TERM=xterm", Color::Idx(9)),
        ("TERM=xterm-256color", Color::Idx(196)),
        ("COLORTERM=truecolor", Color::Rgb(0xff, 0x4a, 0x3d)),
    ] {
        let (_folder, mut terminal) = start((82, 72), &format!("{settings} $FLIPQUINE play out"));
        terminal.wait_for("/180");
        terminal.send("g");
        terminal.wait_for("\n1/180 8 fps paused");
        let [edge, floor, goal] = [0, 2, 22].map(|column| terminal.background(column, 1));
        assert_eq!((terminal.background(42, 29), floor), (red, Color::Default));
        assert!(edge != floor && goal != floor && goal != edge && goal != red);
        terminal.send("G");
        terminal.wait_for("\n180/180");
        assert_eq!(terminal.background(22, 1), red);
    }
}

#[test]
fn no_color_counts_unless_it_is_empty_and_force_color_changes_nothing() {
    let true_red = Color::Rgb(0xff, 0x4a, 0x3d);
    for (settings, red) in [
        ("COLORTERM=truecolor NO_COLOR=0", Color::Default),
        ("COLORTERM=truecolor NO_COLOR=", true_red),
        ("COLORTERM=truecolor FORCE_COLOR=1", true_red),
        ("NO_COLOR=1 FORCE_COLOR=1", Color::Default),
        ("COLORTERM=yes TERM=xterm-256color", Color::Idx(196)),
        ("TERM=dumb", Color::Default),
    ] {
        let line = format!("{settings} $FLIPQUINE play out --fps 0.1");
        let (_folder, terminal) = start((82, 72), &line);
        terminal.wait_for("\n1/180");
        assert_eq!(terminal.background(42, 29), red, "{settings}");
    }
}

/// What `play` says of a reel at 80x24, which is too small for it.
fn advice_for(folder: &Folder, made_by: &str) -> String {
    folder.write("reel", folder.run(made_by).succeeds());
    let mut terminal =
        Terminal::start(folder, (80, 24), "TERM=xterm-256color $FLIPQUINE play reel");
    terminal.wait_for("fps");
    assert!(terminal.screen().contains('█'));
    terminal.send("q");
    terminal.wait_for_exit(0);
    terminal.screen().replace('\n', "")
}

/// Runs the command that `advice` ends with, between backticks.
fn follow(folder: &Folder, advice: &str) -> Terminal {
    let line = advice.rsplit('`').nth(1).unwrap().replace("flipquine", "$FLIPQUINE");
    Terminal::start(folder, (80, 24), &line)
}

#[test]
fn a_reel_that_is_too_large_gets_blocks_and_the_advice_that_suits_it() {
    let folder = Folder::with("mine", "A.\nBB\n\n.A\n..\n");
    for (made_by, status) in [("", "/180 8 fps"), ("generate hughes", "/32 8 fps")] {
        let followed = follow(&folder, &advice_for(&folder, made_by));
        followed.wait_until(|screen| screen.contains(status) && screen.contains("macro_rules"));
    }
    assert!(advice_for(&folder, "generate mine").contains("`flipquine generate "));
    assert!(advice_for(&folder, "animate ring").contains("Make it again with --fit."));
}

#[test]
fn without_a_file_a_small_terminal_shows_code_in_colour() {
    let folder = Folder::new();
    for (columns, rows) in [(80, 24), (120, 30), (170, 46)] {
        let made = folder.run(&format!("generate --terminal {columns}x{rows}")).succeeds();
        let reel: flipquine::Reel = made.parse().unwrap();
        let mut player = Terminal::start(&folder, (columns, rows), "$FLIPQUINE play");
        player.wait_for("/180");
        player.send("G");
        let picture = reel.pages().last().unwrap().lines().filter(|line| !line.starts_with("// "));
        let visible = Vec::from_iter(picture.map(|line| &line[..line.len().min(columns.into())]));
        player.wait_until(|screen| visible.iter().all(|line| screen.contains(line)));
        assert!(
            player.everything_sent().contains("\x1b[101m") && !player.screen().contains("--fit")
        );
    }
}

#[test]
fn a_built_in_name_is_played_unless_a_file_has_it() {
    let folder = Folder::with("hughes", &*SHORT_REEL);
    Terminal::start(&folder, (80, 24), "$FLIPQUINE play moving-day").wait_for("/18 8 fps");
    Terminal::start(&folder, (80, 24), "$FLIPQUINE play hughes").wait_for("/3 8 fps");
    folder.run("play hugs").says(2, "no such file or built-in puzzle");
}

#[test]
fn what_is_no_reel_gets_the_command_that_shows_it() {
    let folder = Folder::with("it's", classic("moving-day"));
    follow(&folder, &folder.run("play it's").says(2, "puzzle").stderr).wait_for("/18 8 fps");
    folder.write("002.rs", SHORT_REEL.parse::<flipquine::Reel>().unwrap().pages().nth(1).unwrap());
    follow(&folder, &folder.run("play 002.rs").says(2, "puzzle").stderr).wait_for("/2 8 fps");
    folder.write("main.rs", "fn main() {}");
    let advice = folder.run("view main.rs --editor true").says(2, "single program").stderr;
    follow(&folder, &advice).wait_for_exit(0);
    assert!(folder.path("picture.html").exists());
}

#[test]
fn a_pipe_that_brings_nothing_does_not_play_the_default_puzzle() {
    let folder = Folder::new();
    let terminal = Terminal::start(&folder, (80, 24), "$FLIPQUINE generate typo | $FLIPQUINE play");
    terminal.wait_for_exit(2);
    terminal.wait_for("standard input: the file is empty");
}

#[test]
fn dev_null_is_no_piped_input() {
    let folder = Folder::new();
    Terminal::start(&folder, (80, 24), "$FLIPQUINE play < /dev/null").wait_for("/180");
}

#[test]
fn play_keeps_control_characters_from_the_terminal() {
    let folder = Folder::with("reel", "a\x1b]0;title\x07\u{9b}b\n// 1/1\n");
    let terminal = Terminal::start(&folder, (80, 24), "$FLIPQUINE play reel");
    terminal.wait_for("a?]0;title??b");
    assert!(!terminal.everything_sent().contains(['\x07', '\u{9b}']));
}

#[test]
fn without_a_terminal_there_is_a_message() {
    for command in ["play", "life"] {
        Folder::new().run(command).says(2, "needs a terminal");
    }
}
