//! `flipquine selftest`

mod report;

use crate::cli::complaint::{refusal, within, Complaint};
use crate::cli::input::{name_of, read_pages};
use crate::cli::options::{number_within, page_range, LONGEST_TIMEOUT};
use crate::cli::output::{bar, print, say};
use crate::document::Document;
use crate::files::interrupt::{catch_interrupts, was_interrupted};
use crate::files::stream::interruptible;
use crate::rust::rustc::RustcError;
use crate::text::printable;
use crate::verify::{SelfTestError, DEFAULT_TIMEOUT};
use crate::{Failure, SelfTest, Verdict};
use indicatif::ProgressBar;
use report::Report;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::OnceLock;
use std::time::Duration;

/// The shell's exit code for a broken pipe. An unfinished test must not exit 0.
const CLOSED_PIPE: u8 = 141;

/// Have rustc compile every page of a reel, or a single program
#[derive(clap::Args)]
#[command(
    after_help = "Without --run, nothing from the file is executed. With it, each page of a reel must print
the reel, a single page a reel that holds it, a game a game's page, and any other program itself.

Examples:
  flipquine selftest out
  flipquine out --quick --run
  flipquine out --pages 40-60 --keep-going -- --edition 2024
  flipquine pages/042.rs --run"
)]
pub struct Selftest {
    /// The reel or program, or - for standard input
    file: PathBuf,
    /// Also run each page, and check what it prints. Only for files you trust
    #[arg(long)]
    run: bool,
    /// Compile only one page for each distinct sequence of tokens
    #[arg(long)]
    quick: bool,
    /// Report every page that fails, instead of stopping at the first
    #[arg(long)]
    keep_going: bool,
    /// Test only this page, or these
    #[arg(long, value_name = "N|N-M", value_parser = page_range)]
    pages: Option<RangeInclusive<usize>>,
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
    /// Arguments for rustc
    #[arg(last = true, value_name = "RUSTC-ARGUMENTS")]
    rustc_arguments: Vec<String>,
}

impl Selftest {
    pub fn run(self) -> Result<ExitCode, Complaint> {
        let name = name_of(&self.file);
        let document = match read_pages(&self.file, Document::read) {
            Err(damage) if damage.is_no => {
                return conclude(format!("FAILED: {damage}"), ExitCode::FAILURE)
            }
            read => read?,
        };
        let test = SelfTest {
            run: self.run,
            quick: self.quick,
            keep_going: self.keep_going && matches!(document, Document::Reel(_)),
            pages: self.pages,
            jobs: self.jobs,
            rustc: self.rustc,
            rustc_arguments: self.rustc_arguments,
            timeout: Duration::from_secs_f64(self.timeout),
        };
        let tested =
            test.indices(document.pages().len()).map_err(|error| within(&name, refusal(error)))?;
        let report = Report { name: &name, document: &document, test: &test, tested };

        let Some(verdict) = watch(&report, self.quiet)? else {
            return Ok(ExitCode::from(CLOSED_PIPE));
        };
        let Some(failure) = &verdict.failure else {
            return conclude(report.success(&verdict), ExitCode::SUCCESS);
        };
        // A file that is one program needs no copy.
        let saved = matches!(document, Document::Reel(_))
            .then(|| save_culprit(document.pages()[failure.page - 1]));
        conclude(report.failure(&verdict, failure, saved), ExitCode::FAILURE)
    }
}

/// Runs the test, and shows each page's result. There is no verdict if the reader left too early.
fn watch(report: &Report, is_quiet: bool) -> Result<Option<Verdict>, Complaint> {
    let Report { name, document, test, tested } = report;
    catch_interrupts()?;
    // With nowhere to write the result, there is no point in going on.
    let write_error: OnceLock<io::Error> = OnceLock::new();
    let cancelled = || was_interrupted() || write_error.get().is_some();
    let bar = if is_quiet { ProgressBar::hidden() } else { bar(tested.len(), "pages") };
    let write_line = |line: String| {
        let text = printable(&line) + "\n";
        if let Err(error) = bar.suspend(|| interruptible(io::stdout()).write_all(text.as_bytes())) {
            write_error.get_or_init(|| error);
        }
    };
    let show_result = |line: Option<usize>, failure: Option<&Failure>| {
        if let Some(line) = line.filter(|_| !is_quiet) {
            write_line(format!("Line {line}"));
        }
        if let Some(failure) = failure {
            if !failure.diagnostics.is_empty() {
                bar.suspend(|| say(failure.diagnostics.trim_end()));
            }
            if test.keep_going {
                write_line(report.failed_page(failure));
            }
        }
        bar.inc(1);
    };
    match (test.check_and_report(document, name, &cancelled, show_result), write_error.into_inner())
    {
        (_, Some(error)) if error.kind() != ErrorKind::BrokenPipe => {
            Err(within("standard output", error))
        }
        (Ok(verdict), _) => Ok(Some(verdict)),
        (Err(_), Some(_)) => Ok(None),
        (Err(SelfTestError::NoCompiler(error)), None) => Err(error.into()),
        (Err(error), None) => Err(within(name, refusal(error))),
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
                // Delete a partly written page: it would fail for a different reason.
                file?.write_all(page.as_bytes()).inspect_err(|_| _ = fs::remove_file(&name))?;
                return Ok(name);
            }
        }
    }
}
