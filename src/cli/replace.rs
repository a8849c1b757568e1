//! Writes where `-o` points, as the shell's `>` would, but a file whole or not at all.

use super::complaint::{refusal, within, Complaint};
use super::interrupt::{catch_interrupts, unless_interrupted};
use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{self, Path, PathBuf};
use std::sync::{Arc, Mutex};
use tempfile::NamedTempFile;

/// How many symbolic links in a row are followed. The figure is Linux's.
const MOST_LINKS: usize = 40;

/// The most bytes that are copied for one write to a stream.
const LONGEST_WRITE: usize = 1 << 18;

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
        Destination::Descriptor(_) | Destination::Stream => {
            // Opening a named pipe waits for a reader.
            let path = path.to_owned();
            write_stream(unless_interrupted(|| File::options().append(true).open(path))?, write)
        }
        Destination::File(file) => replace_file(&file, write),
    });
    written.map_err(|error| within(path.display(), error))
}

/// Refuses what [`replace`] would refuse, before the work whose result `-o` is to take.
pub fn check_output(path: Option<&Path>) -> Result<(), Complaint> {
    let Some(path) = path.filter(|path| *path != Path::new("-")) else { return Ok(()) };
    let checked = destination_of(path).and_then(|destination| match destination {
        Destination::File(file) => draft_for(&file).map(drop),
        Destination::Descriptor(_) | Destination::Stream => Ok(()),
    });
    checked.map_err(|error| within(path.display(), error))
}

fn destination_of(path: &Path) -> Result<Destination, Complaint> {
    let mut path = path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let folder = path.parent().unwrap_or(&path);
        if !folder.is_dir() {
            return Err(refusal("its folder does not exist"));
        }
        if path.is_dir() || path.to_string_lossy().ends_with(path::is_separator) {
            return Err(refusal("it names a folder, not a file"));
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
    stream: impl Write + Send + 'static,
    write: impl FnOnce(&mut dyn Write) -> Result<(), Complaint>,
) -> Result<(), Complaint> {
    let mut buffered = BufWriter::new(Pipe(Arc::new(Mutex::new(stream))));
    write(&mut buffered)?;
    Ok(buffered.flush()?)
}

/// A stream that drops what nobody is left to read, and cannot hold us up after a signal.
struct Pipe<W>(Arc<Mutex<W>>);

impl<W: Write + Send + 'static> Write for Pipe<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let length = bytes.len().min(LONGEST_WRITE);
        let (stream, piece) = (self.0.clone(), bytes[..length].to_vec());
        let written = unless_interrupted(move || {
            let mut stream = stream.lock().expect("no write panics");
            stream.write_all(&piece)?;
            // Whatever stayed in a buffer would block us again as we exit.
            stream.flush()
        });
        match written {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error),
            _ => Ok(length),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Writes a draft, and gives it the name `path` once it is complete.
fn replace_file(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<(), Complaint>,
) -> Result<(), Complaint> {
    catch_interrupts()?;
    let draft = draft_for(path)?;
    let mut buffered = BufWriter::new(draft.as_file());
    write(&mut buffered)?;
    buffered.into_inner().map_err(io::Error::from)?;
    draft.persist(path).map_err(io::Error::from)?;
    Ok(())
}

/// An empty file beside `path`, fit to take its place. It is deleted when dropped.
pub fn draft_for(path: &Path) -> Result<NamedTempFile, Complaint> {
    let existing = fs::metadata(path).ok();
    if let Some(existing) = &existing {
        if existing.permissions().readonly() {
            return Err(refusal("it is read-only"));
        }
        // Renaming asks only the folder's permission, so ask the file's.
        File::options().write(true).open(path)?;
    }
    let folder = path.parent().unwrap_or(path);
    let draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Some(existing) = &existing {
        inherit(draft.as_file(), existing)?;
    }
    Ok(draft)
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
