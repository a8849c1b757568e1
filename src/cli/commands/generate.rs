//! `flipquine generate`, and the options that it shares with `game`.

use crate::cli::complaint::{answer_is_no, refusal, Complaint};
use crate::cli::flipping::{deliver_default_reel, deliver_reel};
use crate::cli::options::{size_within, Seed};
use crate::cli::output::say;
use crate::cli::puzzle_options::{PuzzleOptions, MOST_MEMORY};
use crate::cli::sizing::TerminalOptions;
use crate::generate::{make_reel, GenerateError, Generated};
use crate::puzzle::solve::{Count, Search};
use crate::puzzle::Puzzle;
use crate::reel::page::USUAL_TERMINAL;
use crate::reel::Sizing;
use crate::size::Size;
use crate::text::count;
use std::path::PathBuf;

/// About how many positions a page searches in a second, when compiled without `-O`.
const POSITIONS_PER_SECOND: usize = 400_000;

/// Write a puzzle's solution as a reel: one self-reproducing program for each position
#[derive(clap::Args)]
#[command(after_help = "Examples:
  flipquine generate huarong-dao -o dao
  flipquine generate --fit > out && flipquine view out
  flipquine generate my-puzzle.txt --seed random > out")]
pub struct Generate {
    #[command(flatten)]
    options: PageOptions,
}

#[derive(clap::Args)]
pub struct PageOptions {
    #[command(flatten)]
    pub puzzle: PuzzleOptions,
    /// Write the result here instead of to standard output
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Chooses the filler in the comments
    #[arg(long, value_name = "N|random", default_value = "0")]
    pub seed: Seed,
    /// The size of one cell in characters [default: grow until the code fits]
    #[arg(long, group = "sizing", value_name = "WxH", value_parser = size_within(1..=5000))]
    cell: Option<Size>,
    #[command(flatten)]
    terminal: TerminalOptions,
}

impl Generate {
    pub fn run(self) -> Result<(), Complaint> {
        let options = self.options;
        let sizing = options.sizing()?;
        let reel =
            options.generate(make_reel, sizing, "`selftest --quick --run` runs just one page")?;
        // The default reel gets shorter advice, and only on a terminal.
        let is_usual = !matches!(sizing, Sizing::Terminal(_)) && reel.terminal() == USUAL_TERMINAL;
        if options.puzzle.is_default() && is_usual {
            return deliver_default_reel(options.output.as_deref(), &reel);
        }
        deliver_reel(options.output.as_deref(), &reel)
    }
}

impl PageOptions {
    /// Reads the puzzle and has `make_pages` solve it. If pages will be slow, `relief` says what helps.
    pub fn generate<Pages>(
        &self,
        make_pages: impl Fn(
            &Puzzle,
            Sizing<Size>,
            u64,
            Search,
        ) -> Result<Generated<Pages>, GenerateError>,
        sizing: Sizing<Size>,
        relief: &str,
    ) -> Result<Pages, Complaint> {
        let puzzle = self.puzzle.read()?;
        let seed = self.seed.draw();
        let Generated { result, positions, is_turned } = self
            .puzzle
            .run_search(Count::Steps, |search| make_pages(&puzzle, sizing, seed, search))?;
        if positions >= 2 * POSITIONS_PER_SECOND {
            say(format!(
                "Warning: each page will take long to solve this puzzle again: up to {}, or \
                 about {} seconds without -O. {relief}.",
                count(positions, "position"),
                positions / POSITIONS_PER_SECOND
            ));
        }
        if is_turned {
            say("To fit the terminal, the board lies on its side: its top is on the right.");
        }
        Ok(result)
    }

    /// How the options size the cells. For `--fit`, this measures the terminal.
    pub fn sizing(&self) -> Result<Sizing<Size>, Complaint> {
        self.terminal.sizing(self.cell)
    }

    /// The size that the options state in figures, if they do.
    pub fn given_sizing(&self) -> Option<Sizing<Size>> {
        self.terminal.stated(self.cell)
    }
}

impl From<GenerateError> for Complaint {
    fn from(error: GenerateError) -> Self {
        let complaint = if error.is_no() { answer_is_no(&error) } else { refusal(&error) };
        match error {
            GenerateError::Mistake(mistake) => mistake.into(),
            GenerateError::Unsolved(unsolved) => unsolved.into(),
            GenerateError::BoardTooLarge(_) => {
                complaint.advise("`flipquine solve` takes up to 128")
            }
            GenerateError::SearchTooLarge { needed, .. } if needed <= MOST_MEMORY => {
                complaint.advise(format!("--max-memory {needed} should be enough"))
            }
            GenerateError::DoesNotFit(misfit) => misfit.into(),
            _ => complaint,
        }
    }
}
