//! `flipquine view`

use super::complaint::{refusal, within, Complaint};
use super::interrupt::catch_interrupts;
use super::output::say;
use super::screen;
use super::showing::Showing;
use crate::rust::child::scratch;
use crate::size::Size;
use crate::view::colours::Depth;
use crate::view::vim;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

/// The editors to look for, best first.
const EDITORS: [&str; 3] = ["vim", "nvim", "vi"];

/// Open a reel in vim or Neovim, in colour, where Ctrl-F and Ctrl-B flip one page at any height
#[derive(clap::Args)]
#[command(after_help = "Examples:
  flipquine view out
  flipquine view huarong-dao
  flipquine generate quzzle | flipquine view --editor nvim")]
pub struct View {
    /// A reel or a built-in puzzle [default: piped input, or else the default puzzle]
    file: Option<PathBuf>,
    /// The editor and its arguments [default: a vi in $VISUAL or $EDITOR, or else vim, nvim or vi]
    #[arg(long, value_name = "PROGRAM")]
    editor: Option<OsString>,
}

impl View {
    pub fn run(self) -> Result<(), Complaint> {
        let editor = Editor::find(self.editor)?;
        let showing = Showing::find(self.file.as_deref(), "view")?;
        catch_interrupts()?;

        // The editor gets a copy, so that it can neither change the file nor misread its name.
        let scratch = scratch().map_err(refusal)?;
        let (copy, script) = (scratch.path().join("reel"), scratch.path().join("flip.vim"));
        let (reel, name) = (&showing.reel, editor.program.display());
        let mut command = editor.command();
        command.arg("-R");
        if editor.is_vim() {
            let mut settings = vim::script(reel, notice_if_cramped(&showing)?.as_deref());
            match (&showing.board, screen::colour_depth()) {
                (None, _) | (_, Depth::Plain) => fs::write(&copy, reel.as_str())?,
                (Some(board), depth) => {
                    fs::write(&copy, vim::colour::padded(reel))?;
                    settings += &vim::colour::script(reel, board, depth);
                }
            }
            fs::write(&script, settings)?;
            command.args(vim::ARGUMENTS).arg(&script);
        } else {
            fs::write(&copy, reel.as_str())?;
            let (actual, ideal) = (screen::size()?, reel.terminal());
            let busybox = Size { height: ideal.height - 1, ..ideal };
            let way = showing.way_to_fit(actual).filter(|_| actual.height != ideal.height);
            say(format!(
                "{name} cannot be set up to flip pages. Ctrl-F flips exactly one in a terminal of \
                 {ideal} (BusyBox vi: {busybox}); this one is {actual}. {}",
                way.unwrap_or_default()
            )
            .trim_end());
            if reel.extent().shelf.is_some() {
                say("Its longest lines must not wrap: try `:set nowrap`, or in nvi `:set leftright`.");
            }
        }
        // Our own standard input may have been the reel.
        #[cfg(unix)]
        if !std::io::IsTerminal::is_terminal(&std::io::stdin()) {
            command.stdin(fs::File::options().read(true).write(true).open("/dev/tty")?);
        }
        let status = command.arg(&copy).status().map_err(|error| within(&name, error))?;
        if !status.success() {
            return Err(refusal(format!("{name} failed ({status})")));
        }
        Ok(())
    }
}

/// If a page does not fit the terminal, says so, and gives as much of that as fits a status line.
fn notice_if_cramped(showing: &Showing) -> Result<Option<String>, Complaint> {
    let (reel, actual) = (&showing.reel, screen::size()?);
    if reel.extent().columns.end <= actual.width && reel.page_lines() < actual.height {
        return Ok(None);
    }
    let need = format!("It needs a terminal of {}, not {actual}.", reel.terminal());
    let way = showing.way_to_fit(actual).unwrap_or("Try `flipquine play`.".into());
    let notice = format!("{need} {way}");
    say(&notice);
    Ok(Some(if notice.len() <= actual.width { notice } else { need }))
}

/// An editor that is installed, and the arguments that the user gives it.
struct Editor {
    program: PathBuf,
    arguments: Vec<String>,
}

impl Editor {
    fn find(named: Option<OsString>) -> Result<Self, Complaint> {
        if let Some(name) = named {
            return Editor::named(&name)
                .ok_or_else(|| refusal(format!("cannot find the editor `{}`", name.display())));
        }
        let preferred = ["VISUAL", "EDITOR"].into_iter().filter_map(env::var_os);
        let mut candidates = preferred.chain(EDITORS.map(OsString::from));
        candidates
            .find_map(|name| Editor::named(&name).filter(|editor| is_a_vi(&editor.program)))
            .ok_or(refusal("cannot find vim, nvim or vi; install one, or use `flipquine play`"))
    }

    /// `name` is a program or, failing that, a program and arguments quoted as for a shell.
    fn named(name: &OsStr) -> Option<Self> {
        if let Ok(program) = which::which(name) {
            return Some(Editor { program, arguments: Vec::new() });
        }
        let mut words = shell_words::split(name.to_str()?).ok()?.into_iter();
        Some(Editor { program: which::which(words.next()?).ok()?, arguments: words.collect() })
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        command
    }

    /// Whether it is vim or Neovim. Its name does not tell: `vi` may be either, or neither.
    fn is_vim(&self) -> bool {
        let version = self.command().arg("--version").stdin(Stdio::null()).output();
        version.is_ok_and(|version| {
            version.stdout.starts_with(b"VIM") || version.stdout.starts_with(b"NVIM")
        })
    }
}

fn is_a_vi(program: &Path) -> bool {
    let name = program.file_stem().unwrap_or_default();
    name == "nvi" || EDITORS.iter().any(|editor| name == *editor)
}
