//! Writes to pipes and terminals, which may keep us waiting for ever, in a way that a signal ends.
//!
//! The system resumes a blocked `write` or `open` after a signal that is caught, so neither may block.

use std::io::{self, BufWriter, ErrorKind, Write};
pub use system::{interruptible, open_stream, Stream};

/// Has `write` write to `stream`. A reader that has left, as `head` does, is no error.
pub fn write_stream<E: From<io::Error>>(
    stream: impl Stream,
    write: impl FnOnce(&mut dyn Write) -> Result<(), E>,
) -> Result<(), E> {
    let mut stream = interruptible(stream);
    let mut buffered = BufWriter::new(MaybeUnread(&mut stream));
    write(&mut buffered)?;
    Ok(buffered.flush()?)
}

/// A writer that discards its output once the reader has closed the pipe.
struct MaybeUnread<'a>(&'a mut dyn Write);

impl Write for MaybeUnread<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self.0.write(bytes) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(bytes.len()),
            written => written,
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

#[cfg(unix)]
mod system {
    use crate::files::interrupt::give_up_if_interrupted;
    use rustix::event::{poll, PollFd, PollFlags, Timespec};
    use rustix::fs::{fcntl_setfl, open, Mode, OFlags};
    use rustix::io::Errno;
    use std::io::{self, Write};
    pub use std::os::fd::AsFd as Stream;
    use std::os::unix::fs::FileTypeExt;
    use std::path::Path;

    /// How long a signal may go unnoticed.
    const LONGEST_WAIT: Timespec = Timespec { tv_sec: 0, tv_nsec: 50_000_000 };

    /// `stream` without a buffer. After a signal, writing to it fails.
    pub fn interruptible(stream: impl Stream) -> impl Write {
        Polled(stream)
    }

    struct Polled<S>(S);

    impl<S: Stream> Write for Polled<S> {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            loop {
                give_up_if_interrupted()?;
                // Wait for room first: a signal does end a write once it has sent some bytes.
                if poll(&mut [PollFd::new(&self.0, PollFlags::OUT)], Some(&LONGEST_WAIT))? > 0 {
                    return Ok(rustix::io::write(&self.0, bytes)?);
                }
            }
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    /// Opens a device or a pipe to append to. A named pipe opens once it has a reader.
    pub fn open_stream(path: &Path) -> io::Result<impl Stream> {
        loop {
            give_up_if_interrupted()?;
            match open(path, OFlags::WRONLY | OFlags::NONBLOCK | OFlags::CLOEXEC, Mode::empty()) {
                Err(Errno::NXIO) if path.metadata()?.file_type().is_fifo() => {
                    _ = poll(&mut [], Some(&LONGEST_WAIT));
                }
                opened => {
                    let stream = opened?;
                    fcntl_setfl(&stream, OFlags::APPEND)?;
                    return Ok(stream);
                }
            }
        }
    }
}

/// On Windows, Ctrl-C ends the reader too, so a plain write never waits for ever.
#[cfg(not(unix))]
mod system {
    pub use std::convert::identity as interruptible;
    pub use std::io::Write as Stream;

    /// Opens a device or a pipe.
    pub fn open_stream(path: &std::path::Path) -> std::io::Result<impl Stream> {
        std::fs::File::options().write(true).open(path)
    }
}
