//! Why a program could not be made to print itself.

use crate::shape::check::CheckError;
use crate::shape::ShapeError;

/// Why a program cannot be a quine. Lines count from 1.
///
/// What rustc says has the lines of the user's file.
#[derive(Debug, thiserror::Error)]
pub enum QuineError {
    #[error(transparent)]
    Shape(#[from] ShapeError),
    #[error(transparent)]
    Check(#[from] CheckError),
    #[error("the program never uses its own source")]
    NoCheat,
    #[error("line {line} names its own file, but a quine cannot read that when it runs")]
    ReadsFile { line: usize },
    #[error(
        "a quine computes its text when it runs, so the text cannot be a constant, a literal or \
         an array; hold it in a `let`, not a `const` or `static`, and pass it to a macro as in \
         print!(\"{{}}\", text)\n{errors}"
    )]
    NeedsConstant { errors: String },
}
