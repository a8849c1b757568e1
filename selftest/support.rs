//! A scratch folder to run the product in.

use assert_cmd::Command;
use flipquine::Reel;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs, process};
use tempfile::TempDir;

pub const FLIPQUINE: &str = env!("CARGO_BIN_EXE_flipquine");
pub const REPOSITORY: &str = env!("CARGO_MANIFEST_DIR");

/// The mark that flipquine puts around an argument in the commands that it prints.
pub const QUOTE: char = if cfg!(windows) { '"' } else { '\'' };

/// What the bare command prints.
pub static DEFAULT_REEL: LazyLock<String> = LazyLock::new(|| Folder::new().run("").succeeds());

/// A page of the default reel, counted from 1.
pub fn default_page(number: usize) -> String {
    DEFAULT_REEL.parse::<Reel>().unwrap().pages().nth(number - 1).unwrap().to_owned()
}

/// A reel of three pages, for tests that compile every one.
pub static SHORT_REEL: LazyLock<String> = LazyLock::new(|| {
    flipquine::generate("AB\n.B\n.C\nDC\n\n..\n..\nA.\n..\n", 0).unwrap().as_str().to_owned()
});

pub struct Folder(TempDir);

/// How a process ended.
#[derive(Debug)]
pub struct Ended {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Folder {
    /// An empty folder, with another beside it that serves as the temporary folder.
    pub fn new() -> Self {
        let root = tempfile::tempdir().unwrap();
        ["work", "tmp"].iter().for_each(|name| fs::create_dir(root.path().join(name)).unwrap());
        Folder(root)
    }

    pub fn with(name: &str, contents: impl AsRef<[u8]>) -> Self {
        let folder = Folder::new();
        folder.write(name, contents);
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join("work").join(name)
    }

    pub fn temporary(&self) -> PathBuf {
        self.0.path().join("tmp")
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// `program`, set to run in here with its own temporary folder. The arguments are split at spaces.
    pub fn process(&self, program: impl AsRef<Path>, arguments: &str) -> process::Command {
        let mut process = process::Command::new(program.as_ref());
        process.args(arguments.split_whitespace()).current_dir(self.path(""));
        process.env(if cfg!(windows) { "TMP" } else { "TMPDIR" }, self.temporary());
        process
    }

    /// A [`process`](Self::process) that can be given input, and run with [`finish`].
    pub fn command(&self, program: impl AsRef<Path>, arguments: &str) -> Command {
        Command::from_std(self.process(program, arguments))
    }

    /// Runs a `line` in sh.
    #[cfg(unix)]
    pub fn run_in_shell(&self, line: &str) -> Ended {
        finish(self.command("sh", "-c").arg(line))
    }

    /// Runs a `line` in cmd.
    #[cfg(windows)]
    pub fn run_in_shell(&self, line: &str) -> Ended {
        let mut cmd = self.process("cmd", "/s /c");
        std::os::windows::process::CommandExt::raw_arg(&mut cmd, format!("\"{line}\""));
        finish(&mut Command::from_std(cmd))
    }

    /// Runs flipquine.
    pub fn run(&self, arguments: &str) -> Ended {
        finish(&mut self.command(FLIPQUINE, arguments))
    }

    /// Runs flipquine with something on its standard input.
    pub fn pipe(&self, input: &str, arguments: &str) -> Ended {
        finish(self.command(FLIPQUINE, arguments).write_stdin(input))
    }

    /// Compiles `source`, which rustc must do without a word, and gives the program's path.
    #[track_caller]
    pub fn compile(&self, source: &str, options: &str) -> PathBuf {
        self.write("program.rs", source);
        let ended = finish(&mut self.command("rustc", &format!("program.rs {options}")));
        assert_eq!(
            (ended.code, &*ended.stdout, &*ended.stderr),
            (Some(0), "", ""),
            "rustc {options}"
        );
        fs::remove_file(self.path("program.rs")).unwrap();
        self.path("program").with_extension(env::consts::EXE_EXTENSION)
    }

    /// Runs a compiled program.
    pub fn execute(&self, program: &Path, arguments: &str) -> Ended {
        finish(&mut self.command(program, arguments))
    }

    /// Makes a reel, and checks that a page of it prints it.
    #[track_caller]
    pub fn reproducing_reel(&self, arguments: &str) -> Reel {
        let text = self.run(arguments).succeeds();
        let verdict = self.pipe(&text, "selftest - --quick --run").succeeds();
        assert!(verdict.contains("The page that was run printed"), "{verdict}");
        assert!(text.lines().all(|line| line == line.trim_end()
            && line.bytes().all(|byte| (b' '..=b'~').contains(&byte))));
        text.parse().unwrap()
    }
}

pub fn finish(command: &mut Command) -> Ended {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ended { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

impl Ended {
    /// Its standard output, given that it succeeded.
    #[track_caller]
    pub fn succeeds(self) -> String {
        assert_eq!(
            self.code,
            Some(0),
            "{}{}",
            self.stdout.lines().last().unwrap_or(""),
            self.stderr
        );
        self.stdout
    }

    /// Checks the exit code, and that standard error holds `words`.
    #[track_caller]
    pub fn says(self, code: i32, words: &str) -> Self {
        assert!(!words.is_empty(), "any message holds no words");
        assert!(
            self.code == Some(code) && self.stderr.contains(words),
            "{:?}: {}",
            self.code,
            self.stderr
        );
        self
    }

    /// Its standard output, given that it succeeded and had nothing to say.
    #[track_caller]
    pub fn succeeds_silently(self) -> String {
        assert_eq!(self.stderr, "");
        self.succeeds()
    }

    /// Checks that a self-test failed, with `words` in its verdict.
    #[track_caller]
    pub fn fails_with(self, words: &str) -> Self {
        let verdict = self.stdout.lines().last().unwrap_or("");
        assert!(
            self.code == Some(1) && verdict.starts_with("FAILED") && verdict.contains(words),
            "{self:?}"
        );
        self
    }
}

/// The file of a built-in puzzle.
pub fn classic(name: &str) -> String {
    fs::read_to_string(format!("{REPOSITORY}/src/puzzle/classics/{name}.txt")).unwrap()
}

/// The names in `folder`, in order.
pub fn names_in(folder: PathBuf) -> Vec<String> {
    let entries = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap());
    std::collections::BTreeSet::from_iter(entries).into_iter().collect()
}

/// `text` with `#` for everything but spaces and line breaks.
pub fn ink_of(text: &str) -> String {
    text.replace(|c| c != ' ' && c != '\n', "#")
}

/// The ink of a page, from below its top margin to its last drawn line.
pub fn picture_of(page: &str) -> String {
    let (above_caption, _) = page.strip_prefix("\n\n\n\n").unwrap().rsplit_once("\n\n// ").unwrap();
    ink_of(above_caption.trim_end()) + "\n"
}

/// Whether `tool` is installed. A missing one skips the test, except in CI.
#[cfg(unix)]
pub fn has(tool: &str) -> bool {
    use std::io::Write;

    let is_there = which::which(tool).is_ok();
    assert!(is_there || env::var_os("CI").is_none(), "CI must have {tool}");
    if !is_there {
        // Not `eprintln!`, which the test harness would hide.
        let _ = writeln!(std::io::stderr(), "skipped: {tool} is not installed");
    }
    is_there
}
