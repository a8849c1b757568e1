//! What a self-test finds.

use crate::reel::outline::Damage;
use crate::rust::rustc::RustcError;
use crate::text::count;
use std::fmt;
use std::process::ExitStatus;
use std::time::Duration;

/// The result of a self-test that could be carried out.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Verdict {
    /// How many pages were compiled, including any that failed.
    pub compiled: usize,
    /// The lowest page that failed, if any did.
    pub failure: Option<Failure>,
    /// Each page that failed, in order. Only [`keep_going`](crate::SelfTest::keep_going) finds
    /// more than one.
    pub failures: Vec<Failure>,
    /// The compiler's name and version.
    pub(crate) compiler: String,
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
    pub(crate) symptom: Symptom,
}

impl fmt::Display for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "page {} (line {}) {}", self.page, self.line, self.symptom)
    }
}

/// How a page failed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Symptom {
    #[error("does not compile")]
    Rejected,
    #[error("did not compile within {0:?}")]
    SlowToCompile(Duration),
    #[error("did not finish within {0:?}")]
    SlowToRun(Duration),
    #[error("fails when run ({0})")]
    Crashed(ExitStatus),
    #[error("prints far more than it should, and was stopped")]
    Flooded,
    #[error("prints something else: {0}")]
    Differs(Difference),
    #[error("prints no whole reel: {0}")]
    PrintsNoReel(Damage),
    #[error("prints a reel that does not hold it")]
    PrintsAnotherReel,
    #[error("prints no game's page")]
    PrintsNoGame,
    #[error("does not print itself: the first difference is at line {line}")]
    NoQuine { line: usize },
    #[error("has the same tokens as page {page}, which fails")]
    SameTokens { page: usize },
}

/// Where a page's output first differs from the reel. Lines and pages count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Difference {
    #[error("the first difference is at line {line}, in page {page}")]
    Within { line: usize, page: usize },
    #[error("the first difference is at line {line}, after the last page")]
    Beyond { line: usize },
}

/// Why a self-test could not be carried out.
#[derive(Debug, thiserror::Error)]
pub enum SelfTestError {
    #[error(transparent)]
    NoCompiler(RustcError),
    #[error("cannot test {pages}: the file has {}", count(*total, "page"))]
    NoSuchPages { pages: String, total: usize },
    #[error("page {page} could not be tested: {cause}")]
    Untested { page: usize, cause: RustcError },
}
