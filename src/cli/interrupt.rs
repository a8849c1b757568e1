//! Makes Ctrl-C and its kin set a flag instead of killing us, so that we can clean up.

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag::register;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, OnceLock};
use std::time::Duration;
use std::{io, thread};

/// How long a signal may go unnoticed while a call blocks.
const LONGEST_WAIT: Duration = Duration::from_millis(50);

/// The flag, once signals are caught.
static INTERRUPTED: OnceLock<Arc<AtomicBool>> = OnceLock::new();

/// From now on, long work must look at [`was_interrupted`], and a call that may block for ever
/// must go through [`unless_interrupted`].
pub fn catch_interrupts() -> io::Result<()> {
    let flag = Arc::new(AtomicBool::new(false));
    if INTERRUPTED.set(flag.clone()).is_err() {
        return Ok(());
    }
    register(SIGINT, flag.clone())?;
    register(SIGTERM, flag.clone())?;
    #[cfg(unix)]
    register(signal_hook::consts::SIGQUIT, flag.clone())?;
    #[cfg(unix)]
    if !ignores_hang_up() {
        register(signal_hook::consts::SIGHUP, flag)?;
    }
    Ok(())
}

/// Whether a signal has asked us to stop.
pub fn was_interrupted() -> bool {
    INTERRUPTED.get().is_some_and(|flag| flag.load(Relaxed))
}

/// An error, if a signal has asked us to stop.
pub fn give_up_if_interrupted() -> io::Result<()> {
    if was_interrupted() {
        return Err(io::Error::other("interrupted"));
    }
    Ok(())
}

/// Makes a `call` that may block for ever, such as a write to a pipe that nobody reads.
///
/// The system resumes such a call after a signal that is caught. So it is made on a thread of its
/// own, which a signal leaves behind while the error unwinds the work and cleans up.
pub fn unless_interrupted<T: Send + 'static>(
    call: impl FnOnce() -> io::Result<T> + Send + 'static,
) -> io::Result<T> {
    if INTERRUPTED.get().is_none() {
        return call();
    }
    let (sender, receiver) = mpsc::channel();
    give_up_if_interrupted()?;
    thread::Builder::new().spawn(move || sender.send(call()))?;
    loop {
        match receiver.recv_timeout(LONGEST_WAIT) {
            Err(RecvTimeoutError::Timeout) => give_up_if_interrupted()?,
            answer => return answer.map_err(io::Error::other)?,
        }
    }
}

/// Whether we were started as `nohup` starts a program. Safe code cannot ask the system, but a
/// child inherits an ignored signal, so we see whether a shell survives its own hang-up.
#[cfg(unix)]
fn ignores_hang_up() -> bool {
    let shell = std::process::Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).output();
    shell.is_ok_and(|shell| shell.status.success())
}
