//! Writes where `-o` points, as the shell's `>` would, but a file whole or not at all.

use super::complaint::{refusal, within, Complaint};
use super::interrupt::catch_interrupts;
use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{self, Path, PathBuf};

/// How many symbolic links in a row are followed. The figure is Linux's.
const MOST_LINKS: usize = 40;

/// What a path stands for, at the end of any symbolic links.
enum Destination {
    /// A descriptor that the shell opened, such as `/dev/stdout`, by its number.
    Descriptor(String),
    /// A device or a pipe.
    Stream,
    /// A file, which may not exist yet.
    File(PathBuf),
}

/// Puts what `write` writes at `path`, and names `path` in any error.
pub fn replace(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<(), Complaint>,
) -> Result<(), Complaint> {
    let written = destination_of(path).and_then(|destination| match destination {
        // Our own outputs must go on from where the shell, or an earlier command, left them.
        Destination::Descriptor(number) if number == "1" => write_stream(io::stdout(), write),
        Destination::Descriptor(number) if number == "2" => write_stream(io::stderr(), write),
        Destination::Descriptor(_) => write_stream(File::options().append(true).open(path)?, write),
        Destination::Stream => write_stream(File::create(path)?, write),
        Destination::File(file) => replace_file(&file, write),
    });
    written.map_err(|error| within(path.display(), error))
}

fn destination_of(path: &Path) -> Result<Destination, Complaint> {
    let mut path = path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let folder = path.parent().unwrap_or(&path);
        if !folder.is_dir() {
            return Err(refusal("its folder does not exist"));
        }
        let folder = folder.canonicalize()?;
        if folder == Path::new("/dev/fd") || folder.starts_with("/proc") && folder.ends_with("fd") {
            let number = path.file_name().unwrap_or_default().to_string_lossy();
            return Ok(Destination::Descriptor(number.into()));
        }
        match fs::read_link(&path) {
            Ok(target) => path = folder.join(target),
            Err(_) if path.exists() && !path.is_file() => return Ok(Destination::Stream),
            Err(_) => return Ok(Destination::File(path)),
        }
    }
    Err(refusal("its symbolic links go round in a loop"))
}

/// Has `write` write to `stream`. A reader that has left, as `head` does, is no error.
pub fn write_stream(
    stream: impl Write,
    write: impl FnOnce(&mut dyn Write) -> Result<(), Complaint>,
) -> Result<(), Complaint> {
    let mut buffered = BufWriter::new(Pipe(stream));
    write(&mut buffered)?;
    Ok(buffered.flush()?)
}

/// A stream that drops what nobody is left to read.
struct Pipe<W>(W);

impl<W: Write> Write for Pipe<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self.0.write(bytes) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(bytes.len()),
            written => written,
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        match self.0.flush() {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
            flushed => flushed,
        }
    }
}

/// Writes a draft beside `path`, and gives it that name once it is complete.
fn replace_file(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<(), Complaint>,
) -> Result<(), Complaint> {
    let existing = fs::metadata(path).ok();
    if let Some(existing) = &existing {
        if existing.permissions().readonly() {
            return Err(refusal("it is read-only"));
        }
        // Renaming asks only the folder's permission, so ask the file's.
        File::options().write(true).open(path)?;
    }
    catch_interrupts()?;
    let folder = path.parent().unwrap_or(path);
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Some(existing) = &existing {
        inherit(draft.as_file(), existing)?;
    }
    write_stream(&mut draft, write)?;
    draft.persist(path).map_err(|error| error.error)?;
    Ok(())
}

/// Gives `draft` the permissions of the file that it replaces and, if we may, its owner.
fn inherit(draft: &File, existing: &Metadata) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{fchown, MetadataExt};
        let _ = fchown(draft, None, Some(existing.gid()));
        let _ = fchown(draft, Some(existing.uid()), None);
    }
    draft.set_permissions(existing.permissions())
}
