//! Hands the terminal to an editor until it ends, or until a signal asks us to stop.

use crate::files::interrupt::was_interrupted;
use std::io;
use std::process::{Child, Command, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

/// How often the editor is looked at.
const POLL: Duration = Duration::from_millis(20);

/// How long an editor may take to leave, once it is asked to.
const GRACE: Duration = Duration::from_secs(2);

/// Runs `command` on the terminal. The caller must already catch interrupts.
#[cfg(unix)]
pub fn run(command: &mut Command) -> io::Result<ExitStatus> {
    use crossterm::{execute, terminal::LeaveAlternateScreen};
    use rustix::process::{kill_process, Pid, Signal};
    use rustix::termios::{tcgetattr, tcsetattr, OptionalActions};
    use std::os::unix::process::ExitStatusExt;

    // Our own standard input may have been the reel.
    if !io::IsTerminal::is_terminal(&io::stdin()) {
        command.stdin(std::fs::File::options().read(true).write(true).open("/dev/tty")?);
    }
    let modes = tcgetattr(io::stdout())?;
    let status =
        wait(command.spawn()?, |editor| _ = kill_process(Pid::from_child(editor), Signal::TERM))?;
    // An editor that a signal has killed has not given the terminal back.
    if status.signal().is_some() {
        tcsetattr(io::stdout(), OptionalActions::Now, &modes)?;
        execute!(io::stdout(), LeaveAlternateScreen)?;
    }
    Ok(status)
}

/// Runs `command` on the terminal. On Windows, Ctrl-C reaches the editor without our help.
#[cfg(not(unix))]
pub fn run(command: &mut Command) -> io::Result<ExitStatus> {
    wait(command.spawn()?, |_| {})
}

/// Waits for `editor` to end. After a signal it is asked to leave, and killed if it stays.
fn wait(mut editor: Child, ask_to_leave: impl Fn(&Child)) -> io::Result<ExitStatus> {
    let mut asked: Option<Instant> = None;
    loop {
        if let Some(status) = editor.try_wait()? {
            return Ok(status);
        }
        if asked.is_some_and(|asked| asked.elapsed() > GRACE) {
            editor.kill()?;
        } else if asked.is_none() && was_interrupted() {
            ask_to_leave(&editor);
            asked = Some(Instant::now());
        }
        thread::sleep(POLL);
    }
}
