//! `flipquine view`

use super::complaint::{refusal, within, Complaint};
use super::input::reel_to_show;
use super::output::say;
use super::screen;
use crate::reel::outline::Outline;
use crate::size::Size;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

/// The editors to look for, best first.
const EDITORS: [&str; 3] = ["vim", "nvim", "vi"];

/// Open a reel in vim, Neovim or vi, where Ctrl-F and Ctrl-B flip one page at any height
#[derive(clap::Args)]
#[command(after_help = "Examples:
  flipquine view out
  flipquine generate quzzle | flipquine view --editor nvim")]
pub struct View {
    /// The reel [default: piped input, or else the default reel]
    file: Option<PathBuf>,
    /// The editor [default: $VISUAL or $EDITOR if it is a vi, or else vim, nvim or vi]
    #[arg(long, value_name = "PROGRAM")]
    editor: Option<PathBuf>,
}

impl View {
    pub fn run(self) -> Result<(), Complaint> {
        let reel = reel_to_show(self.file.as_deref())?;
        let editor = find_editor(self.editor)?;
        screen::require_terminal("`flipquine export` makes a GIF without one")?;
        super::interrupt::catch_interrupts()?;

        // The editor gets a copy, so that it can neither change the file nor misread its name.
        let scratch = tempfile::Builder::new().prefix("flipquine-").tempdir()?;
        let (copy, script) = (scratch.path().join("reel"), scratch.path().join("flip.vim"));
        fs::write(&copy, reel.as_str())?;

        let outline = reel.outline();
        let (Size { width: columns, height: rows }, Size { width: wide, height: high }) =
            (screen::size()?, outline.terminal());
        let mut command = Command::new(&editor);
        command.arg("-R");
        if is_vim(&editor) {
            let is_cramped = columns < outline.columns || rows <= outline.page_lines;
            let notice = is_cramped.then(|| {
                format!(
                    "A whole page needs a terminal of {wide}x{high}; \
                     this one is {columns}x{rows}. Try flipquine play."
                )
            });
            notice.iter().for_each(say);
            fs::write(&script, vim_script(outline, notice.as_deref()))?;
            // No swap file, no history, and no settings from the reel's text.
            command.args(["-n", "-i", "NONE", "--cmd", "set nomodeline", "-S"]).arg(&script);
        } else {
            say(format!(
                "{} cannot be set up to flip pages. Ctrl-F flips exactly one in a terminal of \
                 {wide}x{high} (BusyBox vi: {wide}x{}); this one is {columns}x{rows}.",
                editor.display(),
                high - 1
            ));
        }
        // Our own standard input may have been the reel.
        #[cfg(unix)]
        if !std::io::IsTerminal::is_terminal(&std::io::stdin()) {
            command.stdin(fs::File::options().read(true).write(true).open("/dev/tty")?);
        }
        let status =
            command.arg(&copy).status().map_err(|error| within(editor.display(), error))?;
        if !status.success() {
            return Err(refusal(format!("{} failed ({status})", editor.display())));
        }
        Ok(())
    }
}

fn find_editor(named: Option<PathBuf>) -> Result<PathBuf, Complaint> {
    if let Some(name) = named {
        return which::which(&name)
            .map_err(|_| refusal(format!("cannot find the editor `{}`", name.display())));
    }
    let is_a_vi = |path: &PathBuf| {
        let name = path.file_stem().unwrap_or_default();
        name == "nvi" || EDITORS.iter().any(|editor| name == *editor)
    };
    let preferred =
        ["VISUAL", "EDITOR"].into_iter().filter_map(env::var_os).map(PathBuf::from).filter(is_a_vi);
    (preferred.chain(EDITORS.map(PathBuf::from)).find_map(|name| which::which(name).ok()))
        .ok_or_else(|| refusal("cannot find vim, nvim or vi; install one, or use `flipquine play`"))
}

/// Whether `editor` is vim or Neovim. Its name does not tell: `vi` may be either, or neither.
fn is_vim(editor: &Path) -> bool {
    let version = Command::new(editor).arg("--version").stdin(Stdio::null()).output();
    version.is_ok_and(|version| {
        version.stdout.starts_with(b"VIM") || version.stdout.starts_with(b"NVIM")
    })
}

/// Maps the paging keys to jump between captions. It needs no expressions, which the
/// smallest builds of vim lack.
fn vim_script(outline: &Outline, notice: Option<&str>) -> String {
    let caption = r"^\/\/ \d\+\/\d\+\s*$";
    let last_line = outline.pages * outline.page_lines;
    // The last caption has no page after it, so holding the key stops on the solved board.
    let forward = format!(r"H:silent! keeppatterns /\m\%<lt>{last_line}l{caption}/+1<CR>0zt");
    let back = format!(r"H:silent! keeppatterns ?\m{caption}?-{}<CR>0zt", outline.page_lines - 1);
    let mut script = String::from(
        "set nocompatible nowrap nowrapscan scrolloff=0 laststatus=0 cmdheight=1 nomodifiable\n\
         silent! set nonumber norelativenumber nofoldenable nolist nospell \
         signcolumn=no showtabline=1\n",
    );
    for (keys, flip) in
        [("<C-F>", &forward), ("<PageDown>", &forward), ("<C-B>", &back), ("<PageUp>", &back)]
    {
        script += &format!("nnoremap <buffer> <silent> {keys} {flip}\n");
    }
    if let Some(notice) = notice {
        // `%<` has a narrow terminal cut the end of the notice, not the size at its start.
        let status_line = notice.replace(' ', r"\ ") + "%<";
        script += &format!("silent! set laststatus=2 statusline={status_line}\n");
    }
    script + "1\n"
}
