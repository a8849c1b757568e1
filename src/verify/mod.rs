//! Hands every page of a reel to the real compiler, several at a time.

mod choose;
mod output;
mod parallel;
mod tester;
pub mod verdict;

use crate::document::Document;
use crate::error::Error;
use crate::reel::Reel;
use crate::rust::child::Limits;
use crate::rust::rustc::{Rustc, RustcError};
use choose::Originals;
use parallel::{in_order, Results};
use std::num::NonZeroUsize;
use std::ops::{Range, RangeInclusive};
use std::path::PathBuf;
use std::thread;
use std::time::Duration;
use tester::PageTester;
use verdict::Symptom;

pub use verdict::{Failure, SelfTestError, Verdict};

/// The time limit for each compilation and each run, unless another is set.
pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(60);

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
    /// Test every page, where the default stops at the first that fails.
    pub keep_going: bool,
    /// Test only these pages, counted from 1.
    pub pages: Option<RangeInclusive<usize>>,
    /// How many pages to test at once. The default is one for each core.
    pub jobs: Option<NonZeroUsize>,
    /// The compiler. The default is what `RUSTC` names, or else `rustc` on the path.
    pub rustc: Option<PathBuf>,
    /// Arguments for the compiler, such as `--edition` and `2024`.
    pub rustc_arguments: Vec<String>,
    /// The time limit for each compilation and each run. The default is a minute.
    pub timeout: Duration,
}

impl Default for SelfTest {
    fn default() -> Self {
        SelfTest {
            run: false,
            quick: false,
            keep_going: false,
            pages: None,
            jobs: None,
            rustc: None,
            rustc_arguments: Vec::new(),
            timeout: DEFAULT_TIMEOUT,
        }
    }
}

impl SelfTest {
    /// Tests `reel`.
    ///
    /// An error means that the test could not run: rustc or its linker is missing, say.
    pub fn check(&self, reel: &Reel) -> Result<Verdict, Error> {
        self.check_and_report(&Document::Reel(reel.clone()), "reel", &|| false, |_, _| {})
            .map_err(Error::new)
    }

    /// The indices of the pages to test, in a file that has `total`.
    pub(crate) fn indices(&self, total: usize) -> Result<Range<usize>, SelfTestError> {
        let (first, last) = self.pages.clone().unwrap_or(1..=total).into_inner();
        if first == 0 || first > last || last > total {
            let pages = if first == last {
                format!("page {first}")
            } else {
                format!("pages {first}-{last}")
            };
            return Err(SelfTestError::NoSuchPages { pages, total });
        }
        Ok(first - 1..last)
    }

    /// Tests a file called `name`. Calls `report` for each page in order, with its first line if it
    /// was compiled, and any failure. Gives up with an error soon after it is `cancelled`.
    pub(crate) fn check_and_report(
        &self,
        document: &Document,
        name: &str,
        cancelled: &(dyn Fn() -> bool + Sync),
        report: impl FnMut(Option<usize>, Option<&Failure>),
    ) -> Result<Verdict, SelfTestError> {
        let pages = document.pages();
        let originals = self.originals(&pages)?;
        let chosen = choose::distinct(&originals);
        let jobs = self.most_jobs().min(chosen.len());

        let limits =
            Limits { time: self.timeout, output: document.most_output() as u64, cancelled };
        let rustc = Rustc::find(self.rustc.clone(), limits).map_err(SelfTestError::NoCompiler)?;
        let tester = PageTester { test: self, document, name, rustc: &rustc, jobs };
        let (time, output) = (limits.time, limits.output);
        let test_page = |index: usize, is_abandoned: &dyn Fn() -> bool| {
            let limits = Limits { time, output, cancelled: &|| cancelled() || is_abandoned() };
            tester.failure_of(index, pages[index], limits)
        };
        let Tally { compiled, failures } = in_order(&chosen, jobs, test_page, |results| {
            self.tally(document, &originals, results, report)
        })?;
        let failure = failures.first().cloned();
        Ok(Verdict { compiled, failure, failures, compiler: rustc.version(limits) })
    }

    fn most_jobs(&self) -> usize {
        self.jobs.or(thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get)
    }

    /// For each page that is to be tested, the page whose compilation stands for it.
    fn originals(&self, pages: &[&str]) -> Result<Originals, SelfTestError> {
        let indices = self.indices(pages.len())?;
        Ok(match self.quick {
            true => choose::originals(&Vec::from_iter(indices), pages, self.most_jobs()),
            false => indices.map(|index| (index, index)).collect(),
        })
    }

    /// Takes the `results` in the order of the pages, and reports each.
    fn tally(
        &self,
        document: &Document,
        originals: &Originals,
        results: &mut Results<Result<Option<Failure>, RustcError>>,
        mut report: impl FnMut(Option<usize>, Option<&Failure>),
    ) -> Result<Tally, SelfTestError> {
        let mut tally = Tally::default();
        for (&index, &original) in originals {
            let (page, line) = (index + 1, document.lines_above(index) + 1);
            let failure = if index == original {
                tally.compiled += 1;
                results.wait_for(index).map_err(|cause| SelfTestError::Untested { page, cause })?
            } else if tally.failures.iter().any(|failure| failure.page == original + 1) {
                let symptom = Symptom::SameTokens { page: original + 1 };
                Some(Failure { page, line, diagnostics: String::new(), symptom })
            } else {
                None
            };
            report((index == original).then_some(line), failure.as_ref());
            tally.failures.extend(failure);
            if !self.keep_going && !tally.failures.is_empty() {
                break;
            }
        }
        Ok(tally)
    }
}

/// What a self-test has found so far.
#[derive(Default)]
struct Tally {
    compiled: usize,
    failures: Vec<Failure>,
}
