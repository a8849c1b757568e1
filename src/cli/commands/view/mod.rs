//! `flipquine view`

mod foreground;

use crate::cli::complaint::{refusal, within, Complaint};
use crate::cli::output::{as_argument, say};
use crate::cli::showing::Showing;
use crate::files::interrupt::{catch_interrupts, give_up_if_interrupted};
use crate::rust::child::scratch;
use crate::size::Size;
use crate::terminal::screen;
use crate::view::editor::{Editor, Family, Setup};
use crate::view::vim::{self, Files};
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::{env, fs};

/// The editors to look for, best first.
const EDITORS: [&str; 3] = ["vim", "nvim", "vi"];

/// Open a reel in vi, in colour, where Ctrl-F flips one page
#[derive(clap::Args)]
#[command(after_help = "Ctrl-B goes back a page, and :q quits. Only vim and Neovim show colours.

Examples:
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
        let editor = find_editor(self.editor.as_deref())?;
        let showing = Showing::find(self.file.as_deref(), "view")?;
        catch_interrupts()?;
        let (reel, family, terminal) = (&showing.reel, editor.family(), screen::size()?);
        let name = editor.program.display().to_string();
        let notice = self.notice_if_cramped(&showing, family, terminal);
        if family == Family::Unknown {
            say(format!(
                "{name} cannot be set up to flip pages. If it scrolls as vi does, it needs a \
                 terminal of {}, and long lines must not wrap.",
                family.terminal(reel)
            ));
        }
        if !notice.is_empty() {
            say(notice.join("\n"));
        }

        // The editor gets a copy, so that it can neither change the file nor misread its name.
        let scratch = scratch().map_err(refusal)?;
        let copy = scratch.path().join("reel");
        let mut command = editor.command();
        let text = if family == Family::Vim {
            let depth = screen::colour_depth();
            let Files { text, script } =
                vim::files(reel, showing.board.as_ref(), depth, &fitting(&notice, terminal.width));
            fs::write(copy.with_extension(vim::SCRIPT_EXTENSION), script)?;
            command.args(vim::ARGUMENTS);
            text
        } else {
            let Setup { lines, arguments } = family.setup(reel);
            command.args(arguments).envs(lines.map(|lines| ("LINES", lines.to_string())));
            reel.as_str().to_owned() + &"\n".repeat(family.padding(reel, terminal))
        };
        fs::write(&copy, text)?;

        let status = foreground::run(command.arg(&copy)).map_err(|error| within(&name, error))?;
        give_up_if_interrupted()?;
        if !status.success() {
            return Err(refusal(format!("{name} failed ({status})")));
        }
        Ok(())
    }

    /// If a page does not fit `terminal`, some sentences on what to do, the most useful first.
    fn notice_if_cramped(&self, showing: &Showing, family: Family, terminal: Size) -> Vec<String> {
        let reel = &showing.reel;
        let needed = family.terminal(reel);
        // With our script, vim needs no more than a page and its command line.
        let rows = if family == Family::Vim { reel.page_lines() + 1 } else { needed.height };
        if Size::new(reel.extent().columns.end, rows).fits_in(terminal) {
            return Vec::new();
        }
        let file = match &self.file {
            Some(file) => format!(" {}", as_argument(file)),
            None => String::new(),
        };
        let mut notice = vec![
            format!("It needs a terminal of {needed}, not {terminal}."),
            format!("`flipquine play{file}` shows it whole."),
        ];
        notice.extend(showing.way_to_fit(terminal));
        notice
    }
}

/// The first of `sentences`, and as many more as fit a line of `width`.
fn fitting(sentences: &[String], width: usize) -> String {
    let mut shown = sentences.len();
    while shown > 1 && sentences[..shown].join(" ").len() > width {
        shown -= 1;
    }
    sentences[..shown].join(" ")
}

fn find_editor(named: Option<&OsStr>) -> Result<Editor, Complaint> {
    if let Some(name) = named {
        return Editor::named(name)
            .ok_or_else(|| refusal(format!("cannot find the editor `{}`", name.display())));
    }
    let preferred = ["VISUAL", "EDITOR"].into_iter().filter_map(env::var_os);
    preferred
        .chain(EDITORS.map(OsString::from))
        .find_map(|name| Editor::named(&name).filter(is_a_vi))
        .ok_or(refusal("cannot find vim, nvim or vi; install one, or use `flipquine play`"))
}

fn is_a_vi(editor: &Editor) -> bool {
    let name = editor.program.file_stem().unwrap_or_default();
    name == "nvi" || EDITORS.iter().any(|editor| name == *editor)
}
