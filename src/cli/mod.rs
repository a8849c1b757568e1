//! The command line: arguments, files, and the wording of results.
//!
//! To follow the main job from [`run`]:
//!
//! 1. `arguments` reads a bare `flipquine` as `flipquine generate`.
//! 2. `commands::generate` gets the puzzle from `puzzle_options`.
//! 3. `crate::generate` solves it and makes the reel.
//! 4. `flipping` prints the reel, and says how to flip it.

mod arguments;
mod commands;
mod help;

// What the commands share.
pub mod complaint;
mod flipping;
mod game_guard;
pub mod input;
mod options;
pub mod output;
mod output_check;
mod picture_file;
mod picture_options;
mod puzzle_advice;
mod puzzle_options;
mod shell;
mod showing;
mod sizing;

use crate::files::interrupt::was_interrupted;
use clap::{CommandFactory, FromArgMatches};
use commands::{CommandLine, HEADINGS};
use complaint::Complaint;
use std::process::ExitCode;

/// The exit code of a shell command that Ctrl-C ended.
const INTERRUPTED: u8 = 130;

/// Runs the command line of this process.
pub fn run() -> ExitCode {
    match parse_and_run() {
        _ if was_interrupted() => ExitCode::from(INTERRUPTED),
        Ok(code) => code,
        Err(complaint) => {
            output::say(format!("flipquine: {complaint}").trim_end());
            ExitCode::from(if complaint.is_no { 1 } else { 2 })
        }
    }
}

/// For `--help` and for wrong usage, clap prints its own message and exits.
fn parse_and_run() -> Result<ExitCode, Complaint> {
    let grammar = help::with_headings(CommandLine::command(), &HEADINGS);
    let matches = arguments::parse(&grammar).unwrap_or_else(|error| error.exit());
    output_check::check(&matches)?;
    CommandLine::from_arg_matches(&matches).unwrap_or_else(|error| error.exit()).run()
}
