//! Watching a reel: plain vim, `view` and `play`.

use crate::support::*;
use crate::terminal::Terminal;
use vt100::Color;

const CTRL_F: &str = "\x06";
const CTRL_B: &str = "\x02";

fn start(size: (u16, u16), line: &str) -> (Folder, Terminal) {
    let folder = Folder::with("out", &*DEFAULT_REEL);
    let terminal = Terminal::start(&folder, size, line);
    (folder, terminal)
}

/// Waits until the screen starts with the first `lines` lines of a page.
#[track_caller]
fn wait_for_page(terminal: &Terminal, page: usize, lines: usize) {
    let expected: String =
        DEFAULT_REEL.split_inclusive('\n').skip((page - 1) * 75).take(lines).collect();
    terminal.wait_until(|screen| screen.starts_with(&expected));
}

/// Flips through the reel, and quits.
fn check_flipping(mut terminal: Terminal, lines: usize) {
    wait_for_page(&terminal, 1, lines);
    for (keys, page) in [
        (CTRL_F, 2),
        (&CTRL_F.repeat(9), 11),
        (CTRL_B, 10),
        (&CTRL_F.repeat(200), 180),
        (CTRL_B, 179),
        (&CTRL_B.repeat(200), 1),
    ] {
        terminal.send(keys);
        wait_for_page(&terminal, page, lines);
    }
    terminal.send(":q\r");
    terminal.wait_for_exit(0);
}

#[test]
fn the_readmes_lines_flip_whole_pages_in_a_plain_vim_twice_running() {
    for (rows, line) in [(78, "vi +1 out"), (100, "vi +1 -c 'set window=77 scrolloff=0' out")] {
        assert!(include_str!("../README.md").contains(line), "{line}");
        if !has("vim") {
            continue;
        }
        // With no vimrc, vim's defaults reopen a file where it was left.
        let line = line.replacen("vi", "vim", 1);
        let (_folder, mut terminal) = start((80, rows), &format!("{line}; {line}"));
        for _ in 0..2 {
            wait_for_page(&terminal, 1, 75);
            for page in 2..=10 {
                terminal.send(CTRL_F);
                wait_for_page(&terminal, page, 75);
            }
            terminal.send(":q\r");
        }
        terminal.wait_for_exit(0);
    }
}

#[test]
fn view_flips_whole_pages_at_any_height() {
    for editor in ["vim", "nvim"].into_iter().filter(|editor| has(editor)) {
        for rows in [76, 120] {
            let (folder, terminal) =
                start((80, rows), &format!("$FLIPQUINE view out --editor {editor}"));
            check_flipping(terminal, 75);
            assert!(!names_in(folder.temporary()).iter().any(|name| name.starts_with("flipquine")));
        }
        let (_folder, terminal) =
            start((80, 24), &format!("cat out | EDITOR={editor} $FLIPQUINE view"));
        terminal.wait_for("needs a terminal of 80x78, not 80x24. Try flipquine --fit");
        check_flipping(terminal, 22);
    }
}

#[test]
fn view_takes_a_files_name_as_text_and_ignores_the_users_scrolling() {
    if has("vim") {
        let folder = Folder::with("+q|!touch x", DEFAULT_REEL.replace('\n', "\r\n"));
        folder.write(".vimrc", "set number scrolloff=9 foldcolumn=4\nnnoremap <C-F> :q<CR>\n");
        check_flipping(Terminal::start(&folder, (80, 80), "$FLIPQUINE view '+q|!touch x'"), 75);
        assert!(!folder.path("x").exists());
    }
}

#[test]
fn view_passes_the_editors_arguments_and_undoes_late_settings() {
    if has("nvim") {
        let folder = Folder::with("out", &*DEFAULT_REEL);
        let settings =
            "call writefile([], 'read')\nautocmd VimEnter * silent! set foldcolumn=3 winbar=bar\n";
        folder.write("my settings", settings);
        let line = r#"EDITOR='nvim --clean -u "my settings"' $FLIPQUINE view out"#;
        check_flipping(Terminal::start(&folder, (80, 76), line), 75);
        assert!(folder.path("read").exists());
    }
}

#[test]
fn view_says_what_size_another_editor_needs() {
    let (folder, terminal) = start((200, 24), "$FLIPQUINE view out --editor true");
    terminal.wait_for("in a terminal of 80x78");
    terminal.wait_for_exit(0);
    folder.run("view out --editor no-such-editor").says(2, "cannot find the editor");
}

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
    let mut bands: Vec<String> =
        screen.lines().take(22).flat_map(|row| [halves(row, "█▀"), halves(row, "█▄")]).collect();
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
fn a_miniature_is_coloured_and_points_to_fit() {
    let (_folder, mut terminal) = start((80, 24), "TERM=xterm-256color $FLIPQUINE play out");
    terminal.wait_for("/180");
    assert!(terminal.everything_sent().contains("\x1b[38;5;196m█"));
    terminal.send("q");
    terminal.wait_for("--fit");
}

#[test]
fn without_a_file_a_laptop_shows_whole_pages_of_code() {
    let folder = Folder::new();
    let reel: flipquine::Reel =
        folder.run("generate --terminal 170x46").succeeds().parse().unwrap();
    let shows = |page: usize| {
        let text = reel.pages().nth(page - 1).unwrap();
        let (picture, _) = text.rsplit_once("// ").unwrap();
        move |screen: &str| picture.lines().all(|line| screen.contains(line))
    };
    let mut player = Terminal::start(&folder, (170, 46), "$FLIPQUINE play");
    player.wait_for("/180");
    player.send("G");
    player.wait_until(shows(180));
    assert!(!player.screen().contains("--fit"));
    if has("vim") {
        let mut viewer = Terminal::start(&folder, (170, 46), "$FLIPQUINE view --editor vim");
        viewer.wait_until(shows(1));
        viewer.send(CTRL_F);
        viewer.wait_until(shows(2));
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
fn a_puzzle_file_gets_the_pipe_that_shows_it() {
    let folder = Folder::with("it's", classic("hughes"));
    folder.run("play it's").says(2, r"`flipquine generate 'it'\''s' | flipquine play`");
    folder.write("hughes", classic("hughes"));
    folder.run("view hughes --editor true").says(2, "generate ./hughes | flipquine view`");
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
