//! Finds the compiler that the user means, and asks it who it is.

use super::child::{self, Ending, Limits};
use super::rustc::{Rustc, RustcError};
use std::env::{self, consts::EXE_EXTENSION};
use std::path::{Path, PathBuf};
use std::process::Command;

impl Rustc {
    /// Finds the compiler `named`, or else the one in `RUSTC`, or else `rustc` on the path.
    ///
    /// rustup's proxy would choose a toolchain again for every call, so it is asked once, in the
    /// current folder, which compiler it stands for. Any other wrapper is used as it is.
    pub fn find(named: Option<PathBuf>, limits: Limits) -> Result<Self, RustcError> {
        let from_environment = env::var_os("RUSTC").filter(|name| !name.is_empty());
        let path = match named.or(from_environment.map(PathBuf::from)) {
            Some(name) => which::which(&name).map_err(|_| RustcError::NotFound(name))?,
            None => which::which("rustc").map_err(|_| RustcError::NotInstalled)?,
        };
        Ok(Rustc { path: behind_proxy(&path, limits).unwrap_or(path) })
    }

    /// The compiler's name and version, such as `rustc 1.88.0`, or its path if it will not say.
    pub fn version(&self, limits: Limits) -> String {
        let Some(mut version) = ask(Command::new(&self.path).arg("--version"), limits) else {
            return self.path.display().to_string();
        };
        // The commit and the date follow in brackets.
        version.truncate(version.find(" (").unwrap_or(version.len()));
        version
    }
}

/// The real compiler, if `path` is rustup's proxy: a link to rustup, or a copy beside it.
fn behind_proxy(path: &Path, limits: Limits) -> Option<PathBuf> {
    let file = path.canonicalize().ok()?;
    let rustup = file.with_file_name("rustup").with_extension(EXE_EXTENSION);
    let is_rustup = rustup.metadata().ok()?.len() == file.metadata().ok()?.len();
    if !is_rustup || path.file_stem()? != "rustc" {
        return None;
    }
    let compiler = PathBuf::from(ask(Command::new(rustup).args(["which", "rustc"]), limits)?);
    compiler.is_file().then_some(compiler)
}

/// The first line that `command` prints, if it succeeds.
///
/// A failure needs no report here: compiling will meet it again, and explain it.
fn ask(command: &mut Command, limits: Limits) -> Option<String> {
    let ran = child::ask(command, limits)?;
    if !matches!(ran.ending, Ending::Exited(status) if status.success()) {
        return None;
    }
    Some(String::from_utf8(ran.stdout).ok()?.lines().next()?.to_owned())
}
