//! Watching a reel with `view`.

mod plain_vi;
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

/// Looks only for flipquine's temporary files, since Neovim leaves a folder of its own.
#[track_caller]
fn check_no_copy_is_left(folder: &Folder) {
    assert!(!names_in(folder.temporary()).iter().any(|name| name.starts_with("flipquine")));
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
        ("13430G", 180),
        (CTRL_B, 179),
        // These leave the window between two pages: on a caption, just after one, and at the end.
        (&format!(":375\rzt{CTRL_F}"), 6),
        (&format!(":452\rzt{CTRL_B}"), 7),
        (&format!(":$\rzt{CTRL_B}"), 180),
        ("1G", 1),
        (CTRL_F, 2),
        (&CTRL_B.repeat(200), 1),
    ] {
        terminal.send(keys);
        wait_for_page(&terminal, page, lines);
    }
    terminal.send(":q\r");
    terminal.wait_for_exit(0);
}

#[test]
fn view_flips_whole_pages_at_any_height() {
    for editor in ["vim", "nvim"].into_iter().filter(|editor| has(editor)) {
        for rows in [76, 120] {
            let (folder, terminal) =
                start((80, rows), &format!("$FLIPQUINE view out --editor {editor}"));
            check_flipping(terminal, 75);
            check_no_copy_is_left(&folder);
        }
        let (_folder, terminal) =
            start((80, 24), &format!("cat out | EDITOR={editor} $FLIPQUINE view"));
        terminal.wait_for("needs a terminal of 80x78, not 80x24. flipquine play shows it whole.");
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
fn view_takes_the_temporary_folder_and_a_notice_as_text() {
    for editor in ["vim", "vim.tiny", "nvim"].into_iter().filter(|editor| has(editor)) {
        let (name, awkward) = ("%{1}\"|!touch x", "a'b\"c|!touch x|%#`touch x`[*\n!touch x");
        let folder = Folder::with(name, &*DEFAULT_REEL);
        std::fs::create_dir(folder.path(awkward)).unwrap();
        let [quoted, temporary] = [name, awkward].map(shell_words::quote);
        let line = format!("TMPDIR={temporary} $FLIPQUINE view {quoted} --editor {editor}");
        let terminal = Terminal::start(&folder, (100, 24), &line);
        terminal.wait_for("flipquine play '??1??|?touch x' shows it whole.");
        check_flipping(terminal, 22);
        assert!(!folder.path("x").exists());
    }
}

#[test]
fn view_says_what_size_another_editor_needs() {
    for (editor, needed) in [("true", "80x78, and"), ("less", "80x76, not 200x24")] {
        if has(editor) {
            let line = format!("LESS=+q $FLIPQUINE view out --editor {editor}");
            let (_folder, terminal) = start((200, 24), &line);
            terminal.wait_for_exit(0);
            terminal.wait_for(&format!("needs a terminal of {needed}"));
            terminal.wait_for("`flipquine play out` shows it whole.\nTry `flipquine --fit |");
        }
    }
}

#[test]
fn view_names_an_editor_that_is_missing() {
    Folder::new().run("view out --editor no-such-editor").says(2, "cannot find the editor");
}

#[test]
fn a_signal_ends_view_and_its_editor_and_leaves_nothing_behind() {
    for (editor, signal) in [("vim", "TERM"), ("nvim", "QUIT"), ("busybox vi", "TERM")] {
        if !has(editor.split(' ').next().unwrap()) {
            continue;
        }
        let line =
            format!(r#"sh -c 'echo $$ > pid; exec "$FLIPQUINE" view out --editor "{editor}"'"#);
        let (folder, terminal) = start((80, 78), &line);
        wait_for_page(&terminal, 1, 75);
        folder.run_in_shell(&format!("kill -{signal} $(cat pid)")).succeeds();
        terminal.wait_for_exit(130);
        check_no_copy_is_left(&folder);
    }
}
