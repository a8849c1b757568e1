//! Hands every page of a reel to the real compiler, several at a time.

mod choose;
mod trial;
pub mod verdict;

use crate::error::Error;
use crate::reel::Reel;
use crate::rust::child::Limits;
use crate::rust::rustc::Rustc;
use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;
use trial::Trial;

pub use verdict::{Failure, SelfTestError, Verdict};

/// The time limit for each compilation and each run, unless another is set.
pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(60);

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
        SelfTest { run: false, quick: false, jobs: None, rustc: None, timeout: DEFAULT_TIMEOUT }
    }
}

impl SelfTest {
    /// Tests `reel`, stopping at the first page that fails.
    ///
    /// An error means that the test could not run: rustc or its linker is missing, say.
    pub fn check(&self, reel: &Reel) -> Result<Verdict, Error> {
        self.watch(reel, "reel", &|| false, |_| {}).map_err(Error::new)
    }

    /// [`SelfTest::check`] for a reel called `name`. Reports each page's first line in order
    /// as its result comes in, and gives up with an error soon after it is `cancelled`.
    pub(crate) fn watch(
        &self,
        reel: &Reel,
        name: &str,
        cancelled: &(dyn Fn() -> bool + Sync),
        mut report: impl FnMut(usize),
    ) -> Result<Verdict, SelfTestError> {
        let (time, output) = (self.timeout, reel.as_str().len() as u64 + OUTPUT_MARGIN);
        let limits = Limits { time, output, cancelled };
        let rustc = Rustc::find(self.rustc.clone(), limits).map_err(SelfTestError::NoCompiler)?;
        let pages: Vec<&str> = reel.pages().collect();
        let jobs = self.jobs.or(thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
        let chosen =
            if self.quick { choose::distinct(&pages, jobs) } else { (0..pages.len()).collect() };
        let jobs = jobs.min(chosen.len());
        let trial =
            Trial { reel, name, rustc: &rustc, options: &options(jobs, self.run), run: self.run };

        let next = AtomicUsize::new(0);
        let lowest_failure = AtomicUsize::new(usize::MAX);
        let work = |results: mpsc::Sender<_>| {
            while let Some(&index) = chosen.get(next.fetch_add(1, Relaxed)) {
                let is_pointless = || index > lowest_failure.load(Relaxed);
                if is_pointless() {
                    break;
                }
                let limits = Limits { time, output, cancelled: &|| cancelled() || is_pointless() };
                let result = trial.failure_of(index, pages[index], limits);
                if !matches!(result, Ok(None)) {
                    lowest_failure.fetch_min(index, Relaxed);
                }
                results.send((index, result)).expect("the receiver outlives the workers");
            }
        };

        let (sender, results) = mpsc::channel();
        let (mut compiled, mut failure) = (0, None);
        thread::scope(|scope| {
            for sender in std::iter::repeat_n(sender, jobs) {
                scope.spawn(|| work(sender));
            }
            let mut early = BTreeMap::new();
            for index in 0..pages.len() {
                if chosen.get(compiled) == Some(&index) {
                    failure = wait_for(index, &results, &mut early)
                        .map_err(|cause| SelfTestError::Untested { page: index + 1, cause })?;
                    compiled += 1;
                }
                report(index * reel.page_lines() + 1);
                if failure.is_some() {
                    break;
                }
            }
            Ok(())
        })?;
        Ok(Verdict { compiled, failure, compiler: rustc.version(limits) })
    }
}

/// Arguments that save rustc time, and change neither what compiles nor what it prints.
fn options(jobs: usize, run: bool) -> Vec<&'static str> {
    // The linker need not copy the standard library's symbols and debugging information.
    let mut options = vec!["-C", "strip=symbols"];
    // While other pages keep the cores busy, rustc's own threads only compete.
    if jobs > 1 {
        options.extend(["-C", "codegen-units=1"]);
    }
    // A page that never runs needs no code for unwinding.
    if !run {
        options.extend(["-C", "panic=abort"]);
    }
    options
}

/// The result for `index`. Any that arrive before it are kept in `early`.
fn wait_for<T>(
    index: usize,
    results: &mpsc::Receiver<(usize, T)>,
    early: &mut BTreeMap<usize, T>,
) -> T {
    loop {
        if let Some(result) = early.remove(&index) {
            return result;
        }
        let (arrived, result) = results.recv().expect("no page below a failure is skipped");
        early.insert(arrived, result);
    }
}
