//! Makes Ctrl-C and its kin set a flag instead of killing us, so that we can clean up.

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag::register;
use std::io;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on, long work must look at [`was_interrupted`].
pub fn catch_interrupts() -> io::Result<()> {
    register(SIGINT, INTERRUPTED.clone())?;
    register(SIGTERM, INTERRUPTED.clone())?;
    #[cfg(unix)]
    if ignores_hang_up() == Some(false) {
        register(signal_hook::consts::SIGHUP, INTERRUPTED.clone())?;
    }
    Ok(())
}

/// Whether a signal has asked us to stop.
pub fn was_interrupted() -> bool {
    INTERRUPTED.load(Relaxed)
}

/// Whether we were started as `nohup` starts a program. Only Linux tells safe code.
#[cfg(unix)]
fn ignores_hang_up() -> Option<bool> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    // Hang-up is signal 1, and so the lowest bit.
    Some(u128::from_str_radix(mask.trim(), 16).ok()? & 1 == 1)
}
