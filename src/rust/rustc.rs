//! Finds the compiler and runs it, telling a bad program from a bad toolchain.

use super::child::{self, Ending, Limits};
use crate::error::{refusal, Error};
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;
use std::{env, fs};

/// What rustc calls the source in its diagnostics.
pub const SOURCE_FILE: &str = "flipquine_input.rs";

/// A Rust compiler.
pub struct Rustc(PathBuf);

/// How to compile. The default is plain `rustc`.
#[derive(Clone, Copy, Default)]
pub struct Job<'a> {
    options: &'a [&'a str],
    home: Option<&'a Path>,
}

impl Job<'_> {
    /// For when other pages keep the cores busy, and rustc's own threads only cost time.
    pub const ON_ONE_CORE: Self = Job { options: &["-C", "codegen-units=1"], home: None };
}

pub enum Compiled {
    Output(PathBuf),
    Rejected(String),
    TimedOut,
}

impl Rustc {
    /// The one `named`, or else the one in `RUSTC`, or else `rustc` on the path.
    pub fn find(named: Option<PathBuf>) -> Result<Self, Error> {
        let from_environment =
            || env::var_os("RUSTC").filter(|name| !name.is_empty()).map(PathBuf::from);
        let name = named.or_else(from_environment).unwrap_or("rustc".into());
        let path = which::which(&name).map_err(|_| {
            refusal(format!(
                "cannot find the compiler `{}`; install Rust, or name rustc with --rustc or RUSTC",
                name.display()
            ))
        })?;
        Ok(Rustc(std::path::absolute(path)?))
    }

    /// What rustc has against `source`, called `name`, if anything. It need have no `main`,
    /// and finds its modules and included files in the folder `home`.
    pub fn objections(
        &self,
        source: &str,
        name: &str,
        home: &Path,
        edition: &str,
        stop: &AtomicBool,
    ) -> Result<Option<String>, Error> {
        let scratch = child::scratch()?;
        let limits =
            Limits { time: Duration::MAX, output: 256 << 20, cancelled: &|| stop.load(Relaxed) };
        // As a library, a program's `main` and all that it calls count as dead code.
        let options = ["--edition", edition, "--crate-type", "lib", "--force-warn", "dead_code"];
        let job = Job { options: &options, home: Some(home) };
        Ok(match self.compile(scratch.path(), source, job, limits)? {
            Compiled::Rejected(diagnostics) => Some(diagnostics.replace("<anon>", name)),
            Compiled::Output(_) | Compiled::TimedOut => None,
        })
    }

    /// Compiles `source` in `folder`. A failure is blamed on it only if an empty program passes.
    pub fn compile(
        &self,
        folder: &Path,
        source: &str,
        job: Job,
        limits: Limits,
    ) -> Result<Compiled, Error> {
        let compiled = self.invoke(folder, source, job, limits)?;
        if let Compiled::Rejected(_) = compiled {
            if let Compiled::Rejected(complaint) =
                self.invoke(folder, "fn main() {}", job, limits)?
            {
                return Err(refusal(format!(
                    "{} cannot build even an empty program, so the compiler or its linker is \
                     missing or broken\n{}",
                    self.0.display(),
                    complaint.trim_end()
                )));
            }
        }
        Ok(compiled)
    }

    fn invoke(
        &self,
        folder: &Path,
        source: &str,
        job: Job,
        limits: Limits,
    ) -> Result<Compiled, Error> {
        fs::write(folder.join(SOURCE_FILE), source)?;
        let output = folder.join("program").with_extension(env::consts::EXE_EXTENSION);
        let mut command = Command::new(&self.0);
        match job.home {
            // Source on standard input counts as lying in the current folder.
            Some(home) => {
                command.current_dir(home).arg("-").stdin(File::open(folder.join(SOURCE_FILE))?)
            }
            None => command.current_dir(folder).arg(SOURCE_FILE).stdin(Stdio::null()),
        };
        command.args(job.options).arg("-o").arg(&output);
        let ran = child::run(&mut command, folder, limits)
            .map_err(|error| refusal(format!("{}: {error}", self.0.display())))?;
        Ok(match ran.ending {
            Ending::Exited(status) if status.success() && output.exists() => {
                Compiled::Output(output)
            }
            Ending::TimedOut => Compiled::TimedOut,
            _ => Compiled::Rejected(ran.stderr),
        })
    }
}
