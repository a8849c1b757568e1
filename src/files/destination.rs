//! Finds out what the path after `-o` stands for.

use std::path::{self, Component, Path, PathBuf, Prefix};
use std::{fs, io};

/// How many symbolic links in a row are followed. The figure is Linux's.
const MOST_LINKS: usize = 40;

/// What lies at the end of any symbolic links.
pub enum Destination {
    /// Our own standard output, under a name such as `/dev/stdout`.
    StandardOutput,
    /// Our own standard error, under a name such as `/dev/stderr`.
    StandardError,
    /// A device, a pipe, or another descriptor that the shell opened.
    Stream,
    /// A file, which may not exist yet.
    File(PathBuf),
}

impl Destination {
    /// What `path` stands for. A path that can be none of these is an error.
    ///
    /// Links are followed one at a time. `canonicalize` would fail on a link to a file that is yet
    /// to be made, and would mistake `/dev/stdout` for the file that the shell appends to.
    pub fn of(path: &Path) -> io::Result<Self> {
        let mut path = path::absolute(path)?;
        if is_windows_device(&path) {
            return Ok(Self::Stream);
        }
        for _ in 0..MOST_LINKS {
            let folder = path.parent().unwrap_or(&path);
            if !folder.is_dir() {
                return Err(io::Error::other("its folder does not exist"));
            }
            if path.is_dir() || path.to_string_lossy().ends_with(path::is_separator) {
                return Err(io::Error::other("it names a folder, not a file"));
            }
            let folder = folder.canonicalize()?;
            let is_descriptor = folder == Path::new("/dev/fd")
                || folder.starts_with("/proc") && folder.ends_with("fd");
            match fs::read_link(&path) {
                _ if is_descriptor && path.ends_with("1") => return Ok(Self::StandardOutput),
                _ if is_descriptor && path.ends_with("2") => return Ok(Self::StandardError),
                _ if is_descriptor => return Ok(Self::Stream),
                Ok(target) => path = folder.join(target),
                Err(_) if path.exists() && !path.is_file() => return Ok(Self::Stream),
                Err(_) => return Ok(Self::File(path)),
            }
        }
        Err(io::Error::other("its symbolic links form a loop"))
    }
}

/// Whether an `absolute` path is like `\\.\NUL`, which is what Windows makes of `NUL`.
fn is_windows_device(absolute: &Path) -> bool {
    let Some(Component::Prefix(prefix)) = absolute.components().next() else { return false };
    // `\\.\C:\out` is an ordinary file.
    matches!(prefix.kind(), Prefix::DeviceNS(name) if !name.as_encoded_bytes().ends_with(b":"))
}
