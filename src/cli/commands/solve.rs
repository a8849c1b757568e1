//! `flipquine solve` and `flipquine puzzles`

use crate::cli::complaint::Complaint;
use crate::cli::options::one_of;
use crate::cli::output::print;
use crate::cli::puzzle_options::{PuzzleOptions, COUNTS};
use crate::puzzle::classics::{Classic, ALIASES, CLASSICS};
use crate::puzzle::solve::{solve, Count, Move, Solution};
use crate::puzzle::Direction;
use crate::text::{count, printable};
use serde_json::json;

/// Find a shortest solution of a sliding-block puzzle
#[derive(clap::Args)]
#[command(after_help = "Examples:
  flipquine solve quzzle --count moves
  flipquine solve my-puzzle.txt --json
  flipquine solve cars.txt --rules rush-hour --car R --count moves

A puzzle file is a start grid, an empty line and a goal grid. `.` is empty, `#` is a wall:
  AAB
  C..
  #..

  ...
  ...
  .AA")]
pub struct Solve {
    #[command(flatten)]
    puzzle: PuzzleOptions,
    /// What to minimise. A step slides one piece one cell; a move is a run of steps by one piece
    #[arg(long, default_value = "steps", value_parser = one_of(&COUNTS))]
    count: Count,
    /// Print the solution as JSON
    #[arg(long)]
    json: bool,
}

impl Solve {
    pub fn run(self) -> Result<(), Complaint> {
        let puzzle = self.puzzle.read()?;
        if !self.json {
            // Before the search, so that a misread board shows even if the search is in vain.
            let title = puzzle.title.as_ref().map(|title| format!("Title: {title}\n\n"));
            print(printable(&format!("{}{}\n", title.unwrap_or_default(), puzzle.diagram())))?;
        }
        let solution = self.puzzle.run_search(self.count, |search| solve(&puzzle, search))?;
        if self.json {
            print(format!("{}\n", solution_as_json(&solution)))
        } else {
            print(printable(&describe_solution(&solution, self.count)))
        }
    }
}

fn solution_as_json(solution: &Solution) -> serde_json::Value {
    let move_as_json = |Move { piece, path }: &Move| {
        let letters: String = path.iter().map(|step| step.letter()).collect();
        json!({ "piece": piece, "path": letters })
    };
    let moves = Vec::from_iter(solution.moves.iter().map(move_as_json));
    json!({ "steps": solution.steps(), "moves": moves.len(), "solution": moves })
}

fn describe_solution(solution: &Solution, minimised: Count) -> String {
    let other = if minimised == Count::Steps { Count::Moves } else { Count::Steps };
    let [fewest, other] = [minimised, other].map(|of| count(solution.length(of), of.unit()));
    let mut text = match minimised {
        Count::Steps => format!("{fewest}, the fewest possible, in {other}\n"),
        Count::Moves => format!("{fewest}, the fewest possible, of {other} in all\n"),
    };
    for (one, number) in solution.moves.iter().zip(1..) {
        let directions = one.path.iter().map(|step| match step {
            Direction::Up => "up",
            Direction::Down => "down",
            Direction::Left => "left",
            Direction::Right => "right",
        });
        text += &format!("{number:4}. {} {}\n", one.piece, Vec::from_iter(directions).join(", "));
    }
    text
}

pub fn list_puzzles() -> Result<(), Complaint> {
    let mut table = String::from("Name           Size  Steps  Moves  Credit\n");
    for classic @ Classic { name, steps, moves, credit, .. } in CLASSICS {
        table += &format!("{name:15}{} {steps:7}{moves:7}  {credit}", classic.puzzle().size);
        for (alias, _) in ALIASES.iter().filter(|(_, listed)| listed == name) {
            table += &format!("; also called {alias}");
        }
        table.push('\n');
    }
    print(table)
}
