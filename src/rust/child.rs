//! Runs a process within limits, and leaves nothing of it behind.

use crate::error::{refusal, Error};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};
use tempfile::TempDir;

const POLL: Duration = Duration::from_millis(2);

/// How much of a process's standard error is kept, in bytes.
const LONGEST_DIAGNOSTICS: u64 = 64 << 10;

#[derive(Clone, Copy)]
pub struct Limits<'a> {
    pub time: Duration,
    /// Bytes, on either output.
    pub output: u64,
    pub cancelled: &'a dyn Fn() -> bool,
}

pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

pub struct Ran {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    pub stderr: String,
}

pub fn interrupted() -> Error {
    refusal("interrupted")
}

/// A folder that is deleted when dropped.
pub fn scratch() -> Result<TempDir, Error> {
    let folder = std::path::absolute(std::env::temp_dir())?;
    TempDir::with_prefix_in("flipquine-", folder)
        .map_err(|error| refusal(format!("cannot make a scratch folder: {error}")))
}

/// Runs `command`. Its output and temporary files go into `scratch`.
///
/// Files rather than pipes take the output, so that no descendant can keep us waiting.
pub fn run(command: &mut Command, scratch: &Path, limits: Limits) -> Result<Ran, Error> {
    let paths = [scratch.join("stdout"), scratch.join("stderr")];
    let files = [File::create(&paths[0])?, File::create(&paths[1])?];
    command.stdout(files[0].try_clone()?).stderr(files[1].try_clone()?);
    let mut family = Family::spawn(command.env("TMPDIR", scratch))?;
    let started = Instant::now();
    let ending = loop {
        if (limits.cancelled)() {
            return Err(interrupted());
        } else if files[0].metadata()?.len().max(files[1].metadata()?.len()) > limits.output {
            break Ending::Flooded;
        } else if let Some(status) = family.0.try_wait()? {
            break Ending::Exited(status);
        } else if started.elapsed() > limits.time {
            break Ending::TimedOut;
        }
        std::thread::sleep(POLL);
    };
    drop(family);
    let stderr = String::from_utf8_lossy(&head(&paths[1], LONGEST_DIAGNOSTICS)?).into_owned();
    Ok(Ran { ending, stdout: head(&paths[0], limits.output)?, stderr })
}

fn head(path: &Path, length: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(length).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A process and, on Unix, everything that it starts. Dropping it kills them all.
struct Family(Child);

impl Family {
    fn spawn(command: &mut Command) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        command.spawn().map(Family)
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        // These fail only if there is nothing left to kill.
        #[cfg(unix)]
        {
            use rustix::process::{kill_process_group, Pid, Signal};
            let _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
        }
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
