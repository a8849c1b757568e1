//! `flipquine solve` and `flipquine puzzles`

use super::complaint::Complaint;
use super::options::one_of;
use super::output::print;
use super::puzzle_options::PuzzleOptions;
use crate::puzzle::classics::CLASSICS;
use crate::puzzle::solve::{solve, Count, Solution};
use crate::puzzle::{Direction, Puzzle};
use crate::size::Size;
use crate::text::{count, printable};
use serde_json::json;
use unicode_width::UnicodeWidthStr;

/// Find a shortest solution of a sliding-block puzzle
#[derive(clap::Args)]
#[command(after_help = "Examples:
  flipquine solve quzzle --count moves
  flipquine solve my-puzzle.txt --json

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
    #[arg(long, default_value = "steps")]
    #[arg(value_parser = one_of(&[("steps", Count::Steps), ("moves", Count::Moves)]))]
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
            print(printable(&describe_board(&puzzle)))?;
        }
        let solution = self.puzzle.search(self.count, |search| solve(&puzzle, search))?;
        if !self.json {
            return print(printable(&describe_solution(&solution, self.count)));
        }
        let moves =
            solution.moves.iter().map(|one| json!({ "piece": one.piece, "path": String::from_iter(one.path.iter().map(|step| step.letter())) }));
        let (steps, length) = (solution.steps(), solution.moves.len());
        print(format!(
            "{}\n",
            json!({ "steps": steps, "moves": length, "solution": Vec::from_iter(moves) })
        ))
    }
}

/// The start and the goal, side by side.
fn describe_board(puzzle: &Puzzle) -> String {
    let names = puzzle.pieces().map(|(piece, _)| piece.name.width());
    let cell_width = names.max().unwrap_or(1) + 1;
    let row = |y: usize, pieces: &[(&str, u128)]| -> String {
        let label = |x: usize| match pieces.iter().find(|(_, area)| area & puzzle.cell(x, y) != 0) {
            Some((name, _)) => name,
            None if puzzle.floor & puzzle.cell(x, y) == 0 => "#",
            None => ".",
        };
        (0..puzzle.size.width)
            .map(label)
            .map(|label| label.to_owned() + &" ".repeat(cell_width - label.width()))
            .collect()
    };
    let start: Vec<_> = puzzle.pieces().map(|(piece, area)| (&*piece.name, area)).collect();
    let goal: Vec<_> = puzzle.goals().map(|(piece, area)| (&*piece.name, area)).collect();
    let gap = "     ";
    let mut text =
        puzzle.title.as_ref().map_or(String::new(), |title| format!("Title: {title}\n\n"));
    text += &format!("{:1$}Goal\n", "Start", puzzle.size.width * cell_width + gap.len());
    for y in 0..puzzle.size.height {
        text += &format!("{}{gap}{}\n", row(y, &start), row(y, &goal).trim_end());
    }
    text + "\n"
}

fn describe_solution(solution: &Solution, minimised: Count) -> String {
    let (steps, moves) = (count(solution.steps(), "step"), count(solution.moves.len(), "move"));
    let mut text = match minimised {
        Count::Steps => format!("{steps}, the fewest possible, in {moves}\n"),
        Count::Moves => format!("{moves}, the fewest possible, of {steps} in all\n"),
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
    for classic in CLASSICS {
        let Size { width: columns, height: rows } = classic.puzzle().size;
        let (name, steps, moves, credit) =
            (classic.name, classic.steps, classic.moves, classic.credit);
        table += &format!("{name:15}{columns}x{rows} {steps:7}{moves:7}  {credit}\n");
    }
    print(table)
}
