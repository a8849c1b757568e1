//! Compiles a program in a scratch folder and runs it, telling a bad program from a bad toolchain.

use super::child::{self, Ending, Limits, Ran, RunError};
use std::env::{self, consts::EXE_EXTENSION};
use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use tempfile::{NamedTempFile, TempDir};

/// What rustc calls a source that it reads from standard input.
const STANDARD_INPUT: &str = "<anon>";

/// What any working compiler builds, whichever lints it is told to deny.
const EMPTY_PROGRAM: &str = "//! Nothing.\nfn main() {}";

/// A Rust compiler. [`Rustc::find`] gives one.
pub struct Rustc {
    pub(super) path: PathBuf,
}

/// What to compile, and how.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    /// The text of the program.
    pub source: &'a str,
    /// What diagnostics call it.
    pub name: &'a str,
    /// Arguments for rustc.
    pub options: &'a [&'a str],
    /// The absolute path of the folder that holds its modules and included files, if it has any.
    pub home: Option<&'a Path>,
}

/// What a working compiler made of a program.
pub enum Compiled {
    /// It compiled and linked.
    Program(Executable),
    /// It has errors, and these are rustc's diagnostics.
    Rejected(String),
    /// rustc passed the limit on time.
    TimedOut,
}

/// A compiled program. Dropping it deletes it.
pub struct Executable {
    scratch: TempDir,
    /// The temporary path of its source, which a panic would show.
    source_path: String,
    /// What is shown in place of `source_path`.
    name: String,
}

/// Why rustc gave no verdict on a program. None of these is the program's fault.
#[derive(Debug, thiserror::Error)]
pub enum RustcError {
    #[error("cannot find the compiler `rustc`")]
    NotInstalled,
    #[error("cannot find the compiler `{}`", .0.display())]
    NotFound(PathBuf),
    #[error(
        "{} cannot build even an empty program, so the compiler or its linker is missing or \
         broken\n{diagnostics}", compiler.display()
    )]
    Broken { compiler: PathBuf, diagnostics: String },
    #[error("with `{options}`, rustc cannot build even an empty program\n{diagnostics}")]
    BadOptions { options: String, diagnostics: String },
    #[error("{} crashed or was killed ({status})\n{diagnostics}", compiler.display())]
    Crashed { compiler: PathBuf, status: ExitStatus, diagnostics: String },
    #[error("the linker crashed or was killed\n{diagnostics}")]
    LinkerCrashed { diagnostics: String },
    #[error(transparent)]
    Run(#[from] RunError),
}

impl Rustc {
    /// Does `job`. A failure is blamed on its source only if an empty program passes.
    pub fn compile(&self, job: Job, limits: Limits) -> Result<Compiled, RustcError> {
        let compiled = self.attempt(job, limits)?;
        let Compiled::Rejected(_) = compiled else { return Ok(compiled) };
        let empty = Job { source: EMPTY_PROGRAM, home: None, ..job };
        let Compiled::Rejected(diagnostics) = self.attempt(empty, limits)? else {
            return Ok(compiled);
        };
        Err(match self.attempt(Job { options: &[], ..empty }, limits)? {
            Compiled::Program(_) => {
                RustcError::BadOptions { options: job.options.join(" "), diagnostics }
            }
            _ => RustcError::Broken { compiler: self.path.clone(), diagnostics },
        })
    }

