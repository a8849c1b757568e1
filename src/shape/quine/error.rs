//! Why a program could not be made to print itself.

use super::edit::CHEAT;
use crate::reel::assemble::ReelTooLarge;
use crate::reel::fit::TooSmall;
use crate::rust::child::RunError;
use crate::rust::rustc::RustcError;
use crate::shape::ShapeError;
use std::process::ExitStatus;
use std::time::Duration;

/// Lines and pages count from 1. Diagnostics have the lines of the user's file.
#[derive(Debug, thiserror::Error)]
pub enum QuineError {
    #[error(transparent)]
    Shape(#[from] ShapeError),
    #[error("it never asks for its own source")]
    NoCheat,
    #[error("line {line}: a page may not read its own file with `{CHEAT}`; only `main` may")]
    CheatInReel { line: usize },
    #[error("it does not define `fn ink(t: f64, x: f64, y: f64) -> bool` at the top of the file")]
    NoInk,
    #[error("line {line}: `ink` must be declared as `fn ink(t: f64, x: f64, y: f64) -> bool`")]
    WrongInk { line: usize },
    #[error(
        "the literal {start}... takes {length} cells in one run, and no page has that; split it"
    )]
    LongLiteral { start: String, length: usize },
    #[error("line {line}: a reel is plain ASCII, and `{name}` is not; rename it")]
    NotAscii { line: usize, name: String },
    #[error("it does not compile with plain rustc, which means edition 2015\n{diagnostics}")]
    Rejected { diagnostics: String },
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
    #[error("page {page} has too little ink to hold the code")]
    TooLittleInk { page: usize },
    #[error("nothing of the frames can be drawn in a terminal of {0}")]
    TerminalTooSmall(crate::size::Size),
    #[error("a shelf cannot hold a `/` before a `*`; write `a / *b` as `a / (*b)`")]
    SlashOnShelf,
    #[error(transparent)]
    TooLarge(#[from] ReelTooLarge),
    #[error(transparent)]
    Rustc(#[from] RustcError),
}

impl From<TooSmall<usize>> for QuineError {
    fn from(widths: TooSmall<usize>) -> Self {
        ShapeError::DoesNotFit(widths).into()
    }
}

impl From<RunError> for QuineError {
    fn from(error: RunError) -> Self {
        RustcError::from(error).into()
    }
}
