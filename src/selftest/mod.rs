//! Hands every page of a reel to the real compiler.

use crate::error::{refusal, Error};
use crate::reel::Reel;
use crate::rust::child::{self, Ending, Limits};
use crate::rust::lex::lex;
use crate::rust::rustc::{self, Compiled, Job, Rustc};
use std::collections::{BTreeMap, HashSet};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::time::Duration;
use std::{fmt, fs, thread};

/// How far a page's output may outgrow the reel before the page is stopped, in bytes.
const OUTPUT_MARGIN: u64 = 1 << 20;

/// Compiles a reel's pages with rustc and, if asked to, runs them.
///
/// ```
/// use flipquine::{Reel, SelfTest};
///
/// let mut test = SelfTest::default();
/// test.quick = true;
/// test.run = true;
/// let verdict = test.check(&flipquine::generate("moving-day", 0)?)?;
/// assert!(verdict.failure.is_none());
/// assert_eq!(verdict.compiled, 1);
///
/// let broken: Reel = "fn main() { oops }\n// 1/1\n".parse()?;
/// assert_eq!(test.check(&broken)?.failure.unwrap().page, 1);
/// # Ok::<(), flipquine::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SelfTest {
    /// Also run each compiled page, and compare what it prints with the reel.
    /// Without this, nothing from the reel is executed.
    pub run: bool,
    /// Compile only one page for each distinct sequence of tokens.
    pub quick: bool,
    /// How many pages to test at once. The default is one for each core.
    pub jobs: Option<NonZeroUsize>,
    /// The compiler. The default is what `RUSTC` names, or else `rustc` on the path.
    pub rustc: Option<PathBuf>,
    /// The time limit for each compilation and each run. The default is a minute.
    pub timeout: Duration,
}

impl Default for SelfTest {
    fn default() -> Self {
        SelfTest {
            run: false,
            quick: false,
            jobs: None,
            rustc: None,
            timeout: Duration::from_secs(60),
        }
    }
}

/// The result of a self-test that could be carried out.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Verdict {
    /// How many pages were compiled, up to and including any that failed.
    pub compiled: usize,
    /// The lowest page that failed, if any did.
    pub failure: Option<Failure>,
}

/// A page that failed. Its `Display` is one line.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Failure {
    /// Its number, from 1.
    pub page: usize,
    /// Its first line in the reel, from 1.
    pub line: usize,
    /// What rustc or the page wrote to standard error. Line numbers are the reel's.
    pub diagnostics: String,
    fault: Fault,
}

#[derive(Clone, Debug, thiserror::Error)]
enum Fault {
    #[error("does not compile")]
    Rejected,
    #[error("did not compile within {0:?}; --timeout raises the limit")]
    SlowToCompile(Duration),
    #[error("did not finish within {0:?}; --timeout raises the limit")]
    SlowToRun(Duration),
    #[error("fails when run ({0})")]
    Crashed(ExitStatus),
    #[error("prints far more than the reel, and was stopped; the first difference is at line {0}")]
    Flooded(usize),
    #[error("prints something else: the first difference is at line {0}")]
    Differs(usize),
}

impl fmt::Display for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "page {} (line {}) {}", self.page, self.line, self.fault)
    }
}

impl SelfTest {
    /// Tests `reel`, stopping at the first page that fails.
    ///
    /// An error means that the test could not run: rustc or its linker is missing, say.
    pub fn check(&self, reel: &Reel) -> Result<Verdict, Error> {
        watch(self, reel, "reel", &AtomicBool::new(false), |_| {})
    }
}

