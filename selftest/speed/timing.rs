//! Measures time and memory.

use std::ffi::OsStr;
use std::process::{Command, Stdio};
use std::time::Instant;

pub const FLIPQUINE: &str = env!("CARGO_BIN_EXE_flipquine");

pub fn report(what: &str, times: &Times, notes: String) {
    println!("  {what:30}{:9.1} ms  {}", times.median() * 1e3, notes.trim());
}

/// The seconds that one thing took in each turn.
pub struct Times(Vec<f64>);

impl Times {
    pub fn median(&self) -> f64 {
        let mut sorted = self.0.clone();
        sorted.sort_by(f64::total_cmp);
        sorted[sorted.len() / 2]
    }

    /// How many times as long as `other` it took, comparing each turn with itself.
    pub fn over(&self, other: &Times) -> f64 {
        Times(self.0.iter().zip(&other.0).map(|(own, other)| own / other).collect()).median()
    }
}

pub fn in_turns<const N: usize>(turns: usize, measures: [&dyn Fn() -> f64; N]) -> [Times; N] {
    let samples: Vec<[f64; N]> = (0..turns).map(|_| measures.map(|measure| measure())).collect();
    std::array::from_fn(|index| Times(samples.iter().map(|turn| turn[index]).collect()))
}

pub fn timed(work: impl FnOnce()) -> f64 {
    let started = Instant::now();
    work();
    started.elapsed().as_secs_f64()
}

/// How many seconds a whole process takes.
pub fn run(program: impl AsRef<OsStr>, arguments: &str) -> f64 {
    let mut command = Command::new(program);
    command.args(arguments.split_whitespace()).stdout(Stdio::null()).stderr(Stdio::null());
    timed(|| assert!(command.status().unwrap().success(), "{command:?} failed"))
}

/// A process's peak memory, where GNU time is there to measure it.
pub fn peak(program: impl AsRef<OsStr>, arguments: &str) -> String {
    let mut time = Command::new("time");
    time.args(["-f", "%M"]).arg(program).args(arguments.split_whitespace()).stdout(Stdio::null());
    let kilobytes = time.output().ok().and_then(|output| {
        String::from_utf8_lossy(&output.stderr).lines().last()?.parse::<f64>().ok()
    });
    kilobytes.map_or(String::new(), |kilobytes| format!("{:.1} MB", kilobytes / 1024.0))
}
