//! `flipquine selftest`

use super::complaint::Complaint;
use super::input::{decode, name_of, read_bytes};
use super::options::number_within;
use super::output::{bar, print, say};
use super::screen::catch_interrupts;
use crate::reel::LARGEST_REEL;
use crate::selftest::watch;
use crate::text::{count, printable};
use crate::{Reel, SelfTest};
use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

/// The exit code of a shell command whose reader left. An unfinished test must not exit 0.
const CLOSED_PIPE: u8 = 141;

/// Compile every page of a reel with rustc, and stop at the first failure
#[derive(clap::Args)]
#[command(after_help = "Without --run, nothing from the file is executed.

Examples:
  flipquine selftest out
  flipquine out --quick --run")]
pub struct Selftest {
    /// The reel, or - for standard input
    file: PathBuf,
    /// Also run each page, and compare what it prints with the file. Only for reels you trust
    #[arg(long)]
    run: bool,
    /// Compile only one page for each distinct sequence of tokens
    #[arg(long)]
    quick: bool,
    /// How many pages to test at once [default: one for each core]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// The compiler [default: $RUSTC, or else rustc on the path]
    #[arg(long, value_name = "PATH")]
    rustc: Option<PathBuf>,
    /// The time limit for each compilation and each run
    #[arg(long, value_name = "SECONDS", default_value_t = SelfTest::default().timeout.as_secs_f64())]
    #[arg(value_parser = number_within(0.001..=1e6))]
    timeout: f64,
}

impl Selftest {
    pub fn run(self) -> Result<ExitCode, Complaint> {
        let name = name_of(&self.file);
        let bytes = read_bytes(&self.file, LARGEST_REEL)?;
        let reel: Reel = match decode(&bytes).and_then(|text| Ok(text.parse()?)) {
            Ok(reel) => reel,
            Err(damage) => return conclude(format!("FAILED: {name}: {damage}"), ExitCode::FAILURE),
        };
        let mut test = SelfTest::default();
        (test.run, test.quick, test.jobs) = (self.run, self.quick, self.jobs);
        (test.rustc, test.timeout) = (self.rustc.clone(), Duration::from_secs_f64(self.timeout));

        let stop = catch_interrupts()?;
        let bar = bar(reel.pages().len(), "pages");
        let mut reader_has_left = false;
        let verdict = watch(&test, &reel, &name, stop, |line| {
            // With nobody reading, there is no point in going on.
            if bar.suspend(|| writeln!(io::stdout(), "Line {line}")).is_err() {
                reader_has_left = true;
                stop.store(true, Relaxed);
            }
            bar.inc(1);
        });
        drop(bar);
        let verdict = match verdict {
            Err(_) if reader_has_left => return Ok(ExitCode::from(CLOSED_PIPE)),
            verdict => verdict?,
        };

        let Some(failure) = verdict.failure else {
            return conclude(self.success(reel.pages().len(), verdict.compiled), ExitCode::SUCCESS);
        };
        if !failure.diagnostics.is_empty() {
            say(failure.diagnostics.trim_end());
        }
        let saved = match save_culprit(reel.pages().nth(failure.page - 1).unwrap_or_default()) {
            Ok(file) => format!("saved as {file}"),
            Err(error) => format!("could not save it as c.rs: {error}"),
        };
        conclude(format!("FAILED: {name}: {failure}; {saved}"), ExitCode::FAILURE)
    }

    fn success(&self, pages: usize, compiled: usize) -> String {
        let mut verdict = format!("OK: {}", count(pages, "page"));
        verdict += &if self.quick { format!(", {compiled} compiled") } else { " compiled".into() };
        if self.run {
            verdict += ", and with --run printed the reel exactly";
        }
        if compiled < pages {
            verdict += "; the others have the same tokens";
        }
        verdict + if self.run { "." } else { ". Nothing was run; --run also checks the output." }
    }
}

fn conclude(verdict: String, code: ExitCode) -> Result<ExitCode, Complaint> {
    print(printable(&verdict) + "\n")?;
    Ok(code)
}

/// Saves `page` as `c.rs`, or as `c-2.rs` and so on if that is taken.
fn save_culprit(page: &str) -> io::Result<String> {
    let mut name = "c.rs".to_owned();
    for number in 2.. {
        match File::create_new(&name) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                name = format!("c-{number}.rs")
            }
            file => return file?.write_all(page.as_bytes()).map(|()| name),
        }
    }
    unreachable!("the numbers never end")
}
