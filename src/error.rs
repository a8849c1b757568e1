//! The one error type that leaves the library.

use std::{error, fmt, io};

/// Why something could not be done. Its message names the place and the cause.
#[derive(Debug)]
pub struct Error {
    cause: Box<dyn error::Error + Send + Sync>,
    is_no: bool,
}

impl Error {
    /// Whether the answer is simply no: a puzzle has no solution, or code does not fit.
    /// Otherwise the input was malformed, a limit was passed or a tool is missing.
    pub fn is_no(&self) -> bool {
        self.is_no
    }

    /// The work could not be done as asked.
    pub(crate) fn new(cause: impl error::Error + Send + Sync + 'static) -> Self {
        Error { cause: Box::new(cause), is_no: false }
    }

    /// The input was valid, but the answer is no: for example, a puzzle has no solution.
    pub(crate) fn answer_is_no(cause: impl error::Error + Send + Sync + 'static) -> Self {
        Error { cause: Box::new(cause), is_no: true }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cause.fmt(formatter)
    }
}

impl error::Error for Error {
    fn source(&self) -> Option<&(dyn error::Error + 'static)> {
        self.cause.source()
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Error::new(error)
    }
}
