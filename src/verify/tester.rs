//! Tries one page: compiles it and, if asked to, runs it.

use super::verdict::{Failure, Symptom};
use super::SelfTest;
use crate::document::Document;
use crate::rust::child::{Ending, Limits, Ran};
use crate::rust::rustc::{Compiled, Job, Rustc, RustcError};

/// Tests the pages of one file.
pub struct PageTester<'a> {
    /// The settings.
    pub test: &'a SelfTest,
    /// The file that the pages come from.
    pub document: &'a Document,
    /// What diagnostics call the file.
    pub name: &'a str,
    /// The compiler.
    pub rustc: &'a Rustc,
    /// How many pages are compiled at once.
    pub jobs: usize,
}

impl PageTester<'_> {
    /// How `page`, which has `index` pages before it, fails, if it does.
    pub fn failure_of(
        &self,
        index: usize,
        page: &str,
        limits: Limits,
    ) -> Result<Option<Failure>, RustcError> {
        let lines_above = self.document.lines_above(index);
        // Empty lines in front make rustc's line numbers the reel's.
        let source = &("\n".repeat(lines_above) + page);
        let job = Job { source, name: self.name, options: &self.options(page), home: None };
        let (symptom, diagnostics) = match self.rustc.compile(job, limits)? {
            Compiled::Rejected(diagnostics) => (Symptom::Rejected, diagnostics),
            Compiled::TimedOut => (Symptom::SlowToCompile(limits.time), String::new()),
            Compiled::Program(_) if !self.test.run => return Ok(None),
            Compiled::Program(program) => {
                let ran = program.run(&[], limits)?;
                let Err(symptom) = self.judge(index, &ran, limits) else { return Ok(None) };
                (symptom, ran.stderr)
            }
        };
        Ok(Some(Failure { page: index + 1, line: lines_above + 1, diagnostics, symptom }))
    }

    /// The user's arguments for rustc. Without any, ours save time and cannot change the result.
    fn options(&self, page: &str) -> Vec<&str> {
        if !self.test.rustc_arguments.is_empty() {
            return self.test.rustc_arguments.iter().map(String::as_str).collect();
        }
        // The linker need not copy the standard library's symbols and debugging information.
        let mut options = vec!["-C", "strip=symbols"];
        // While other pages keep the cores busy, rustc's own threads only compete.
        if self.jobs > 1 {
            options.extend(["-C", "codegen-units=1"]);
        }
        // A page that never runs needs no unwinding and no run-time checks. But with `cfg`, a page
        // could ask for these settings, and have other code under them.
        if !self.test.run && !page.contains("cfg") {
            options.extend(["-C", "panic=abort", "-C", "debug-assertions=off"]);
        }
        options
    }

    fn judge(&self, index: usize, ran: &Ran, limits: Limits) -> Result<(), Symptom> {
        let is_game = matches!(self.document, Document::Game(_));
        match ran.ending {
            Ending::TimedOut => Err(Symptom::SlowToRun(limits.time)),
            Ending::Flooded => Err(Symptom::Flooded),
            // A game whose pieces lie wrong still prints a page, and then exits 1.
            Ending::Exited(status) if status.code() == Some(1) && is_game => {
                self.document.check_output(index, &ran.stdout)
            }
            Ending::Exited(status) if !status.success() => Err(Symptom::Crashed(status)),
            Ending::Exited(_) => self.document.check_output(index, &ran.stdout),
        }
    }
}
