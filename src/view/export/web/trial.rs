//! Finds the command with which a reader can run the code.
//!
//! flipquine's own pages compile with plain rustc. Someone's program may need any edition, or other
//! files or crates, and only rustc can tell. So its command is offered only if it has just worked.

use super::Subject;
use crate::rust::child::Limits;
use crate::rust::rustc::{Compiled, Job, Rustc};
use std::fmt::{self, Display};
use std::time::Duration;

/// The one that `shape` assumes comes first, since a program may mean something else in another.
const EDITIONS: [&str; 4] = ["2021", "2024", "2018", "2015"];

/// The most bytes that rustc is asked about. It needs hundreds of times as much memory.
const LARGEST_PROGRAM: usize = 1 << 20;

const LONGEST_COMPILATION: Duration = Duration::from_secs(30);

/// A shell command that compiles and runs `page.rs`.
#[derive(Clone, Copy)]
pub struct Trial {
    edition: Option<&'static str>,
}

impl Trial {
    /// The command for `page`, if rustc is here and builds it on its own. Nothing of it is run.
    pub fn find(subject: Subject, page: &str, cancelled: &dyn Fn() -> bool) -> Option<Self> {
        if !matches!(subject, Subject::Quine | Subject::Program) {
            return Some(Trial { edition: None });
        }
        if page.len() > LARGEST_PROGRAM {
            return None;
        }
        let limits = Limits { time: LONGEST_COMPILATION, output: 1 << 20, cancelled };
        let rustc = Rustc::find(None, limits).ok()?;
        for edition in EDITIONS {
            let options = &["--edition", edition];
            let job = Job { source: page, name: "page.rs", options, home: None };
            match rustc.compile(job, limits).ok()? {
                Compiled::Program(_) => return Some(Trial { edition: Some(edition) }),
                Compiled::Rejected(_) => {}
                Compiled::TimedOut => break,
            }
        }
        None
    }
}

impl Display for Trial {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.edition {
            Some(edition) => write!(formatter, "rustc --edition {edition} page.rs && ./page"),
            None => write!(formatter, "rustc page.rs && ./page"),
        }
    }
}
