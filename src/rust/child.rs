//! Runs a process within limits, and leaves nothing of it behind.

use std::fs::File;
use std::io::{self, Read};
use std::path::{self, Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};
use tempfile::TempDir;

/// The environment variable that names the folder for temporary files.
const TEMPORARY_VARIABLE: &str = if cfg!(windows) { "TMP" } else { "TMPDIR" };

/// How often a running process is looked at.
const POLL: Duration = Duration::from_millis(2);

/// How much of a process's standard error is kept, in bytes.
const LONGEST_DIAGNOSTICS: u64 = 64 << 10;

/// When a process is stopped.
#[derive(Clone, Copy)]
pub struct Limits<'a> {
    /// How long it may run.
    pub time: Duration,
    /// How many bytes it may write to either output.
    pub output: u64,
    /// Whether its result is no longer wanted.
    pub cancelled: &'a dyn Fn() -> bool,
}

/// How a process came to an end.
pub enum Ending {
    /// It ended by itself, or by someone else's signal.
    Exited(ExitStatus),
    /// It passed the limit on time.
    TimedOut,
    /// It passed the limit on output.
    Flooded,
}

/// What a process did.
pub struct Ran {
    /// How it ended.
    pub ending: Ending,
    /// Its standard output, up to the limit.
    pub stdout: Vec<u8>,
    /// The start of its standard error.
    pub stderr: String,
}

/// Why a process could not be run to its end. None of these is the process's fault.
#[derive(Debug, thiserror::Error)]
pub enum RunError {
    #[error(
        "cannot make a scratch folder: {0}; set {TEMPORARY_VARIABLE} to a folder that can be written"
    )]
    NoScratchFolder(io::Error),
    #[error("cannot use the scratch folder: {0}")]
    Scratch(#[from] io::Error),
    #[error("cannot start {}: {cause}", program.display())]
    CannotStart { program: PathBuf, cause: io::Error },
    #[error(
        "the temporary folder {} does not allow programs to run; \
         set {TEMPORARY_VARIABLE} to one that does",
        temporary_folder().display()
    )]
    RunningForbidden,
    #[error("interrupted")]
    Cancelled,
}

/// Where temporary files go. As in other programs, an empty variable counts as none.
pub fn temporary_folder() -> PathBuf {
    let folder = env::temp_dir();
    if folder.as_os_str().is_empty() {
        return "/tmp".into();
    }
    folder
}

/// A new temporary folder with an absolute path, which is deleted when dropped.
pub fn scratch() -> Result<TempDir, RunError> {
    path::absolute(temporary_folder())
        .and_then(|parent| TempDir::with_prefix_in("flipquine-", parent))
        .map_err(RunError::NoScratchFolder)
}

/// Runs `command`. Its output and temporary files go into `scratch`.
///
/// Files rather than pipes take the output, so that no descendant can keep us waiting.
pub fn run(command: &mut Command, scratch: &Path, limits: Limits) -> Result<Ran, RunError> {
    let (stdout_path, stderr_path) = (scratch.join("stdout"), scratch.join("stderr"));
    let (stdout, stderr) = (File::create(&stdout_path)?, File::create(&stderr_path)?);
    command
        .stdout(stdout.try_clone()?)
        .stderr(stderr.try_clone()?)
        .env(TEMPORARY_VARIABLE, scratch);
    let mut group = ProcessGroup::spawn(command)
        .map_err(|cause| RunError::CannotStart { program: command.get_program().into(), cause })?;
    let started = Instant::now();
    let ending = loop {
        let status = group.leader.try_wait()?;
        if (limits.cancelled)() {
            return Err(RunError::Cancelled);
        } else if stdout.metadata()?.len().max(stderr.metadata()?.len()) > limits.output {
            break Ending::Flooded;
        } else if let Some(status) = status {
            break Ending::Exited(status);
        } else if started.elapsed() > limits.time {
            break Ending::TimedOut;
        }
        thread::sleep(POLL);
    };
    drop(group);
    let stderr = String::from_utf8_lossy(&head(&stderr_path, LONGEST_DIAGNOSTICS)?).into_owned();
    Ok(Ran { ending, stdout: head(&stdout_path, limits.output)?, stderr })
}

/// What `command` does without input, if it can be run at all.
pub fn ask(command: &mut Command, limits: Limits) -> Option<Ran> {
    run(command.stdin(Stdio::null()), scratch().ok()?.path(), limits).ok()
}

fn head(path: &Path, length: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(length).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A process and, on Unix, everything that it starts. Dropping it kills them all.
struct ProcessGroup {
    leader: Child,
}

impl ProcessGroup {
    fn spawn(command: &mut Command) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        Ok(ProcessGroup { leader: command.spawn()? })
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        // These fail only if there is nothing left to kill.
        #[cfg(unix)]
        {
            use rustix::process::{kill_process_group, Pid, Signal};
            let _ = kill_process_group(Pid::from_child(&self.leader), Signal::KILL);
        }
        let _ = self.leader.kill();
        let _ = self.leader.wait();
    }
}
