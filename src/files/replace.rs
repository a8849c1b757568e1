//! Writes where `-o` points, as the shell's `>` would, but a file whole or not at all.

use super::destination::Destination;
use super::interrupt::catch_interrupts;
use super::stream::{open_stream, write_stream};
use crate::cli::complaint::{refusal, within, Complaint};
use atomic_write_file::AtomicWriteFile;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

/// Puts what `write` writes at `path`, and names `path` in any error.
pub fn replace(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<(), Complaint>,
) -> Result<(), Complaint> {
    let written = Destination::of(path).and_then(|destination| match destination {
        // Our own outputs must go on from where the shell, or an earlier command, left them.
        Destination::StandardOutput => write_stream(io::stdout(), write),
        Destination::StandardError => write_stream(io::stderr(), write),
        Destination::Stream => write_stream(open_stream(path)?, write),
        Destination::File(file) => {
            catch_interrupts()?;
            let mut draft = BufWriter::new(draft_for(&file)?);
            write(&mut draft)?;
            Ok(draft.into_inner().map_err(io::Error::from)?.commit()?)
        }
    });
    written.map_err(|error| within(path.display(), error))
}

/// Refuses what [`replace`] would refuse, so that no work is done in vain.
pub fn check_output(path: &Path) -> Result<(), Complaint> {
    let checked = Destination::of(path).and_then(|destination| match destination {
        Destination::File(file) => draft_for(&file).map(drop),
        _ => Ok(()),
    });
    checked.map_err(|error| within(path.display(), error))
}

/// An empty file that takes the place of `path` when it is committed, and is deleted otherwise.
fn draft_for(path: &Path) -> Result<AtomicWriteFile, Complaint> {
    // Replacing a file needs only the folder's permission, so ask for the file's own.
    if let Ok(existing) = path.metadata() {
        if existing.permissions().readonly() {
            return Err(refusal("it is read-only"));
        }
        File::options().write(true).open(path)?;
    }
    Ok(AtomicWriteFile::open(path)?)
}
