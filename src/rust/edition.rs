//! Finds the edition in which to compile someone's program.

use super::child::Limits;
use super::rustc::{Compiled, Job, Rustc, RustcError};

/// The edition that rustc takes unless it is told another.
pub const PLAIN_EDITION: &str = "2015";

/// The edition that a program is most likely to be written for.
pub const USUAL_EDITION: &str = "2021";

/// An edition to try, and the lints that must pass there.
struct Candidate {
    edition: &'static str,
    lints: &'static [&'static str],
}

/// Plain rustc comes first, unless the program would mean something else in the usual edition.
const CANDIDATES: [Candidate; 5] = [
    Candidate { edition: PLAIN_EDITION, lints: &["-Drust_2021_compatibility"] },
    Candidate { edition: USUAL_EDITION, lints: &[] },
    Candidate { edition: "2024", lints: &[] },
    Candidate { edition: PLAIN_EDITION, lints: &[] },
    Candidate { edition: "2018", lints: &[] },
];

/// What came of trying the editions.
pub enum EditionSearch {
    /// The first edition that compiles the program.
    Found(&'static str),
    /// No edition compiles it. The diagnostics are those of the usual one.
    Rejected(String),
    /// rustc passed the limit on time.
    TimedOut,
}

/// Does `job`, whose options name no edition, in one edition after another.
pub fn find_edition(rustc: &Rustc, job: Job, limits: Limits) -> Result<EditionSearch, RustcError> {
    let mut usual_diagnostics = String::new();
    for Candidate { edition, lints } in CANDIDATES {
        let options = &[&["--edition", edition], job.options, lints].concat();
        match rustc.compile(Job { options, ..job }, limits)? {
            Compiled::Program(_) => return Ok(EditionSearch::Found(edition)),
            Compiled::TimedOut => return Ok(EditionSearch::TimedOut),
            Compiled::Rejected(diagnostics) if edition == USUAL_EDITION => {
                usual_diagnostics = diagnostics;
            }
            Compiled::Rejected(_) => {}
        }
    }
    Ok(EditionSearch::Rejected(usual_diagnostics))
}
