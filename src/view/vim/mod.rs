//! Sets vim or Neovim up to flip whole pages, in a terminal of any height.

mod colour;

use super::board::Board;
use super::colours::Depth;
use crate::reel::Reel;

/// Has vim open a file read-only, with no swap file, history or modelines, and run the script beside
/// it. vim expands `%` to the file's path, so the path is never read as a command.
pub const ARGUMENTS: [&str; 8] =
    ["-R", "-n", "-i", "NONE", "--cmd", "set nomodeline", "-c", "source %.vim"];

/// Added to the name of the file that vim shows, this gives the name of its script.
pub const SCRIPT_EXTENSION: &str = "vim";

/// Turns off whatever would move the picture, take room from it, or draw over it.
const SETTINGS: &str = "nowrap nowrapscan nomodifiable scrolloff=0 laststatus=0 cmdheight=1 \
    nonumber norelativenumber nofoldenable foldcolumn=0 signcolumn=no statuscolumn= winbar= \
    showtabline=0 nolist nospell conceallevel=0 colorcolumn=";

/// The pattern of a caption.
const CAPTION: &str = r"^\/\/ \d\+\/\d\+\s*$";

/// What vim is given.
pub struct Files {
    /// The text to show.
    pub text: String,
    /// The script to run.
    pub script: String,
}

/// The files that show `reel`, with its `board` in colour and any `notice` in the status line.
pub fn files(reel: &Reel, board: Option<&Board>, depth: Depth, notice: &str) -> Files {
    let script = settings(notice) + &keys(reel);
    match board.filter(|_| depth != Depth::Plain) {
        Some(board) => Files {
            text: colour::padded(reel),
            script: script + &colour::script(reel, board, depth),
        },
        None => Files { text: reel.as_str().into(), script },
    }
}

fn settings(notice: &str) -> String {
    let mut settings: Vec<String> = SETTINGS.split(' ').map(String::from).collect();
    let mut script = String::from("set nocompatible\n");
    if !notice.is_empty() {
        let text = as_status_text(notice);
        // `%<` has a narrow terminal cut the end of the notice, not the size at its start.
        settings.extend(["laststatus=2".into(), format!("statusline={text}%<")]);
        // The smallest builds of vim have no `statusline`, and show the file's name there. Only
        // they run the body of this loop, because they do not know `while`.
        script += &format!("silent! while 0\nset noruler\nsilent file {text}\nsilent! endwhile\n");
    }
    // One setting per line, since vim stops at an option that it lacks. Each is set again on
    // `VimEnter`, since plugins wait until then to set theirs.
    for setting in settings {
        script += &format!("silent! set {setting}\n");
        script += &format!("silent! autocmd VimEnter * silent! set {setting}\n");
    }
    script
}

/// `notice` as a value for `statusline`. It may hold a file's name, so any character that vim
/// could act on becomes `?`.
fn as_status_text(notice: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || " |.,'/_+-".contains(c);
    let plain = notice.replace('`', "").replace(|c| !is_plain(c), "?");
    plain.replace(' ', r"\ ").replace('|', r"\|")
}

/// Maps the paging keys to jump between pages, from wherever the window has been scrolled to.
///
/// The mappings search for captions, because the smallest builds of vim have no arithmetic.
fn keys(reel: &Reel) -> String {
    let last_line = reel.pages().len() * reel.page_lines();
    let page_start = format!(r"/\m{CAPTION}/-{}", reel.page_lines() - 1);
    // `H` goes to the window's top line. A search starts on the line after its address, so `.-1`
    // finds the caption of the top line's page, and `.-2` that of the line above.
    let go = |address: String| format!(":silent! keeppatterns {address}<CR>0zt");
    // The last caption has no page after it, so holding the key stops on the solved board.
    let forward = "H".to_owned() + &go(format!(r".-1/\m\%<lt>{last_line}l{CAPTION}/+1"));
    let back = "H".to_owned() + &go(format!(".-2{page_start}"));
    // `G` goes to its line as ever, and shows that line's page from the top.
    let jump = "G0m'".to_owned() + &go(format!(".-1{page_start}")) + "``";

    let mut script = String::new();
    for (keys, action) in [
        ("<C-F>", &forward),
        ("<PageDown>", &forward),
        ("<C-B>", &back),
        ("<PageUp>", &back),
        ("G", &jump),
    ] {
        script += &format!("nnoremap <buffer> <silent> {keys} {action}\n");
    }
    // `1` alone would go to the end of a line of spaces, and scroll sideways.
    script + "1\nsilent! normal! 0\n"
}
