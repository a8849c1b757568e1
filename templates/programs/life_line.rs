//! Life on the terminal. The compactor makes it one expression.

use crate::templates::art::life::{evolve, render, Colony, TICK, TITLE};
use crate::templates::page::size::Size;

const CTRL_C: u8 = 3;

pub struct LifeLine {
    /// Generation 0.
    pub pattern: Colony,
    /// The columns and rows of cells that are shown.
    pub display: Size,
}

pub fn life_line(blanks: LifeLine) {
    let settings = stty(&["-g"]);
    stty(&["-icanon", "-echo", "-isig"]);
    // Switch to the spare screen and hide the cursor; afterwards, undo both.
    print!("\x1b[?1049h\x1b[?25l");
    let quit = std::thread::spawn(wait_for_quit);
    let mut live = blanks.pattern;
    while !quit.is_finished() {
        print!("\x1b[H{TITLE}\n{}", render(&live, blanks.display));
        std::thread::sleep(std::time::Duration::from_millis(TICK));
        live = evolve(&live);
    }
    print!("\x1b[?25h\x1b[?1049l");
    stty(&[settings.trim()]);
}

/// Waits for `q` or Ctrl-C. With `-isig`, Ctrl-C arrives as a key, so the terminal still gets restored.
#[allow(clippy::unbuffered_bytes)]
fn wait_for_quit() -> bool {
    let mut keys = std::io::Read::bytes(std::io::stdin());
    keys.any(|key| key.map_or(true, |key| key == b'q' || key == CTRL_C))
}

fn stty(arguments: &[&str]) -> String {
    std::process::Command::new("stty")
        .args(arguments)
        .stdin(std::process::Stdio::inherit())
        .output()
        .map_or(String::new(), |reply| String::from_utf8_lossy(&reply.stdout).into())
}
