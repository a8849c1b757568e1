//! Writes where `-o` points, as the shell's `>` would, but a file whole or not at all.

use super::destination::Destination;
use super::interrupt::catch_interrupts;
use super::stream::{open_stream, write_stream};
use atomic_write_file::AtomicWriteFile;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

/// Puts what `write` writes at `path`. An error does not name `path`.
pub fn replace<E: From<io::Error>>(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<(), E>,
) -> Result<(), E> {
    match Destination::of(path)? {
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
    }
}

/// Refuses what [`replace`] would refuse, so that no work is done in vain.
pub fn check_output(path: &Path) -> io::Result<()> {
    match Destination::of(path)? {
        Destination::File(file) => draft_for(&file).map(drop),
        _ => Ok(()),
    }
}

/// An empty file that takes the place of `path` when it is committed, and is deleted otherwise.
fn draft_for(path: &Path) -> io::Result<AtomicWriteFile> {
    // Replacing a file needs only the folder's permission, so ask for the file's own.
    if let Ok(existing) = path.metadata() {
        if existing.permissions().readonly() {
            return Err(io::Error::other("it is read-only"));
        }
        File::options().write(true).open(path)?;
    }
    AtomicWriteFile::open(path)
}
