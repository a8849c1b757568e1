//! The solver that times are compared with.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

pub fn refsolve_path() -> Option<PathBuf> {
    Some(Path::new(env!("CARGO_MANIFEST_DIR")).join(env::var_os("REFSOLVE")?))
}

/// A note that needs the baseline, or nothing.
pub fn if_refsolve(note: impl FnOnce(PathBuf) -> String) -> String {
    refsolve_path().map(note).unwrap_or_default()
}

/// One of the times that the baseline reports for a built-in puzzle. Without one, NaN.
pub fn refsolve(puzzle: &str, figure: &str) -> f64 {
    let Some(baseline) = refsolve_path() else { return f64::NAN };
    fs::copy(
        format!("{}/src/puzzle/classics/{puzzle}.txt", env!("CARGO_MANIFEST_DIR")),
        "puzzle.txt",
    )
    .unwrap();
    let output = Command::new(baseline).arg("puzzle.txt").output().expect("REFSOLVE runs");
    let report = String::from_utf8(output.stdout).unwrap();
    let value =
        report.split_whitespace().find_map(|pair| pair.strip_prefix(figure)?.strip_prefix('='));
    value.expect("REFSOLVE reports its times").parse().unwrap()
}
