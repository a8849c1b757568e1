//! `flipquine generate`

use super::complaint::Complaint;
use super::options::{size_within, Seed};
use super::output::{deliver, deliver_reel, say};
use super::puzzle_options::PuzzleOptions;
use crate::generate::Solved;
use crate::puzzle::solve::Count;
use crate::size::Size;
use crate::text::count;
use std::path::PathBuf;

/// About how many positions a page searches in a second, when compiled without `-O`.
const POSITIONS_PER_SECOND: usize = 400_000;

/// Write a puzzle's solution as a reel: one self-reproducing program for each position
#[derive(clap::Args)]
#[command(after_help = "Examples:
  flipquine generate huarong-dao -o dao
  flipquine generate my-puzzle.txt --seed random > out")]
pub struct Generate {
    #[command(flatten)]
    puzzle: PuzzleOptions,
    /// Write the reel here instead of to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Chooses the filler in the comments
    #[arg(long, value_name = "N|random", default_value = "0")]
    seed: Seed,
    /// The size of one cell in characters [default: grow until the code fits]
    #[arg(long, value_name = "WxH", value_parser = size_within(1..=5000))]
    cell: Option<Size>,
}

impl Generate {
    pub fn run(self) -> Result<(), Complaint> {
        let puzzle = self.puzzle.read()?;
        let solved = self.puzzle.search(Count::Steps, |search| Solved::new(&puzzle, search))?;
        let reel = solved.reel(self.cell, self.seed.draw())?;
        let positions = solved.positions;
        if positions >= 2 * POSITIONS_PER_SECOND {
            say(format!(
                "Warning: each page will take long to solve this puzzle again: up to {}, or \
                 about {} seconds without -O. `selftest --quick --run` runs just one page.",
                count(positions, "position"),
                positions / POSITIONS_PER_SECOND
            ));
        }
        // The main job has nothing to add to what the README says.
        if self.puzzle.is_default() && reel.outline().terminal() == Size::new(80, 78) {
            return deliver(self.output.as_deref(), reel.as_str());
        }
        deliver_reel(self.output.as_deref(), &reel)
    }
}
