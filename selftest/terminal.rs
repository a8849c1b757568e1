//! A pseudo-terminal whose screen can be read.

use crate::support::{Folder, FLIPQUINE};
use portable_pty::{native_pty_system, Child, CommandBuilder, MasterPty, PtySize};
use std::io::{Read, Write};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// Whether `condition` comes true.
pub fn eventually(mut condition: impl FnMut() -> bool) -> bool {
    let started = Instant::now();
    while !condition() {
        if started.elapsed() > PATIENCE {
            return false;
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    true
}

pub struct Terminal {
    pty: Box<dyn MasterPty + Send>,
    shell: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    seen: Arc<Mutex<Seen>>,
}

/// What the command has sent to the terminal.
struct Seen {
    parser: vt100::Parser,
    bytes: Vec<u8>,
}

fn pty_size((cols, rows): (u16, u16)) -> PtySize {
    PtySize { cols, rows, ..PtySize::default() }
}

fn side(length: u16) -> std::num::NonZeroU16 {
    length.try_into().unwrap()
}

impl Terminal {
    /// Runs a line of shell, then reports its exit code and whether the terminal's modes are back.
    pub fn start(folder: &Folder, size: (u16, u16), line: &str) -> Self {
        let pair = native_pty_system().openpty(pty_size(size)).unwrap();
        let mut command = CommandBuilder::new("sh");
        // When raw mode ends, macOS sets a flag of its own, PENDIN, which is no setting.
        let modes = "$(stty -g | sed s/lflag=20000/lflag=/)";
        let report = format!(r#"[ "$before" = "{modes}" ] && echo "exit $code, restored""#);
        let script = format!("trap : INT; before={modes}; {line}; code=$?; {report}; read _");
        command.args(["-c", &script]);
        command.cwd(folder.path(""));
        command.env("FLIPQUINE", FLIPQUINE);
        command.env("TERM", "xterm");
        command.env("TMPDIR", folder.temporary());
        // The editors must find no one's settings.
        command.env("HOME", folder.path(""));
        ["VISUAL", "EDITOR", "XDG_CONFIG_HOME", "VIMINIT", "NO_COLOR", "COLORTERM"]
            .iter()
            .for_each(|name| command.env_remove(name));
        // The compiler's launcher, if there is one, must still find its toolchains.
        let toolchains = std::env::home_dir().unwrap_or_default().join(".rustup");
        command.env("RUSTUP_HOME", std::env::var_os("RUSTUP_HOME").unwrap_or(toolchains.into()));
        let shell = pair.slave.spawn_command(command).unwrap();

        let parser = vt100::Parser::new(side(size.1), side(size.0), 0);
        let seen = Arc::new(Mutex::new(Seen { parser, bytes: Vec::new() }));
        let (mut output, shared) = (pair.master.try_clone_reader().unwrap(), seen.clone());
        std::thread::spawn(move || {
            let mut buffer = [0; 1 << 16];
            while let Ok(length @ 1..) = output.read(&mut buffer) {
                let Seen { parser, bytes } = &mut *shared.lock().unwrap();
                parser.process(&buffer[..length]);
                bytes.extend(&buffer[..length]);
            }
        });
        Terminal { keyboard: pair.master.take_writer().unwrap(), pty: pair.master, shell, seen }
    }

    pub fn send(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    pub fn resize(&self, size: (u16, u16)) {
        self.seen.lock().unwrap().parser.screen_mut().set_size(side(size.1), side(size.0));
        self.pty.resize(pty_size(size)).unwrap();
    }

    /// The rows of the screen, each ending in a line break and not in a space.
    pub fn screen(&self) -> String {
        let seen = self.seen.lock().unwrap();
        seen.parser.screen().rows(0, u16::MAX).map(|row| row.trim_end().to_owned() + "\n").collect()
    }

    /// The colour behind the character at a place, counted from 0.
    pub fn background(&self, column: u16, row: u16) -> vt100::Color {
        self.seen.lock().unwrap().parser.screen().cell(row, column).unwrap().bgcolor()
    }

    #[track_caller]
    pub fn wait_for_backgrounds(&self, places: &[(u16, u16)], expected: &[vt100::Color]) {
        let found = || Vec::from_iter(places.iter().map(|&(x, y)| self.background(x, y)));
        assert!(eventually(|| found() == expected), "{:?} in\n{}", found(), self.screen());
    }

    pub fn everything_sent(&self) -> String {
        String::from_utf8_lossy(&self.seen.lock().unwrap().bytes).into_owned()
    }

    #[track_caller]
    pub fn wait_until(&self, condition: impl Fn(&str) -> bool) {
        assert!(eventually(|| condition(&self.screen())), "the screen shows:\n{}", self.screen());
    }

    #[track_caller]
    pub fn wait_for(&self, text: &str) {
        self.wait_until(|screen| screen.contains(text));
    }

    /// Waits for the command to end with `code`, and checks that it gave the terminal back.
    #[track_caller]
    pub fn wait_for_exit(&self, code: i32) {
        self.wait_for(&format!("exit {code}, restored"));
        let seen = self.seen.lock().unwrap();
        assert!(!seen.parser.screen().alternate_screen() && !seen.parser.screen().hide_cursor());
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.shell.kill();
        let _ = self.shell.wait();
    }
}
