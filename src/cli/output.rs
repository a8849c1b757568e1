//! Results go to standard output or a file; everything else goes to standard error.

use super::complaint::{refusal, within, Complaint};
use super::screen;
use crate::size::Size;
use crate::text::{count, printable};
use crate::Reel;
use indicatif::{ProgressBar, ProgressStyle};
use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::Path;

/// Tells the user something. There is nowhere to report that this failed.
pub fn say(message: impl AsRef<str>) {
    let _ = writeln!(io::stderr(), "{}", printable(message.as_ref()));
}

/// Writes a result to standard output. A reader that has left, as `head` does, is no error.
pub fn print(result: impl AsRef<[u8]>) -> Result<(), Complaint> {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(result.as_ref()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(within("standard output", error))
        }
        _ => Ok(()),
    }
}

/// Writes a result to the file that `-o` names, or else to standard output.
pub fn deliver(path: Option<&Path>, result: &str) -> Result<(), Complaint> {
    match path.filter(|path| *path != Path::new("-")) {
        Some(path) => replace(path, |file| Ok(file.write_all(result.as_bytes())?)),
        None => print(result),
    }
}

/// Delivers a reel, and says what terminal it needs.
pub fn deliver_reel(path: Option<&Path>, reel: &Reel) -> Result<(), Complaint> {
    deliver(path, reel.as_str())?;
    let Size { width: columns, height: rows } = reel.outline().terminal();
    let pages = count(reel.pages().len(), "page");
    say(format!(
        "{pages} of {} lines; Ctrl-F in vi needs a terminal of {columns}x{rows}.",
        reel.page_lines()
    ));
    Ok(())
}

/// Replaces the file at `path` with what `write` writes, whole or not at all.
pub fn replace(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<(), Complaint>,
) -> Result<(), Complaint> {
    let attempt = || {
        let existing = fs::metadata(path).ok();
        if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
            // A device or a pipe is written to, not replaced.
            return write(&mut File::create(path)?);
        }
        // Through a symbolic link, it is the link's target that is replaced.
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = target
            .parent()
            .filter(|folder| folder.is_dir())
            .ok_or(refusal("its folder does not exist"))?;
        screen::catch_interrupts()?;
        let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        let mut buffered = BufWriter::new(&mut draft);
        write(&mut buffered)?;
        buffered.into_inner().map_err(|error| error.into_error())?;
        if let Some(existing) = existing {
            draft.as_file().set_permissions(existing.permissions())?;
        }
        draft.persist(target).map_err(|error| error.error)?;
        Ok(())
    };
    attempt().map_err(|error| within(path.display(), error))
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
