//! Finds the command with which a reader can run the code.
//!
//! flipquine's own pages compile with plain rustc. Someone's program may need any edition, or other
//! files or crates, and only rustc can tell. So its command is offered only if it has just worked.

use super::Subject;
use crate::rust::child::Limits;
use crate::rust::edition::{find_edition, EditionSearch, PLAIN_EDITION};
use crate::rust::rustc::{Job, Rustc};
use std::time::Duration;

/// The largest source to try compiling, in bytes. rustc needs hundreds of times as much memory.
const LARGEST_PROGRAM: usize = 1 << 20;

const LONGEST_COMPILATION: Duration = Duration::from_secs(30);

/// The shell command that compiles and runs `page` as `page.rs`, if rustc is here and builds it on
/// its own. Nothing of it is run.
pub fn trial_command(subject: Subject, page: &str, cancelled: &dyn Fn() -> bool) -> Option<String> {
    let command = |option: &str| Some(format!("rustc {option}page.rs && ./page"));
    if !matches!(subject, Subject::Quine | Subject::Program) {
        return command("");
    }
    if page.len() > LARGEST_PROGRAM {
        return None;
    }
    let limits = Limits { time: LONGEST_COMPILATION, output: 1 << 20, cancelled };
    let rustc = Rustc::find(None, limits).ok()?;
    let job = Job { source: page, name: "page.rs", options: &[], home: None };
    match find_edition(&rustc, job, limits).ok()? {
        EditionSearch::Found(PLAIN_EDITION) => command(""),
        EditionSearch::Found(edition) => command(&format!("--edition {edition} ")),
        EditionSearch::Rejected(_) | EditionSearch::TimedOut => None,
    }
}
