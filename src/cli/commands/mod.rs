//! One module for each command: its arguments and its wording. The main job is in `generate`.

pub mod animate;
pub mod export;
pub mod game;
pub mod generate;
pub mod hardest;
pub mod life;
pub mod play;
pub mod selftest;
pub mod shape;
pub mod solve;
pub mod split;
pub mod view;
pub mod wordsearch;

use super::complaint::Complaint;
use super::help::Heading;
use super::output::print;
use clap::{CommandFactory, Parser, Subcommand};
use std::process::ExitCode;

/// The headings in `--help`, each with the first of the commands that it stands above.
pub const HEADINGS: [Heading; 5] = [
    Heading { title: "Reels", first_command: "generate" },
    Heading { title: "Puzzles", first_command: "game" },
    Heading { title: "Your own code and pictures", first_command: "shape" },
    Heading { title: "Side shows", first_command: "wordsearch" },
    Heading { title: "Setting up", first_command: "completions" },
];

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

Each command has its own --help, with examples.
Exit codes: 0 success, 1 the answer is no, 2 wrong usage or unusable input."
)]
pub struct CommandLine {
    #[command(subcommand)]
    command: Command,
}

// The commands, in the order in which `--help` lists them.
#[derive(Subcommand)]
enum Command {
    Generate(generate::Generate),
    Selftest(selftest::Selftest),
    View(view::View),
    Play(play::Play),
    Export(export::Export),
    Split(split::Split),
    Game(game::Game),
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

impl CommandLine {
    /// Does what the command line asks.
    pub fn run(self) -> Result<ExitCode, Complaint> {
        match self.command {
            Command::Generate(generate) => generate.run()?,
            // A self-test that fails has given its verdict, so it ends without a complaint.
            Command::Selftest(selftest) => return selftest.run(),
            Command::View(view) => view.run()?,
            Command::Play(play) => play.run()?,
            Command::Export(export) => export.run()?,
            Command::Split(split) => split.run()?,
            Command::Game(game) => game.run()?,
            Command::Solve(solve) => solve.run()?,
            Command::Hardest(hardest) => hardest.run()?,
            Command::Puzzles => solve::list_puzzles()?,
            Command::Shape(shape) => shape.run()?,
            Command::Animate(animate) => animate.run()?,
            Command::Wordsearch(wordsearch) => wordsearch.run()?,
            Command::Life(life) => life.run()?,
            Command::Completions { shell } => print_completions(shell)?,
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn print_completions(shell: clap_complete::Shell) -> Result<(), Complaint> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut CommandLine::command(), "flipquine", &mut script);
    print(script)
}
