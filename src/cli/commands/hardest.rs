//! `flipquine hardest`

use crate::cli::complaint::{refusal, Complaint};
use crate::cli::options::one_of;
use crate::cli::output::{deliver, say};
use crate::cli::puzzle_options::{PuzzleOptions, COUNTS};
use crate::puzzle::solve::{hardest, Count, HardestStart};
use crate::text::count;
use serde_json::json;
use std::path::PathBuf;

/// Find the start that takes longest to solve, for a puzzle's board, pieces and goal
#[derive(clap::Args)]
#[command(after_help = "Examples:
  flipquine hardest huarong-dao | flipquine generate - > out
  flipquine hardest rush-hour --count moves -o harder.txt")]
pub struct Hardest {
    #[command(flatten)]
    puzzle: PuzzleOptions,
    /// What to count. A step slides one piece one cell; a move is a run of steps by one piece
    #[arg(long, default_value = "steps", value_parser = one_of(&COUNTS))]
    count: Count,
    /// Write the result here instead of to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Give the figures and the puzzle file as JSON
    #[arg(long)]
    json: bool,
}

impl Hardest {
    pub fn run(self) -> Result<(), Complaint> {
        let puzzle = self.puzzle.read()?;
        let found = self.puzzle.run_search(self.count, |search| hardest(&puzzle, search))?;
        let HardestStart { length, hardest_starts, solvable_starts, .. } = found;
        let unit = self.count.unit();
        say(format!(
            "The longest shortest solution takes {}, from {} among {}.",
            count(length, unit),
            count(hardest_starts, "start"),
            count(solvable_starts, "solvable start")
        ));
        let mut result = found.puzzle.to_file().map_err(refusal)?;
        if self.json {
            let report = json!({
                "count": format!("{unit}s"),
                "length": length,
                "hardest_starts": hardest_starts,
                "solvable_starts": solvable_starts,
                "puzzle": result,
            });
            result = format!("{report}\n");
        }
        deliver(self.output.as_deref(), &result)
    }
}
