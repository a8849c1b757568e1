//! Watching a reel: plain vim and `view`.

mod play;
mod vim;

use crate::support::*;
use crate::terminal::Terminal;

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
        terminal.wait_for(
            "needs a terminal of 80x78, not 80x24. Try flipquine --fit | flipquine view.",
        );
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
        let settings = "call writefile([], 'read')
            autocmd VimEnter * silent! set foldcolumn=3 winbar=bar\n";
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
