//! Makes Ctrl-C and its kin set a flag instead of killing us, so that we can clean up.

use signal_hook::{consts, flag};
use std::io;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

/// The flag, once signals are caught.
static INTERRUPTED: OnceLock<Arc<AtomicBool>> = OnceLock::new();

/// Keeps signals from ending the process. Long work must then look at [`was_interrupted`].
pub fn catch_interrupts() -> io::Result<()> {
    let interrupted = Arc::new(AtomicBool::new(false));
    if INTERRUPTED.set(interrupted.clone()).is_err() {
        return Ok(());
    }
    // SIGINT, SIGTERM and, on Unix, SIGQUIT.
    for &signal in consts::TERM_SIGNALS {
        flag::register(signal, interrupted.clone())?;
    }
    #[cfg(unix)]
    if !ignores_hang_up() {
        flag::register(consts::SIGHUP, interrupted)?;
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

/// Whether hang-ups are ignored, as under `nohup`. A child shell inherits that, so we see whether
/// one survives a hang-up.
///
/// Asking the system directly would need `unsafe`.
#[cfg(unix)]
fn ignores_hang_up() -> bool {
    let shell = std::process::Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).output();
    shell.is_ok_and(|shell| shell.status.success())
}
