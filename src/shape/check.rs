//! Has rustc compile a program before and after it is shaped. Nothing is ever run.

use super::error::ShapeError;
use super::source::Source;
use crate::rust::child::Limits;
use crate::rust::edition::{find_edition, EditionSearch, USUAL_EDITION};
use crate::rust::rustc::{Compiled, Job, Rustc, RustcError};
use std::path::PathBuf;

/// What diagnostics call the shaped program.
const SHAPED: &str = "shaped";

/// With warnings off, rustc is stopped after this many bytes of errors. The rest can take minutes.
const ENOUGH_ERRORS: u64 = 32 << 10;

const TIMED_OUT: &str = "rustc did not finish in time";

/// The compiler, set up for one of the user's files.
pub struct Checker<'a> {
    pub rustc: Rustc,
    pub limits: Limits<'a>,
    /// What diagnostics call the file.
    pub name: String,
    /// The absolute path of the folder that holds its modules and included files.
    pub home: Option<PathBuf>,
    /// The edition, if the user gave one.
    pub edition: Option<&'static str>,
}

/// Why a shaped program did not pass.
#[derive(Debug, thiserror::Error)]
pub enum CheckError {
    #[error("it does not compile on its own as edition {edition}, even unshaped\n{errors}")]
    Unshaped { edition: &'static str, errors: String },
    #[error("it compiles, but not once shaped\n{errors}")]
    OnceShaped { errors: String },
    #[error(transparent)]
    Source(#[from] ShapeError),
    #[error(transparent)]
    Rustc(#[from] RustcError),
}

/// rustc's diagnostics, if it rejects a program.
type Errors = Result<Option<String>, CheckError>;

impl Checker<'_> {
    /// Builds `shaped`, and gives the edition. If that fails, it finds out whether the `source`
    /// is to blame.
    pub fn confirm(&self, source: &str, shaped: &str) -> Result<&'static str, CheckError> {
        let edition = self.edition.unwrap_or(USUAL_EDITION);
        let Some(errors) = self.errors_in_crate(shaped, SHAPED, edition)? else {
            return Ok(edition);
        };
        Err(match self.errors_in_crate(source, &self.name, edition)? {
            Some(errors) => CheckError::Unshaped { edition, errors },
            None => CheckError::OnceShaped { errors },
        })
    }

    /// An edition in which `program` type-checks. If the user gave an edition, only that is tried.
    pub fn edition_of(&self, program: &str) -> Result<&'static str, CheckError> {
        // The quine's bytes are still an empty literal here, so allow out-of-bounds indexing.
        let options = &["--emit=metadata", "-Awarnings", "-Aunconditional_panic"];
        if let Some(edition) = self.edition {
            return match self.bare_errors_in(program, &self.name, edition, options)? {
                Some(errors) => Err(CheckError::Unshaped { edition, errors }),
                None => Ok(edition),
            };
        }
        let job = Job { source: program, name: &self.name, options, home: self.home.as_deref() };
        let limits = Limits { output: ENOUGH_ERRORS, ..self.limits };
        let errors = match find_edition(&self.rustc, job, limits)? {
            EditionSearch::Found(edition) => return Ok(edition),
            EditionSearch::Rejected(errors) => errors,
            EditionSearch::TimedOut => TIMED_OUT.into(),
        };
        Err(CheckError::Unshaped { edition: USUAL_EDITION, errors })
    }

    /// Builds a shaped `quine`.
    pub fn errors_in_quine(&self, quine: &str, edition: &str) -> Errors {
        self.bare_errors_in(quine, SHAPED, edition, &[])
    }

    /// Builds the `program` that a quine is made of.
    pub fn errors_in_original(&self, program: &str, edition: &str) -> Errors {
        self.bare_errors_in(program, &self.name, edition, &[])
    }

    /// Builds `source` as a program or, if it has no `main`, as a library.
    fn errors_in_crate(&self, source: &str, name: &str, edition: &str) -> Errors {
        let options = ["--edition", edition];
        let Some(errors) = self.errors_in(source, name, &options, self.limits)? else {
            return Ok(None);
        };
        let lacks_main = errors.lines().any(|line| line.starts_with("error[E0601]"))
            || Source::read(source)?.tokens().any(|token| token.text == "no_main");
        if !lacks_main {
            return Ok(Some(errors));
        }
        // With nothing to call it, a fragment is all dead code.
        let as_library = ["--crate-type=lib", "--force-warn=dead_code"];
        self.errors_in(source, name, &[options, as_library].concat(), self.limits)
    }

    /// Compiles `source` with no warnings.
    fn bare_errors_in(&self, source: &str, name: &str, edition: &str, more: &[&str]) -> Errors {
        let options = [&["--edition", edition, "-Awarnings"], more].concat();
        self.errors_in(source, name, &options, Limits { output: ENOUGH_ERRORS, ..self.limits })
    }

    fn errors_in(&self, source: &str, name: &str, options: &[&str], limits: Limits) -> Errors {
        // A Cargo script's front matter is for Cargo, and stable rustc rejects it.
        let source = &Source::read(source)?.code;
        let job = Job { source, name, options, home: self.home.as_deref() };
        Ok(match self.rustc.compile(job, limits)? {
            Compiled::Program(_) => None,
            Compiled::Rejected(errors) => Some(errors),
            Compiled::TimedOut => Some(TIMED_OUT.into()),
        })
    }
}
