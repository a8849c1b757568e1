//! Why a program with `fn ink` gives no reel.

use crate::reel::DoesNotFit;
use crate::rust::child::RunError;
use crate::rust::rustc::RustcError;
use crate::shape::quine::CHEAT;
use crate::shape::ShapeError;
use std::process::ExitStatus;
use std::time::Duration;

/// Why a program gives no reel. Lines and pages count from 1.
///
/// Diagnostics have the lines of the user's file.
#[derive(Debug, thiserror::Error)]
pub enum InkError {
    #[error(transparent)]
    Source(ShapeError),
    /// Unlike `shape`, this cannot advise moving the call to another file: a page is one file.
    #[error("{0}; a page cannot use that macro")]
    MustStay(ShapeError),
    #[error("line {line}: a page may not read its own file with `{CHEAT}`; only `main` may")]
    ReadsItself { line: usize },
    #[error("it does not define `fn ink(t: f64, x: f64, y: f64) -> bool` at the top of the file")]
    NoInk,
    #[error("line {line}: `ink` must be declared as `fn ink(t: f64, x: f64, y: f64) -> bool`")]
    WrongInk { line: usize },
    #[error("line {line}: a reel is plain ASCII, and `{name}` is not; rename it")]
    NotAscii { line: usize, name: String },
    #[error(transparent)]
    Rustc(#[from] RustcError),
    #[error("it does not compile with plain rustc, which means edition 2015\n{diagnostics}")]
    Rejected { diagnostics: String },
    #[error("rustc cannot build a program that calls `ink`\n{diagnostics}")]
    RejectedWhenCalled { diagnostics: String },
    #[error("it compiles, but not as a page\n{diagnostics}")]
    RejectedAsPage { diagnostics: String },
    #[error("`ink` fails when run ({status})\n{stderr}")]
    Crashed { status: ExitStatus, stderr: String },
    #[error("it did not finish within {0:?}")]
    TooSlow(Duration),
    #[error("`ink` must not print, since standard output is for the reel")]
    Prints,
    #[error(
        "a compiled page draws page {page} differently; `ink` must depend on nothing but its \
         arguments, and not on the clock, chance or the machine"
    )]
    Unsteady { page: usize },
    #[error(transparent)]
    DoesNotFit(#[from] DoesNotFit),
    /// The terminal is too small, perhaps only because the code has a `/` before a `*`.
    #[error(transparent)]
    SlashOnShelf(DoesNotFit),
    #[error("page {page} has too little ink to hold the code")]
    TooLittleInk { page: usize },
    #[error(
        "the literal {start}... takes {length} cells in one run, and no page has that; split it"
    )]
    LongLiteral { start: String, length: usize },
}

impl From<ShapeError> for InkError {
    fn from(error: ShapeError) -> Self {
        match error {
            ShapeError::MustStay { .. } => InkError::MustStay(error),
            _ => InkError::Source(error),
        }
    }
}

impl From<RunError> for InkError {
    fn from(error: RunError) -> Self {
        RustcError::from(error).into()
    }
}
