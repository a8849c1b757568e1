//! Finds the command with which a reader can run the code.
//!
//! flipquine's own pages compile with plain rustc. Someone's program may need any edition, or other
//! files or crates, and only rustc can tell. So its command is offered only if it has just worked.

use super::Subject;
use crate::rust::child::Limits;
use crate::rust::edition::{find_edition, EditionSearch, PLAIN_EDITION};
use crate::rust::rustc::{Job, Rustc};
use std::fmt::{self, Display};
use std::time::Duration;

/// The largest source to try compiling, in bytes. rustc needs hundreds of times as much memory.
const LARGEST_PROGRAM: usize = 1 << 20;

const LONGEST_COMPILATION: Duration = Duration::from_secs(30);

/// A shell command that compiles and runs `page.rs`.
#[derive(Clone, Copy)]
pub struct TrialCommand {
    edition: &'static str,
}

impl TrialCommand {
    /// The command for `page`, if rustc is here and builds it on its own. Nothing of it is run.
    pub fn find(subject: Subject, page: &str, cancelled: &dyn Fn() -> bool) -> Option<Self> {
        if !matches!(subject, Subject::Quine | Subject::Program) {
            return Some(TrialCommand { edition: PLAIN_EDITION });
        }
        if page.len() > LARGEST_PROGRAM {
            return None;
        }
        let limits = Limits { time: LONGEST_COMPILATION, output: 1 << 20, cancelled };
        let rustc = Rustc::find(None, limits).ok()?;
        let job = Job { source: page, name: "page.rs", options: &[], home: None };
        match find_edition(&rustc, job, limits).ok()? {
            EditionSearch::Found(edition) => Some(TrialCommand { edition }),
            EditionSearch::Rejected(_) | EditionSearch::TimedOut => None,
        }
    }
}

impl Display for TrialCommand {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.edition {
            PLAIN_EDITION => write!(formatter, "rustc page.rs && ./page"),
            edition => write!(formatter, "rustc --edition {edition} page.rs && ./page"),
        }
    }
}
