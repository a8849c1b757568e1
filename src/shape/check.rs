//! Has rustc compile a program before and after it is shaped. Nothing is ever run.

use super::error::ShapeError;
use super::source::Source;
use crate::rust::child::Limits;
use crate::rust::rustc::{Compiled, Job, Rustc, RustcError};
use std::path::PathBuf;

/// The edition that rustc takes unless it is told another.
pub const PLAIN_EDITION: &str = "2015";

/// The edition that a program is checked in unless another is given.
const USUAL_EDITION: &str = "2021";

/// What diagnostics call the shaped program.
const SHAPED: &str = "shaped";

/// Where warnings are off, this many bytes of errors settle the matter. More can take minutes.
const ENOUGH_ERRORS: u64 = 32 << 10;

/// An edition to try a quine in, and the lints that must pass there.
struct Trial {
    edition: &'static str,
    denied: &'static [&'static str],
}

/// Plain rustc comes first, unless the program does something that means another thing in 2021.
const TRIALS: [Trial; 5] = [
    Trial {
        edition: PLAIN_EDITION,
        denied: &[
            "-Dnon_fmt_panics",
            "-Darray_into_iter",
            "-Drust_2021_incompatible_closure_captures",
        ],
    },
    Trial { edition: USUAL_EDITION, denied: &[] },
    Trial { edition: "2024", denied: &[] },
    Trial { edition: PLAIN_EDITION, denied: &[] },
    Trial { edition: "2018", denied: &[] },
];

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

    /// The edition that was given, or else the first of [`TRIALS`], in which `program` has sound
    /// names and types.
    pub fn edition_of(&self, program: &str) -> Result<&'static str, CheckError> {
        let given = self.edition.map(|edition| Trial { edition, denied: &[] });
        let trials = if given.is_some() { given.as_slice() } else { &TRIALS };
        let edition = self.edition.unwrap_or(USUAL_EDITION);
        let mut errors = String::new();
        for trial in trials {
            // An index into the quine's bytes is out of bounds while they are an empty literal.
            let options = [&["--emit=metadata", "-Aunconditional_panic"], trial.denied].concat();
            match self.bare_errors_in(program, &self.name, trial.edition, &options)? {
                None => return Ok(trial.edition),
                Some(found) if trial.edition == edition => errors = found,
                Some(_) => {}
            }
        }
        Err(CheckError::Unshaped { edition, errors })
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
            Compiled::TimedOut => Some("rustc did not finish in time".into()),
        })
    }
}
