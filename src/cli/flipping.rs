//! Delivers a reel, and says how to flip it.

use super::complaint::{within, Complaint};
use super::output::{as_argument, deliver, say};
use super::shell;
use crate::files::destination::Destination;
use crate::generate::can_draw;
use crate::puzzle::classics::CLASSICS;
use crate::terminal::screen;
use crate::text::count;
use crate::view::editor::{Editor, Family, Setup};
use crate::Reel;
use same_file::Handle;
use std::fs;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};

/// The editors whose command we give, if one is installed. The first wins.
const EDITORS: [&str; 3] = ["vi", "vim", "nvim"];

/// What our advice calls a reel that is not in a file yet.
const USUAL_NAME: &str = "out";

/// Delivers the reel of the main job, made with no size given. What to do next is said
/// only if standard error is a terminal.
pub fn deliver_default_reel(path: Option<&Path>, reel: &Reel) -> Result<(), Complaint> {
    if path.is_some_and(|path| path != Path::new("-")) {
        deliver(path, reel.as_str())?;
    } else {
        match io::stdout().write_all(reel.as_str().as_bytes()) {
            // After `flipquine | head`, the reel was not written, and there is nothing to say.
            Err(error) if error.kind() == ErrorKind::BrokenPipe => return Ok(()),
            written => written.map_err(|error| within("standard output", error))?,
        }
    }
    if !io::stderr().is_terminal() {
        return Ok(());
    }

    let saved = saved_as(path, reel.as_str());
    let place = saved.as_ref().map_or(String::new(), |file| format!(" to {file}"));
    let pages = count(reel.pages().len(), "page");
    say(format!("Wrote {pages}{place}. Each is a Rust program that prints them all."));
    let file = saved.as_deref().unwrap_or(USUAL_NAME);
    let flipper = Flipper::find(reel, file);
    let needed = flipper.family.terminal(reel);
    match screen::attached_size().filter(|&actual| !needed.fits_in(actual)) {
        Some(actual) => {
            say(format!("Flipping them needs a terminal of {needed}, and this one is {actual}."));
            if can_draw(CLASSICS[0].puzzle().size, actual) {
                say(format!("To make pages that fit it: flipquine --fit > {file}"));
            } else {
                say("To watch them in miniature: flipquine play");
            }
        }
        None if saved.is_some() => say(flipper.advice),
        None => say(format!("To save them: flipquine > {file}\n{}", flipper.advice)),
    }
    Ok(())
}

/// Delivers a reel, and says how to flip it.
pub fn deliver_reel(path: Option<&Path>, reel: &Reel) -> Result<(), Complaint> {
    deliver(path, reel.as_str())?;
    if reel.pages().len() == 1 {
        say("1 page: a Rust program that prints itself. Compile it with rustc, and run it.");
        return Ok(());
    }
    let saved = saved_as(path, reel.as_str());
    let flipper = Flipper::find(reel, saved.as_deref().unwrap_or(USUAL_NAME));
    let (pages, lines) = (count(reel.pages().len(), "page"), reel.page_lines());
    let needed = flipper.family.terminal(reel);
    let more = if flipper.family == Family::Unknown { "wider" } else { "larger" };
    say(format!("{pages} of {lines} lines; Ctrl-F in vi needs a terminal of {needed}, or {more}."));
    if saved.is_none() {
        say(format!("Save them as `{USUAL_NAME}` first."));
    }
    say(flipper.advice);
    Ok(())
}

/// The way to flip a reel on this machine.
struct Flipper {
    family: Family,
    /// One line, which ends in the command to type.
    advice: String,
}

impl Flipper {
    /// `file` is the reel's name, as it must be typed.
    fn find(reel: &Reel, file: &str) -> Self {
        for name in EDITORS {
            let Some(editor) = Editor::named(name.as_ref()) else { continue };
            let family = editor.family();
            if family == Family::Unknown {
                continue;
            }
            let Setup { lines, arguments } = family.setup(reel);
            let mut words = Vec::from_iter(lines.map(|lines| shell::setting("LINES", lines)));
            words.push(name.into());
            words.extend(arguments.iter().map(|argument| shell::quote(argument)));
            return Flipper {
                family,
                advice: format!("Hold Ctrl-F in: {} {file}", words.join(" ")),
            };
        }
        Flipper { family: Family::Unknown, advice: format!("To watch them: flipquine play {file}") }
    }
}

/// The name, as it must be typed, of the file that now holds `text` and nothing else. `path` is
/// the value of `-o`.
pub fn saved_as(path: Option<&Path>, text: &str) -> Option<String> {
    let file = match path.filter(|path| *path != Path::new("-")) {
        Some(path) => match Destination::of(path).ok()? {
            Destination::File(_) => path.into(),
            Destination::StandardOutput => file_of_standard_output()?,
            Destination::StandardError | Destination::Stream => return None,
        },
        None => file_of_standard_output()?,
    };
    let holds_text = file.metadata().ok()?.len() == text.len() as u64;
    holds_text.then(|| as_argument(&file))
}

/// The file that standard output goes to. Only Linux tells its name, so elsewhere it is found
/// only if it has the usual one.
fn file_of_standard_output() -> Option<PathBuf> {
    let file = if cfg!(target_os = "linux") {
        let (file, here) = (fs::canonicalize("/dev/fd/1").ok()?, fs::canonicalize(".").ok()?);
        file.strip_prefix(here).unwrap_or(&file).into()
    } else {
        PathBuf::from(USUAL_NAME)
    };
    // Opening a named pipe would wait for a writer.
    let is_same = file.is_file() && Handle::from_path(&file).ok()? == Handle::stdout().ok()?;
    is_same.then_some(file)
}