    fn attempt(&self, job: Job, limits: Limits) -> Result<Compiled, RustcError> {
        let scratch = child::scratch()?;
        let executable = executable_in(&scratch);
        // It runs in the user's folder, where a wrapper would look for their toolchain.
        let mut command = Command::new(&self.path);
        command.args(job.options).arg("-o").arg(&executable).env("RUSTC_ICE", scratch.path());
        // rustc spends a tenth of a short run on page faults, unless its allocator takes huge pages.
        if cfg!(all(target_os = "linux", target_arch = "x86_64")) {
            command.env("MALLOC_CONF", env::var_os("MALLOC_CONF").unwrap_or("thp:always".into()));
        }
        let source = supply_source(&mut command, job, scratch.path())?;
        let ran = child::run(&mut command, scratch.path(), limits)?;

        let source_path = source.path().display().to_string();
        let diagnostics =
            ran.stderr.trim_end().replace(&source_path, job.name).replace(STANDARD_INPUT, job.name);
        match ran.ending {
            Ending::TimedOut => Ok(Compiled::TimedOut),
            Ending::Exited(status) if status.success() && executable.exists() => {
                Ok(Compiled::Program(Executable { scratch, source_path, name: job.name.into() }))
            }
            // Errors in the source give 1, and rustc's own panics 101.
            Ending::Exited(status) if !matches!(status.code(), Some(0 | 1)) => {
                Err(RustcError::Crashed { compiler: self.path.clone(), status, diagnostics })
            }
            _ if linker_crashed(&diagnostics) => Err(RustcError::LinkerCrashed { diagnostics }),
            _ => Ok(Compiled::Rejected(diagnostics)),
        }
    }
}

impl Executable {
    /// Runs it in an empty folder, with no input.
    pub fn run(&self, arguments: &[String], limits: Limits) -> Result<Ran, RunError> {
        let empty = self.scratch.path().join("empty");
        fs::create_dir_all(&empty)?;
        let mut command = Command::new(executable_in(&self.scratch));
        command.args(arguments).current_dir(empty).stdin(Stdio::null());
        let ran = match child::run(&mut command, self.scratch.path(), limits) {
            Err(RunError::CannotStart { program, cause })
                if cause.kind() == ErrorKind::PermissionDenied
                    && is_marked_executable(&program) =>
            {
                Err(RunError::RunningForbidden)
            }
            ran => ran,
        }?;
        Ok(Ran { stderr: ran.stderr.replace(&self.source_path, &self.name), ..ran })
    }
}

fn executable_in(scratch: &TempDir) -> PathBuf {
    scratch.path().join("program").with_extension(EXE_EXTENSION)
}

/// Whether the file's own permissions let it run. rustc can be told to write other things.
fn is_marked_executable(file: &Path) -> bool {
    #[cfg(unix)]
    return file
        .metadata()
        .is_ok_and(|file| std::os::unix::fs::MetadataExt::mode(&file) & 0o100 > 0);
    #[cfg(not(unix))]
    return file.exists();
}

/// Hands the source to `command` in a file, which is deleted when the result is dropped.
fn supply_source(
    command: &mut Command,
    job: Job,
    scratch: &Path,
) -> Result<NamedTempFile, RunError> {
    let write_in = |folder: &Path| {
        let mut file =
            tempfile::Builder::new().prefix("flipquine_").suffix(".rs").tempfile_in(folder)?;
        file.write_all(job.source.as_bytes()).map(|()| file)
    };
    // rustc looks for modules and included files beside the source.
    match (write_in(job.home.unwrap_or(scratch)), job.home) {
        (Ok(file), _) => {
            command.arg(file.path()).stdin(Stdio::null());
            Ok(file)
        }
        // The source's folder is read-only, so run rustc there on stdin; it still finds modules.
        (Err(_), Some(home)) => {
            let file = write_in(scratch)?;
            command.arg("-").current_dir(home).stdin(File::open(&file)?);
            Ok(file)
        }
        (Err(error), None) => Err(error.into()),
    }
}

/// Whether rustc, or the C compiler that links for it, says that a signal ended the linker.
fn linker_crashed(diagnostics: &str) -> bool {
    let Some((_, failure)) = diagnostics.split_once("error: linking with `") else { return false };
    ["failed: signal", "terminated with signal", "failed due to signal"]
        .iter()
        .any(|words| failure.contains(words))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dead_linker_is_told_from_a_missing_symbol() {
        let check = |rest| linker_crashed(&format!("error: linking with `cc` failed: {rest}"));
        assert!(check("signal: 9 (SIGKILL)"));
        assert!(check("exit status: 1\n = note: collect2: ld terminated with signal 11"));
        assert!(!check("exit status: 1\n = note: undefined symbol: signal"));
    }
}
