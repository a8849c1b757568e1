//! Sets vim or Neovim up to flip whole pages, in a terminal of any height.

pub mod colour;

use crate::reel::Reel;

/// No swap file, no history, and no settings from the reel's text. The script's path comes next.
pub const ARGUMENTS: [&str; 6] = ["-n", "-i", "NONE", "--cmd", "set nomodeline", "-S"];

/// Turns off whatever would move the picture, take room from it, or draw over it.
const SETTINGS: &str = "nowrap nowrapscan nomodifiable scrolloff=0 laststatus=0 cmdheight=1 \
    nonumber norelativenumber nofoldenable foldcolumn=0 signcolumn=no statuscolumn= winbar= \
    showtabline=0 nolist nospell conceallevel=0 colorcolumn=";

/// The pattern of a caption.
const CAPTION: &str = r"^\/\/ \d\+\/\d\+\s*$";

/// Maps the paging keys to jump between captions, and shows any `notice` in the status line.
///
/// It needs no expressions, which the smallest builds of vim lack.
pub fn script(reel: &Reel, notice: Option<&str>) -> String {
    let mut settings: Vec<String> = SETTINGS.split(' ').map(String::from).collect();
    if let Some(notice) = notice {
        let escaped = notice.replace('`', "").replace(' ', r"\ ").replace('|', r"\|");
        // `%<` has a narrow terminal cut the end of the notice, not the size at its start.
        settings.push(format!("laststatus=2 statusline={}%<", escaped));
    }
    let mut script = String::from("set nocompatible\n");
    // One to a line, since an editor stops at an option that it lacks. They are made again
    // once it has started, since plugins wait until then to make theirs.
    for setting in settings {
        script += &format!("silent! set {setting}\n");
        script += &format!("silent! autocmd VimEnter * silent! set {setting}\n");
    }

    let last_line = reel.pages().len() * reel.page_lines();
    // The last caption has no page after it, so holding the key stops on the solved board.
    let forward = format!(r"H:silent! keeppatterns /\m\%<lt>{last_line}l{CAPTION}/+1<CR>0zt");
    let back = format!(r"H:silent! keeppatterns ?\m{CAPTION}?-{}<CR>0zt", reel.page_lines() - 1);
    for (keys, flip) in
        [("<C-F>", &forward), ("<PageDown>", &forward), ("<C-B>", &back), ("<PageUp>", &back)]
    {
        script += &format!("nnoremap <buffer> <silent> {keys} {flip}\n");
    }
    // `1` alone would go to the end of a line of spaces, and scroll sideways.
    script + "1\nsilent! normal! 0\n"
}
