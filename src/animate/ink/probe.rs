//! Compiles and runs the user's code, within limits.

use super::error::InkError;
use crate::reel::programs::Blanks;
use crate::rust::child::{Ending, Limits};
use crate::rust::rustc::{Compiled, Executable, Job, Rustc};
use crate::templates::programs::ink_reel::Sampling;
use std::ops::Range;

/// How far a program's output may outgrow what is expected before it is stopped, in bytes.
const OUTPUT_MARGIN: usize = 1 << 20;

/// The compiler, and the limits on everything that it makes.
#[derive(Clone, Copy)]
pub struct Runner<'a> {
    pub rustc: &'a Rustc,
    /// What diagnostics call the user's file.
    pub name: &'a str,
    /// The limit on output is set for each run.
    pub limits: Limits<'a>,
}

impl Runner<'_> {
    /// Compiles `source` as a page is compiled, or gives rustc's diagnostics.
    pub fn compile(&self, source: &str) -> Result<Result<Executable, String>, InkError> {
        let job = Job { source, name: self.name, options: &["-A", "warnings"], home: None };
        match self.rustc.compile(job, self.limits)? {
            Compiled::Program(program) => Ok(Ok(program)),
            Compiled::Rejected(diagnostics) => Ok(Err(diagnostics)),
            Compiled::TimedOut => Err(InkError::TooSlow(self.limits.time)),
        }
    }

    /// What `program` prints, which should be about `expected` bytes.
    pub fn run(
        &self,
        program: &Executable,
        arguments: &[String],
        expected: usize,
    ) -> Result<Vec<u8>, InkError> {
        let limits = Limits { output: (expected + OUTPUT_MARGIN) as u64, ..self.limits };
        let ran = program.run(arguments, limits)?;
        match ran.ending {
            Ending::Exited(status) if status.success() => Ok(ran.stdout),
            Ending::Exited(status) => {
                Err(InkError::Crashed { status, stderr: ran.stderr.trim().into() })
            }
            Ending::TimedOut => Err(InkError::TooSlow(limits.time)),
            Ending::Flooded => Err(InkError::Prints),
        }
    }
}

/// The user's `ink`, compiled with a `main` that prints frames of any size.
pub struct Probe<'a> {
    runner: Runner<'a>,
    program: Executable,
}

impl<'a> Probe<'a> {
    /// Compiles `code`, which has no `main`, and leaves the name `module` free.
    /// Its `ink` is declared on `ink_line`.
    pub fn new(
        code: &str,
        ink_line: usize,
        module: &str,
        sampling: Sampling,
        runner: Runner<'a>,
    ) -> Result<Self, InkError> {
        let source = format!(
            "{code}\nfn main() {{ {module}::main(ink) }}\nmod {module} {{\n{}}}",
            sampling.fill_in()
        );
        let diagnostics = match runner.compile(&source)? {
            Ok(program) => return Ok(Probe { runner, program }),
            Err(diagnostics) => diagnostics,
        };
        let alone = format!("{code}\nfn main() {{}}");
        if let Err(diagnostics) = runner.compile(&alone)? {
            return Err(InkError::Rejected { diagnostics });
        }
        match runner.compile(&format!("{alone} const _: fn(f64, f64, f64) -> bool = ink;"))? {
            Ok(_) => Err(InkError::RejectedWhenCalled { diagnostics }),
            Err(_) => Err(InkError::WrongInk { line: ink_line }),
        }
    }

    /// The cells of each of these pages' frames, `side` cells square.
    pub fn frames(&self, side: usize, pages: Range<usize>) -> Result<Vec<Vec<bool>>, InkError> {
        let arguments = [side, pages.start, pages.end].map(|number| number.to_string());
        let line_length = side * side + 1;
        let printed = self.runner.run(&self.program, &arguments, line_length * pages.len())?;
        if printed.len() != line_length * pages.len() {
            return Err(InkError::Prints);
        }
        let cells = |line: &[u8]| line[..side * side].iter().map(|&digit| digit == b'1').collect();
        Ok(printed.chunks(line_length).map(cells).collect())
    }
}
