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
    pub compiler: String,
}

/// A page that failed. Its `Display` is one line.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Failure {
    /// The page's number, from 1.
    pub page: usize,
    /// The page's first line in the reel, from 1.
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
    #[error("does not print this reel: {0}")]
    Differs(Difference),
    #[error("does not print a whole reel. In what it prints, {0}")]
    PrintsNoReel(Damage),
    #[error("has been edited: it prints a valid reel {0}")]
    Edited(Mismatch),
    #[error("prints another program's reel {0}")]
    PrintsAnotherReel(Mismatch),
    #[error("does not print a game's page")]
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

/// How a reel of so many `pages` fails to have a page as its page of this `number`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Mismatch {
    #[error(
        "of {}, but first differs from page {number} of that reel at line {line}, column {column}",
        count(*pages, "page")
    )]
    At { pages: usize, number: usize, line: usize, column: usize },
    #[error("of {}, but calls itself page {number}", count(*pages, "page"))]
    NoSuchPage { pages: usize, number: usize },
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
