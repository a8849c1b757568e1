//! Words a self-test's verdict.

use crate::cli::options::LONGEST_TIMEOUT;
use crate::document::Document;
use crate::reel::outline::Caption;
use crate::text::count;
use crate::verify::verdict::Symptom;
use crate::{Failure, SelfTest, Verdict};
use std::io;
use std::ops::Range;

/// What is tested, and how.
pub struct Report<'a> {
    /// What to call the file.
    pub name: &'a str,
    /// What the file was taken for.
    pub document: &'a Document,
    /// The settings.
    pub test: &'a SelfTest,
    /// The indices of the pages that are tested.
    pub tested: Range<usize>,
}

impl Report<'_> {
    /// The last line of a test that passed.
    pub fn success(&self, verdict: &Verdict) -> String {
        let Verdict { compiled, compiler, .. } = verdict;
        let pages = self.pages();
        let compiling = match self.taken_for() {
            Some(kind) => format!("{} was taken for {kind}. It compiled with {compiler}", self.name),
            None if *compiled < self.tested.len() => format!(
                "of {pages}, {compiled} compiled with {compiler}, and the others have the same tokens"
            ),
            None => format!("{pages} compiled with {compiler}"),
        };
        let running = match self.document {
            _ if !self.test.run => "Nothing was run; --run also checks the output",
            Document::Reel(_) if *compiled > 1 => "Each that was run printed the reel exactly",
            Document::Reel(_) => "The page that was run printed the reel exactly",
            Document::Page { .. } => "It printed a whole reel, and is that page of it",
            Document::Game(_) => "It printed a game's page",
            Document::Program(_) => "It printed itself exactly",
        };
        format!("OK: {compiling}. {running}.")
    }

    /// The last line of a test that failed. `saved` names the copy of the `first` page to fail.
    pub fn failure(
        &self,
        verdict: &Verdict,
        first: &Failure,
        saved: Option<io::Result<String>>,
    ) -> String {
        let mut line = if self.test.keep_going {
            let (name, failed) = (self.name, verdict.failures.len());
            format!(
                "FAILED: {name}: {failed} of {} failed; the first is page {}",
                self.pages(),
                first.page
            )
        } else {
            self.failed_page(first)
        };
        match saved {
            Some(Ok(file)) => line += &format!("; saved as {file}"),
            Some(Err(error)) => line += &format!("; could not save it as c.rs: {error}"),
            None => {}
        }
        format!("{line} ({})", verdict.compiler)
    }

    /// The line for one page that failed.
    pub fn failed_page(&self, failure: &Failure) -> String {
        let what = match self.taken_for() {
            Some(kind) => format!("it was taken for {kind}. It {}", failure.symptom),
            None => failure.to_string(),
        };
        let is_slow = matches!(failure.symptom, Symptom::SlowToCompile(_) | Symptom::SlowToRun(_));
        let can_wait = self.test.timeout.as_secs_f64() < LONGEST_TIMEOUT;
        let advice = if is_slow && can_wait { "; a larger --timeout allows more" } else { "" };
        format!("FAILED: {}: {what}{advice}", self.name)
    }

    /// The kind of program that the file was taken for, unless it is a reel.
    fn taken_for(&self) -> Option<String> {
        match self.document {
            Document::Reel(_) => None,
            Document::Page { caption: Caption { number, total }, .. } => {
                Some(format!("a single page, {number} of {total}"))
            }
            Document::Game(_) => Some("a game".into()),
            Document::Program(_) => Some("a single program".into()),
        }
    }

    /// `180 pages`, or `21 pages (40-60 of 180)`.
    fn pages(&self) -> String {
        let (pages, total) = (count(self.tested.len(), "page"), self.document.pages().len());
        match self.tested.len() {
            all if all == total => pages,
            1 => format!("{pages} ({} of {total})", self.tested.end),
            _ => format!("{pages} ({}-{} of {total})", self.tested.start + 1, self.tested.end),
        }
    }
}
