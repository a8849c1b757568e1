//! The one error type that leaves the library.

use crate::generate::GenerateError;
use crate::reel::outline::Damage;
use crate::verify::SelfTestError;
use std::io;

/// Why something could not be done. Its message names the place and the cause.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct Error(Box<Cause>);

/// Private, so that each of these can gain variants without breaking anyone.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Cause {
    #[error(transparent)]
    Generate(#[from] GenerateError),
    #[error(transparent)]
    Damage(#[from] Damage),
    #[error(transparent)]
    SelfTest(#[from] SelfTestError),
    #[error(transparent)]
    Io(io::Error),
}

impl Error {
    /// Whether the answer is simply no: a puzzle has no solution, or code does not fit.
    /// Otherwise the input was malformed, a limit was passed or a tool is missing.
    pub fn is_no(&self) -> bool {
        matches!(&*self.0, Cause::Generate(error) if error.is_no())
    }

    pub(crate) fn new(cause: impl Into<Cause>) -> Self {
        Error(Box::new(cause.into()))
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Error::new(Cause::Io(error))
    }
}

// Programs may carry an error across `catch_unwind`. Nothing in one changes, so that is sound.
impl std::panic::UnwindSafe for Error {}
impl std::panic::RefUnwindSafe for Error {}
