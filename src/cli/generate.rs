//! `flipquine generate` and `flipquine game`

use super::complaint::{no, refusal, Complaint};
use super::options::{size_within, Seed};
use super::output::{deliver, deliver_reel, say};
use super::puzzle_options::{PuzzleOptions, MOST_MEMORY};
use super::screen;
use crate::generate::{make_game, make_reel, GenerateError, Generated, Sizing, VAST};
use crate::puzzle::classics::Classic;
use crate::puzzle::solve::{Count, Search};
use crate::puzzle::Puzzle;
use crate::reel::outline::USUAL_TERMINAL;
use crate::size::Size;
use crate::text::count;
use crate::Reel;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

/// About how many positions a page searches in a second, when compiled without `-O`.
const POSITIONS_PER_SECOND: usize = 400_000;

/// Write a puzzle's solution as a reel: one self-reproducing program for each position
#[derive(clap::Args)]
#[command(after_help = "Examples:
  flipquine generate huarong-dao -o dao
  flipquine generate --fit > out && vi +1 out
  flipquine generate my-puzzle.txt --seed random > out")]
pub struct Generate {
    #[command(flatten)]
    options: PageOptions,
}

/// Write a puzzle as a program that takes your step, and prints its own next position
#[derive(clap::Args)]
#[command(after_help = "Examples:
  flipquine game > game.rs
  rustc game.rs && ./game c1L > game.rs     your step: the page's last line lists them
  rustc game.rs && ./game > game.rs         its step, on a shortest way to the goal")]
pub struct Game {
    #[command(flatten)]
    options: PageOptions,
}

#[derive(clap::Args)]
struct PageOptions {
    #[command(flatten)]
    puzzle: PuzzleOptions,
    /// Write the result here instead of to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Chooses the filler in the comments
    #[arg(long, value_name = "N|random", default_value = "0")]
    seed: Seed,
    /// The size of one cell in characters [default: grow until the code fits]
    #[arg(long, group = "sizing", value_name = "WxH", value_parser = size_within(1..=5000))]
    cell: Option<Size>,
    /// Make pages that fit this terminal
    #[arg(long, group = "sizing")]
    fit: bool,
    /// Make pages that fit a terminal of this size
    #[arg(long, group = "sizing", value_name = "COLUMNSxROWS", value_parser = size_within(1..=5000))]
    terminal: Option<Size>,
}

impl Generate {
    pub fn run(self) -> Result<(), Complaint> {
        let options = self.options;
        let reel = options.generate(make_reel, "`selftest --quick --run` runs just one page")?;
        // The main job has nothing to add to what the README says.
        if options.puzzle.is_default() && reel.outline().terminal() == USUAL_TERMINAL {
            return deliver(options.output.as_deref(), reel.as_str());
        }
        deliver_reel(options.output.as_deref(), &reel)
    }
}

impl Game {
    pub fn run(self) -> Result<(), Complaint> {
        let page = self.options.generate(make_game, "`rustc -O` makes it many times faster")?;
        if page.is_vast {
            say(format!(
                "Warning: this game has over {}. Far from the goal, a page may search for longer \
                 than you will wait, so keep a copy before you write over one.",
                count(VAST, "position")
            ));
        }
        deliver(self.options.output.as_deref(), &page.text)
    }
}

impl PageOptions {
    /// Reads the puzzle and has `make` solve it. If pages will be slow, `relief` says what helps.
    fn generate<Pages>(
        &self,
        make: impl Fn(&Puzzle, Sizing, u64, Search) -> Result<Generated<Pages>, GenerateError>,
        relief: &str,
    ) -> Result<Pages, Complaint> {
        let (puzzle, sizing, seed) = (self.puzzle.read()?, self.sizing()?, self.seed.draw());
        let Generated { result, positions } =
            self.puzzle.search(Count::Steps, |search| make(&puzzle, sizing, seed, search))?;
        if positions >= 2 * POSITIONS_PER_SECOND {
            say(format!(
                "Warning: each page will take long to solve this puzzle again: up to {}, or \
                 about {} seconds without -O. {relief}.",
                count(positions, "position"),
                positions / POSITIONS_PER_SECOND
            ));
        }
        Ok(result)
    }

    fn sizing(&self) -> Result<Sizing, Complaint> {
        Ok(match (self.cell, self.terminal) {
            (Some(cell), _) => Sizing::Cell(cell),
            (_, Some(terminal)) => Sizing::Terminal(terminal),
            _ if self.fit => Sizing::Terminal(this_terminal()?),
            _ => Sizing::Grow,
        })
    }
}

/// Standard output is usually a file here, so any sign of a terminal will do.
fn this_terminal() -> Result<Size, Complaint> {
    let is_attached = io::stdin().is_terminal()
        || io::stdout().is_terminal()
        || io::stderr().is_terminal()
        || std::fs::File::open("/dev/tty").is_ok();
    let size = if is_attached { screen::size().ok() } else { None };
    size.filter(|size| size.area() > 0).ok_or_else(|| {
        refusal("--fit finds no terminal to measure")
            .advise("state its size, as in --terminal 200x50")
    })
}

/// The reel of a built-in puzzle for `terminal`, or its ordinary reel if the code cannot fit that.
pub fn reel_for_terminal(classic: &Classic, terminal: Size) -> Result<Reel, Complaint> {
    let (options, puzzle) = (PuzzleOptions::named(classic.name), classic.puzzle());
    options.search(Count::Steps, |search| {
        match make_reel(&puzzle, Sizing::Terminal(terminal), 0, search) {
            Err(GenerateError::TerminalTooSmall { .. }) => {
                make_reel(&puzzle, Sizing::Grow, 0, search)
            }
            fitted => fitted,
        }
        .map(|generated| generated.result)
    })
}

impl From<GenerateError> for Complaint {
    fn from(error: GenerateError) -> Self {
        let complaint = if error.is_no() { no(&error) } else { refusal(&error) };
        match error {
            GenerateError::Mistake(mistake) => mistake.into(),
            GenerateError::Unsolved(unsolved) => unsolved.into(),
            GenerateError::BoardTooLarge(_) => {
                complaint.advise("`flipquine solve` takes up to 128")
            }
            GenerateError::SearchTooLarge { needed, .. } if needed <= MOST_MEMORY => {
                complaint.advise(format!("--max-memory {needed} should be enough"))
            }
            GenerateError::CellTooSmall(cells) => match cells.works {
                Some(cell) => complaint.advise(format!("--cell {cell} works")),
                None => complaint,
            },
            GenerateError::TerminalTooSmall { working, .. } if !working.is_empty() => {
                let sizes = Vec::from_iter(working.iter().map(Size::to_string)).join(", ");
                complaint
                    .advise(format!("these sizes work: {sizes}. A smaller font gives more room"))
            }
            _ => complaint,
        }
    }
}
