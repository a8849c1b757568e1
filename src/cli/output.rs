//! Results go to standard output or a file; everything else goes to standard error.

use super::complaint::{refusal, within, Complaint};
use super::shell;
use crate::files::replace::replace;
use crate::files::stream::write_stream;
use crate::text::printable;
use indicatif::{ProgressBar, ProgressStyle};
use std::io::{self, IsTerminal, Write};
use std::path::Path;

/// Tells the user something. There is nowhere to report that this failed.
pub fn say(message: impl AsRef<str>) {
    let line = printable(message.as_ref());
    let _ = write_stream(io::stderr(), |stderr| writeln!(stderr, "{line}"));
}

/// Writes a result to standard output. A reader that has left, as `head` does, is no error.
pub fn print(result: impl AsRef<[u8]>) -> Result<(), Complaint> {
    write_stream(io::stdout(), |stdout| stdout.write_all(result.as_ref()))
        .map_err(|error| within("standard output", error))
}

/// Writes a result to the file that `-o` names, or else to standard output.
pub fn deliver(path: Option<&Path>, result: &str) -> Result<(), Complaint> {
    match path.filter(|path| *path != Path::new("-")) {
        Some(path) => write_file(path, |file| Ok(file.write_all(result.as_bytes())?)),
        None => print(result),
    }
}

/// Replaces the file at `path` with what `write` writes, and names the file in any error.
pub fn write_file(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<(), Complaint>,
) -> Result<(), Complaint> {
    replace(path, write).map_err(|error| within(path.display(), error))
}

/// Refuses to go on unless standard output is a terminal. `instead` suggests what else to do.
pub fn require_terminal(instead: &str) -> Result<(), Complaint> {
    if io::stdout().is_terminal() {
        return Ok(());
    }
    Err(refusal("this needs a terminal, and standard output is not one").advise(instead))
}

/// `file` as it must be typed in a shell, so that no program takes it for an option.
pub fn as_argument(file: &Path) -> String {
    let name = file.to_string_lossy();
    let folder = if name.starts_with(['-', '+']) && name != "-" { "./" } else { "" };
    shell::quote(&format!("{folder}{name}"))
}

/// A progress bar over `total` things. Like all progress, it shows only on a terminal.
pub fn bar(total: usize, things: &str) -> ProgressBar {
    let template = format!("[{{bar:40}}] {{pos}}/{{len}} {things}, {{eta}} left");
    let style = ProgressStyle::with_template(&template).expect("the template is well formed");
    let bar = ProgressBar::new(total as u64).with_style(style.progress_chars("=> "));
    bar.tick();
    bar.with_finish(indicatif::ProgressFinish::AndClear)
}

/// A line of progress for work of unknown length.
pub fn ticker() -> ProgressBar {
    ProgressBar::new_spinner().with_finish(indicatif::ProgressFinish::AndClear)
}