/// [`SelfTest::check`] for a reel called `name`. Reports each page's first line in order
/// as its result comes in, and gives up soon after `stop` is set.
pub fn watch(
    test: &SelfTest,
    reel: &Reel,
    name: &str,
    stop: &AtomicBool,
    mut report: impl FnMut(usize),
) -> Result<Verdict, Error> {
    let rustc = Rustc::find(test.rustc.clone())?;
    let pages: Vec<&str> = reel.pages().collect();
    let chosen = if test.quick { distinct(&pages) } else { (0..pages.len()).collect() };
    let jobs = test.jobs.or(thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
    let jobs = jobs.min(chosen.len());
    let job = if jobs > 1 { Job::ON_ONE_CORE } else { Job::default() };
    let next = AtomicUsize::new(0);
    // Work on later pages is pointless once this one has failed.
    let lowest_failure = AtomicUsize::new(usize::MAX);
    let (sender, results) = mpsc::channel();

    let work = |sender: mpsc::Sender<_>| {
        while let Some(&index) = chosen.get(next.fetch_add(1, Relaxed)) {
            let cancelled = || stop.load(Relaxed) || index > lowest_failure.load(Relaxed);
            if cancelled() {
                break;
            }
            let trial = Trial { test, rustc: &rustc, job, reel, name, cancelled: &cancelled };
            let result = trial.test_page(index, pages[index]);
            if !matches!(result, Ok(None)) {
                lowest_failure.fetch_min(index, Relaxed);
            }
            sender.send((index, result)).expect("the receiver outlives the workers");
        }
    };
    thread::scope(|scope| {
        for sender in std::iter::repeat_n(sender, jobs) {
            scope.spawn(|| work(sender));
        }
        let mut arrived = BTreeMap::new();
        let mut verdict = Verdict { compiled: 0, failure: None };
        for index in 0..pages.len() {
            if chosen.binary_search(&index).is_ok() {
                verdict.failure = loop {
                    if let Some(result) = arrived.remove(&index) {
                        break result;
                    }
                    arrived.extend([results.recv().map_err(|_| child::interrupted())?]);
                }?;
                verdict.compiled += 1;
            }
            report(index * reel.page_lines() + 1);
            if verdict.failure.is_some() {
                break;
            }
        }
        Ok(verdict)
    })
}

/// The first page with each sequence of tokens, and every page that may hide something.
fn distinct(pages: &[&str]) -> Vec<usize> {
    let mut known = HashSet::new();
    let mut is_new = |page: &str| {
        // rustc rejects some characters even in comments.
        let is_plain =
            page.bytes().all(|byte| byte.is_ascii_graphic() || byte == b' ' || byte == b'\n');
        match lex(page) {
            Ok(tokens) if is_plain => {
                known.insert(Vec::from_iter(tokens.into_iter().map(|token| token.text)))
            }
            _ => true,
        }
    };
    (0..pages.len()).filter(|&index| is_new(pages[index])).collect()
}

/// Everything that testing one page needs.
struct Trial<'a> {
    test: &'a SelfTest,
    rustc: &'a Rustc,
    job: Job<'a>,
    reel: &'a Reel,
    name: &'a str,
    cancelled: &'a dyn Fn() -> bool,
}

impl Trial<'_> {
    fn test_page(&self, index: usize, page: &str) -> Result<Option<Failure>, Error> {
        let scratch = child::scratch()?;
        let lines_above = index * self.reel.page_lines();
        // Empty lines in front make rustc's line numbers the reel's.
        let source = "\n".repeat(lines_above) + page;
        let output = self.reel.as_str().len() as u64 + OUTPUT_MARGIN;
        let limits = Limits { time: self.test.timeout, output, cancelled: self.cancelled };
        let (fault, diagnostics) =
            match self.rustc.compile(scratch.path(), &source, self.job, limits)? {
                Compiled::Rejected(diagnostics) => (Some(Fault::Rejected), diagnostics),
                Compiled::TimedOut => (Some(Fault::SlowToCompile(limits.time)), String::new()),
                Compiled::Output(_) if !self.test.run => return Ok(None),
                Compiled::Output(program) => {
                    let empty = scratch.path().join("empty");
                    fs::create_dir(&empty)?;
                    let mut command = Command::new(program);
                    let ran = child::run(
                        command.current_dir(empty).stdin(Stdio::null()),
                        scratch.path(),
                        limits,
                    )
                    .map_err(|error| refusal(format!("cannot run a compiled page: {error}")))?;
                    (self.judge(ran.ending, &ran.stdout), ran.stderr)
                }
            };
        let diagnostics = diagnostics.replace(rustc::SOURCE_FILE, self.name);
        Ok(fault.map(|fault| Failure {
            page: index + 1,
            line: lines_above + 1,
            diagnostics,
            fault,
        }))
    }

    fn judge(&self, ending: Ending, printed: &[u8]) -> Option<Fault> {
        let expected = self.reel.as_str().as_bytes();
        let first_difference = || {
            let same = expected.iter().zip(printed).take_while(|(one, other)| one == other);
            1 + same.filter(|(&byte, _)| byte == b'\n').count()
        };
        match ending {
            Ending::TimedOut => Some(Fault::SlowToRun(self.test.timeout)),
            Ending::Flooded => Some(Fault::Flooded(first_difference())),
            Ending::Exited(status) if !status.success() => Some(Fault::Crashed(status)),
            Ending::Exited(_) => (printed != expected).then(|| Fault::Differs(first_difference())),
        }
    }
}
