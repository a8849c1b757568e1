//! `flipquine selftest`

use super::complaint::{refusal, within, Complaint};
use super::input::{name_of, read_reel};
use super::interrupt::{catch_interrupts, was_interrupted};
use super::options::number_within;
use super::output::{bar, print, say};
use super::stream::interruptible;
use crate::rust::rustc::RustcError;
use crate::text::{count, printable};
use crate::verify::verdict::{SelfTestError, Symptom};
use crate::verify::DEFAULT_TIMEOUT;
use crate::{Failure, Reel, SelfTest, Verdict};
use indicatif::ProgressBar;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::OnceLock;
use std::time::Duration;

/// The most that `--timeout` takes, in seconds.
pub const LONGEST_TIMEOUT: f64 = 1e6;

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
    /// Print only the verdict, or the failure
    #[arg(long)]
    quiet: bool,
    /// How many pages to test at once [default: one for each core]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// The compiler [default: $RUSTC, or else rustc on the path]
    #[arg(long, value_name = "PATH")]
    rustc: Option<PathBuf>,
    /// The time limit for each compilation and each run
    #[arg(long, value_name = "SECONDS", default_value_t = DEFAULT_TIMEOUT.as_secs_f64())]
    #[arg(value_parser = number_within(0.001..=LONGEST_TIMEOUT))]
    timeout: f64,
}

impl Selftest {
    pub fn run(self) -> Result<ExitCode, Complaint> {
        let name = name_of(&self.file);
        let reel = match read_reel(&self.file) {
            Err(damage) if damage.is_no => {
                return conclude(format!("FAILED: {damage}"), ExitCode::FAILURE)
            }
            read => read?,
        };
        let test = SelfTest {
            run: self.run,
            quick: self.quick,
            jobs: self.jobs,
            rustc: self.rustc.clone(),
            timeout: Duration::from_secs_f64(self.timeout),
        };

        catch_interrupts()?;
        // With nowhere to write the result, there is no point in going on.
        let write_error = OnceLock::new();
        let cancelled = || was_interrupted() || write_error.get().is_some();
        let bar = if self.quiet { ProgressBar::hidden() } else { bar(reel.pages().len(), "pages") };
        let verdict = test.watch(&reel, &name, &cancelled, |line| {
            if self.quiet {
                return;
            }
            let report =
                || interruptible(io::stdout()).write_all(format!("Line {line}\n").as_bytes());
            if let Err(error) = bar.suspend(report) {
                write_error.get_or_init(|| error);
            }
            bar.inc(1);
        });
        drop(bar);
        let verdict = match (verdict, write_error.into_inner()) {
            (_, Some(error)) if error.kind() != ErrorKind::BrokenPipe => {
                return Err(within("standard output", error))
            }
            (Ok(verdict), _) => verdict,
            (Err(_), Some(_)) => return Ok(ExitCode::from(CLOSED_PIPE)),
            (Err(SelfTestError::NoCompiler(error)), None) => return Err(error.into()),
            (Err(error), None) => return Err(within(name, refusal(error))),
        };

        match &verdict.failure {
            None => conclude(self.success(reel.pages().len(), &verdict), ExitCode::SUCCESS),
            Some(failure) => {
                let (failure, compiler) = (report_failure(failure, &reel), &verdict.compiler);
                conclude(format!("FAILED: {name}: {failure} ({compiler})"), ExitCode::FAILURE)
            }
        }
    }

    fn success(&self, pages: usize, verdict: &Verdict) -> String {
        let Verdict { compiled, compiler, .. } = verdict;
        let mut line = format!("OK: {}", count(pages, "page"));
        if self.quick {
            line += &format!(", {compiled}");
        }
        line += &format!(" compiled by {compiler}");
        if self.run {
            line += ", and with --run printed the reel exactly";
        }
        if *compiled < pages {
            line += "; the others have the same tokens";
        }
        line + if self.run { "." } else { ". Nothing was run; --run also checks the output." }
    }
}

impl From<RustcError> for Complaint {
    fn from(error: RustcError) -> Self {
        match error {
            RustcError::NotInstalled => {
                refusal(error).advise("install Rust, or name rustc with --rustc or RUSTC")
            }
            _ => refusal(error),
        }
    }
}

/// Shows the page's diagnostics and saves it. Gives its part of the verdict.
fn report_failure(failure: &Failure, reel: &Reel) -> String {
    if !failure.diagnostics.is_empty() {
        say(failure.diagnostics.trim_end());
    }
    let advice = match failure.symptom {
        Symptom::SlowToCompile(limit) | Symptom::SlowToRun(limit)
            if limit.as_secs_f64() < LONGEST_TIMEOUT =>
        {
            "; a larger --timeout allows more"
        }
        _ => "",
    };
    match save_culprit(reel.pages().nth(failure.page - 1).unwrap_or_default()) {
        Ok(file) => format!("{failure}{advice}; saved as {file}"),
        Err(error) => format!("{failure}{advice}; could not save it as c.rs: {error}"),
    }
}

fn conclude(verdict: String, code: ExitCode) -> Result<ExitCode, Complaint> {
    print(printable(&verdict) + "\n")?;
    Ok(code)
}

/// Saves `page` as `c.rs`, or as `c-2.rs` and so on if that is taken.
fn save_culprit(page: &str) -> io::Result<String> {
    let (mut name, mut number) = ("c.rs".to_owned(), 1);
    loop {
        match File::create_new(&name) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                number += 1;
                name = format!("c-{number}.rs");
            }
            file => {
                // Part of a page would fail for a reason of its own.
                file?.write_all(page.as_bytes()).inspect_err(|_| _ = fs::remove_file(&name))?;
                return Ok(name);
            }
        }
    }
}
