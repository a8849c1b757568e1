//! Tries one page: compiles it and, if asked to, runs it.

use super::verdict::{Difference, Failure, Symptom};
use crate::reel::Reel;
use crate::rust::child::{Ending, Limits, Ran};
use crate::rust::rustc::{Compiled, Job, Rustc, RustcError};

/// What the trials of one reel's pages have in common.
pub struct Trial<'a> {
    /// The reel that the pages come from, and must print.
    pub reel: &'a Reel,
    /// What diagnostics call it.
    pub name: &'a str,
    /// The compiler.
    pub rustc: &'a Rustc,
    /// Its arguments.
    pub options: &'a [&'a str],
    /// Whether compiled pages are run.
    pub run: bool,
}

impl Trial<'_> {
    /// How `page`, which has `index` pages before it, fails, if it does.
    pub fn failure_of(
        &self,
        index: usize,
        page: &str,
        limits: Limits,
    ) -> Result<Option<Failure>, RustcError> {
        let lines_above = index * self.reel.page_lines();
        // Empty lines in front make rustc's line numbers the reel's.
        let source = &("\n".repeat(lines_above) + page);
        let job = Job { source, name: self.name, options: self.options, home: None };
        let (symptom, diagnostics) = match self.rustc.compile(job, limits)? {
            Compiled::Rejected(diagnostics) => (Symptom::Rejected, diagnostics),
            Compiled::TimedOut => (Symptom::SlowToCompile(limits.time), String::new()),
            Compiled::Program(_) if !self.run => return Ok(None),
            Compiled::Program(program) => {
                let ran = program.run(&[], limits)?;
                let Some(symptom) = self.judge(&ran, limits) else { return Ok(None) };
                (symptom, ran.stderr)
            }
        };
        Ok(Some(Failure { page: index + 1, line: lines_above + 1, diagnostics, symptom }))
    }

    fn judge(&self, ran: &Ran, limits: Limits) -> Option<Symptom> {
        match ran.ending {
            Ending::TimedOut => Some(Symptom::SlowToRun(limits.time)),
            Ending::Flooded => Some(Symptom::Flooded(first_difference(self.reel, &ran.stdout))),
            Ending::Exited(status) if !status.success() => Some(Symptom::Crashed(status)),
            Ending::Exited(_) if ran.stdout == self.reel.as_str().as_bytes() => None,
            Ending::Exited(_) => Some(Symptom::Differs(first_difference(self.reel, &ran.stdout))),
        }
    }
}

fn first_difference(reel: &Reel, printed: &[u8]) -> Difference {
    let same = reel.as_str().bytes().zip(printed).take_while(|(one, other)| one == *other);
    let lines_above = same.filter(|(byte, _)| *byte == b'\n').count();
    let (line, page) = (lines_above + 1, lines_above / reel.page_lines() + 1);
    if page <= reel.pages().len() {
        Difference::Within { line, page }
    } else {
        Difference::Beyond { line }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(printed: &str, expected: Difference) {
        let reel = "a\n// 1/2\nb\n// 2/2\n".parse().unwrap();
        assert_eq!(first_difference(&reel, printed.as_bytes()), expected);
    }

    #[test]
    fn a_difference_is_placed_in_its_page() {
        check("", Difference::Within { line: 1, page: 1 });
        check("a\n// 1/3\n", Difference::Within { line: 2, page: 1 });
        check("a\n// 1/2\n", Difference::Within { line: 3, page: 2 });
        check("a\n// 1/2\nb\n// 2/2\n\n", Difference::Beyond { line: 5 });
    }
}
