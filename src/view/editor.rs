//! Finds the user's editor, and knows how to make its Ctrl-F scroll exactly one page.

use crate::reel::margins::LINES_KEPT_BY_VIM;
use crate::reel::Reel;
use crate::rust::child::{ask, Limits, Ran};
use crate::size::Size;
use std::ffi::OsStr;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

/// The limits on asking an editor for its version. One that takes longer is not one that we know.
const PATIENCE: Limits =
    Limits { time: Duration::from_secs(5), output: 1 << 20, cancelled: &|| false };

/// An editor that is installed, and the arguments that the user gives it.
pub struct Editor {
    /// Its path.
    pub program: PathBuf,
    arguments: Vec<String>,
}

/// What an editor really is. Its name does not tell: `vi` may be any of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// vim or Neovim.
    Vim,
    /// The vi of the BSDs.
    Nvi,
    /// The vi of Alpine Linux, and of many small devices.
    BusyBox,
    /// The pager.
    Less,
    /// An editor that we cannot set up.
    Unknown,
}

/// How to start an editor so that it flips pages. The file's name comes last.
pub struct Setup {
    /// The value for `LINES` in its environment, if it needs one.
    pub lines: Option<usize>,
    /// Its arguments.
    pub arguments: Vec<String>,
}

impl Editor {
    /// `name` is a program or, failing that, a program and arguments quoted as for a shell.
    pub fn named(name: &OsStr) -> Option<Self> {
        if let Ok(program) = which::which(name) {
            return Some(Editor { program, arguments: Vec::new() });
        }
        // On Windows a backslash separates folders, and escapes nothing.
        let backslash = if cfg!(windows) { r"\\" } else { r"\" };
        let words = shell_words::split(&name.to_str()?.replace('\\', backslash)).ok()?;
        let (program, arguments) = words.split_first()?;
        Some(Editor { program: which::which(program).ok()?, arguments: arguments.to_vec() })
    }

    /// The command that starts it.
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        command
    }

    /// Runs it with `--version`. An editor that lacks the option is identified by its usage text.
    pub fn family(&self) -> Family {
        let Some(Ran { stdout, stderr, .. }) = ask(self.command().arg("--version"), PATIENCE)
        else {
            return Family::Unknown;
        };
        if stdout.starts_with(b"VIM") || stdout.starts_with(b"NVIM") {
            Family::Vim
        } else if stdout.starts_with(b"less ") {
            Family::Less
        } else if stderr.contains("[-t tag] [-w size]") {
            Family::Nvi
        } else if stderr.contains("BusyBox") && stderr.contains("Usage: vi") {
            Family::BusyBox
        } else {
            Family::Unknown
        }
    }
}

impl Family {
    /// The smallest terminal in which its [`setup`](Self::setup) shows whole pages of `reel`.
    /// An unknown editor that scrolls as vi does needs exactly this height.
    pub fn terminal(self, reel: &Reel) -> Size {
        let further_rows = match self {
            Family::Vim | Family::Nvi | Family::Unknown => LINES_KEPT_BY_VIM,
            Family::BusyBox => 2,
            Family::Less => 1,
        };
        Size::new(reel.terminal().width, reel.page_lines() + further_rows)
    }

    /// What makes Ctrl-F scroll one page of `reel`, and keeps a shelf on one row.
    pub fn setup(self, reel: &Reel) -> Setup {
        // In a vi, Ctrl-F scrolls two lines less than `window`.
        let window = reel.page_lines() + 2;
        let arguments = match self {
            // Too many settings and plugins take rows or remap keys for us to undo each. So vim
            // loads none, nor its history, which would reopen the file where it was left.
            Family::Vim => {
                let settings = &format!("+set nowrap ls=0 window={window}");
                ["-Nu", "NONE", "-i", "NONE", settings].map(String::from).into()
            }
            // nvi takes only one command, and without `1` it starts on the last line.
            Family::Nvi => vec![format!("+set leftright nonumber window={window}|1")],
            // It has no such setting, but believes what it is told of the terminal's height.
            Family::BusyBox => {
                return Setup { lines: Some(self.terminal(reel).height), arguments: Vec::new() }
            }
            // The user's `LESS` may number the lines, squeeze the empty ones, or keep `-S` from
            // cutting long ones.
            Family::Less => {
                vec!["-Sn".into(), "-+s".into(), "-+r".into(), format!("-z{}", reel.page_lines())]
            }
            Family::Unknown => Vec::new(),
        };
        Setup { lines: None, arguments }
    }

    /// How many empty lines after `reel` keep its pages in step at the end.
    ///
    /// Mapped keys would do more, but BusyBox vi has none, and nvi crashes on a burst of them.
    pub fn padding(self, reel: &Reel, terminal: Size) -> usize {
        match self {
            // These show the file's last line at the bottom of their window.
            Family::Nvi => 2,
            Family::Less => terminal.height.saturating_sub(reel.page_lines() + 1),
            // It scrolls until the last line is at the top, so a page must start there.
            Family::BusyBox => 1,
            Family::Vim | Family::Unknown => 0,
        }
    }
}
