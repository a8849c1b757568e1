//! The one error type that leaves the library.

use crate::puzzle::read::Mistake;
use crate::puzzle::solve::Unsolved;
use std::fmt::{self, Display};

/// Why something could not be done. Its message names the place and the cause.
#[derive(Debug)]
pub struct Error {
    message: String,
    is_no: bool,
}

impl Error {
    /// Whether the answer is simply no: a puzzle has no solution, or code does not fit.
    /// Otherwise the input was malformed, a limit was passed or a tool is missing.
    pub fn is_no(&self) -> bool {
        self.is_no
    }
}

/// The work could not be done as asked.
pub fn refusal(message: impl Display) -> Error {
    Error { message: message.to_string(), is_no: false }
}

impl Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        refusal(error)
    }
}

impl From<crate::generate::GenerateError> for Error {
    fn from(error: crate::generate::GenerateError) -> Self {
        Error { message: error.to_string(), is_no: error.is_no() }
    }
}

impl From<Mistake> for Error {
    fn from(mistake: Mistake) -> Self {
        refusal(mistake)
    }
}

impl From<Unsolved> for Error {
    fn from(unsolved: Unsolved) -> Self {
        Error { message: unsolved.to_string(), is_no: unsolved.is_no() }
    }
}
