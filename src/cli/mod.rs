//! The command line: arguments, files, the terminal, and the wording of results.

mod commands;
pub mod complaint;
mod flipping;
pub mod input;
mod options;
pub mod output;
mod output_check;
mod picture_file;
mod picture_options;
mod puzzle_advice;
mod puzzle_options;
mod showing;
mod sizing;

use crate::files::interrupt;
use clap::error::{ContextKind, ErrorKind};
use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};
use commands::{
    animate, export, game, generate, hardest, life, play, selftest, shape, solve, split, view,
    wordsearch,
};
use complaint::Complaint;
use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

/// The exit code of a shell command that Ctrl-C ended.
const INTERRUPTED: u8 = 130;

/// Flipbooks made of Rust programs that print themselves
#[derive(Parser)]
#[command(
    version,
    override_usage = "flipquine                 print the default reel
       flipquine FILE [OPTIONS]  the same as: flipquine selftest FILE [OPTIONS]
       flipquine COMMAND ...",
    after_help = "Examples:
  flipquine > out       180 programs that each solve a puzzle and print all 180
  flipquine out         have rustc compile every one
  flipquine view out    watch the solution: hold Ctrl-F

Exit codes: 0 success, 1 the answer is no, 2 wrong usage or unusable input."
)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Generate(generate::Generate),
    Selftest(selftest::Selftest),
    View(view::View),
    Play(play::Play),
    Game(game::Game),
    Export(export::Export),
    Split(split::Split),
    Solve(solve::Solve),
    Hardest(hardest::Hardest),
    /// List the built-in puzzles
    #[command(after_help = "Example:\n  flipquine puzzles")]
    Puzzles,
    Shape(shape::Shape),
    Animate(animate::Animate),
    Wordsearch(wordsearch::Wordsearch),
    Life(life::Life),
    /// Print a completion script for your shell
    #[command(after_help = "Example:\n  source <(flipquine completions bash)")]
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
}

/// Runs the command line of this process.
pub fn run() -> ExitCode {
    let matches = parse(std::env::args_os().collect()).unwrap_or_else(|error| error.exit());
    let arguments = Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    output_check::check(&matches).and_then(|()| perform(arguments.command)).unwrap_or_else(
        |error| {
            if interrupt::was_interrupted() {
                return ExitCode::from(INTERRUPTED);
            }
            output::say(format!("flipquine: {error}").trim_end());
            ExitCode::from(if error.is_no { 1 } else { 2 })
        },
    )
}

fn perform(command: Command) -> Result<ExitCode, Complaint> {
    match command {
        Command::Selftest(selftest) => return selftest.run(),
        Command::Generate(generate) => generate.run(),
        Command::View(view) => view.run(),
        Command::Play(play) => play.run(),
        Command::Game(game) => game.run(),
        Command::Export(export) => export.run(),
        Command::Split(split) => split.run(),
        Command::Solve(solve) => solve.run(),
        Command::Hardest(hardest) => hardest.run(),
        Command::Puzzles => solve::list_puzzles(),
        Command::Shape(shape) => shape.run(),
        Command::Animate(animate) => animate.run(),
        Command::Wordsearch(wordsearch) => wordsearch.run(),
        Command::Life(life) => life.run(),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "flipquine", &mut script);
            output::print(script)
        }
    }?;
    Ok(ExitCode::SUCCESS)
}

/// Parses `arguments`, supplying the command if they leave it out.
fn parse(arguments: Vec<OsString>) -> Result<ArgMatches, clap::Error> {
    let as_command = |name: &str| {
        let rest = arguments.iter().skip(1).cloned();
        Arguments::command()
            .try_get_matches_from(["flipquine".into(), name.into()].into_iter().chain(rest))
    };
    let Some(first) = arguments.get(1) else { return as_command("generate") };
    let error = match Arguments::command().try_get_matches_from(&arguments) {
        Ok(parsed) => return Ok(parsed),
        Err(error) => error,
    };
    let is_option = first.len() > 1 && first.as_encoded_bytes()[0] == b'-';
    let is_command = first == "help" || Arguments::command().find_subcommand(first).is_some();
    let is_mistyped = error.get(ContextKind::SuggestedSubcommand).is_some()
        && first.as_encoded_bytes().iter().all(u8::is_ascii_alphabetic)
        && !Path::new(first).exists();
    if is_command || !error.use_stderr() {
        Err(error)
    } else if is_mistyped {
        output::say(format!("flipquine: {}: no such file, and no such command", first.display()));
        Err(error)
    } else if is_option {
        // `flipquine --seed 7`, or `flipquine --run out`.
        as_command("generate").or_else(|error| match error.kind() {
            ErrorKind::UnknownArgument => as_command("selftest"),
            _ => Err(error),
        })
    } else {
        as_command("selftest")
    }
}
