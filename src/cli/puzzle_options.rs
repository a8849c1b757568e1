//! The options of every command that reads a puzzle.

use super::complaint::{answer_is_no, refusal, within, Complaint};
use super::input::{classic_named, expect_file, name_of, read_text, too_large, SMALL_FILE};
use super::options::{number_within, one_of};
use super::output::{say, ticker};
use super::puzzle_advice::read_or_advise;
use crate::document::{is_game_page, is_page_or_reel};
use crate::game::Saved;
use crate::generate::saved_page::{puzzle_in_pages, UnreadablePage};
use crate::puzzle::classics::{Classic, CLASSICS};
use crate::puzzle::read::{Edge, Hints};
use crate::puzzle::solve::{Count, Search, Unsolved, DEFAULT_MEMORY};
use crate::puzzle::{Puzzle, Rules};
use crate::reel::LARGEST_REEL;
use clap::Args;
use std::path::{Path, PathBuf};

const EDGES: [(&str, Edge); 4] = [
    (Edge::Top.name(), Edge::Top),
    (Edge::Bottom.name(), Edge::Bottom),
    (Edge::Left.name(), Edge::Left),
    (Edge::Right.name(), Edge::Right),
];

const RULES: [(&str, Rules); 2] =
    [(Rules::Klotski.name(), Rules::Klotski), (Rules::RushHour.name(), Rules::RushHour)];

/// The values of `--count`.
pub const COUNTS: [(&str, Count); 2] = [("steps", Count::Steps), ("moves", Count::Moves)];

/// The most that `--max-memory` takes.
pub const MOST_MEMORY: usize = 1 << 20;

#[derive(Args, Default)]
pub struct PuzzleOptions {
    /// A puzzle file, a page, a reel or a game, or else a built-in puzzle (see `flipquine puzzles`) [default: super-century]
    puzzle: Option<PathBuf>,
    /// Without a goal grid or a gap in the border: the edge that has the exit
    #[arg(long, value_name = "EDGE", value_parser = one_of(&EDGES))]
    goal: Option<Edge>,
    /// The piece that must leave [default: the largest; under rush-hour, X, A or the car on the exit's lane]
    #[arg(long, value_name = "SYMBOL", allow_negative_numbers = true)]
    car: Option<String>,
    /// Treat SYMBOL as an empty cell, like `.`; `0` and `o` can then name pieces
    #[arg(long, value_name = "SYMBOL", allow_negative_numbers = true)]
    empty: Vec<String>,
    /// Treat every cell that shows SYMBOL as a 1x1 piece of its own
    #[arg(long, value_name = "SYMBOL", allow_negative_numbers = true)]
    singles: Vec<String>,
    /// Treat SYMBOL as a wall, like `#`
    #[arg(long, value_name = "SYMBOL", allow_negative_numbers = true)]
    wall: Vec<String>,
    /// Treat SYMBOL as a gate: floor that only pieces named in the goal may cover
    #[arg(long, value_name = "SYMBOL", allow_negative_numbers = true)]
    gate: Option<String>,
    /// Which ways pieces slide: any (the default), or only along their length
    #[arg(long, value_parser = one_of(&RULES))]
    rules: Option<Rules>,
    /// Stop a search that needs more memory than this
    #[arg(long, value_name = "MB", default_value_t = DEFAULT_MEMORY)]
    #[arg(value_parser = number_within(1..=MOST_MEMORY))]
    pub max_memory: usize,
}

impl PuzzleOptions {
    /// The options of a command line that gives a built-in puzzle's name and nothing else.
    pub fn named(name: &str) -> Self {
        PuzzleOptions { puzzle: Some(name.into()), max_memory: DEFAULT_MEMORY, ..Self::default() }
    }

    /// Whether the puzzle is the first of the built-in ones.
    pub fn is_default(&self) -> bool {
        self.classic().is_some_and(|classic| classic.name == CLASSICS[0].name)
    }

    /// The puzzle in the file, or else the built-in one.
    pub fn read(&self) -> Result<Puzzle, Complaint> {
        let hints = self.hints();
        if let Some(classic) = self.classic() {
            return read_or_advise(&|hints| classic.read(hints), &hints)
                .map_err(|complaint| within(classic.name, complaint));
        }
        expect_file(self.path(), "puzzle", CLASSICS.iter().map(|classic| classic.name))?;
        read_text(self.path(), LARGEST_REEL, |text| {
            let is_game = is_game_page(text);
            if !is_game && !is_page_or_reel(text) {
                if text.len() > SMALL_FILE {
                    return Err(too_large(SMALL_FILE));
                }
                return read_or_advise(&|hints| Puzzle::parse(text, hints), &hints);
            }
            if hints != Hints::default() {
                return Err(refusal("a page or a game states its own goal and rules")
                    .advise("leave out the options that say how to read a puzzle file"));
            }
            if is_game {
                return Ok(Saved::read(text).map_err(refusal)?.puzzle);
            }
            let page = self.with_progress(Count::Steps, |search| puzzle_in_pages(text, search))?;
            if page.is_redrawn {
                say(format!(
                    "{} has been edited, and its picture no longer matches its drawing. \
                     Taking the drawing's start, as the page itself would.",
                    name_of(self.path())
                ));
            }
            Ok(page.puzzle)
        })
    }

    /// The built-in puzzle that is meant, if one is.
    fn classic(&self) -> Option<&'static Classic> {
        match &self.puzzle {
            Some(name) => classic_named(name),
            None => Some(&CLASSICS[0]),
        }
    }

    fn path(&self) -> &Path {
        self.puzzle.as_deref().unwrap_or(Path::new(CLASSICS[0].name))
    }

    /// Names the puzzle in `error`.
    pub fn blame(&self, error: impl Into<Complaint>) -> Complaint {
        within(name_of(self.path()), error)
    }

    fn hints(&self) -> Hints {
        Hints {
            goal: self.goal,
            car: self.car.clone(),
            empties: self.empty.clone(),
            singles: self.singles.clone(),
            walls: self.wall.clone(),
            gate: self.gate.clone(),
            rules: self.rules,
        }
    }

    /// Gives `run` the options for a search that shows its progress, and names the puzzle in any error.
    pub fn run_search<T, E: Into<Complaint>>(
        &self,
        count: Count,
        run: impl FnOnce(Search) -> Result<T, E>,
    ) -> Result<T, Complaint> {
        self.with_progress(count, run).map_err(|error| self.blame(error))
    }

    fn with_progress<T>(&self, count: Count, run: impl FnOnce(Search) -> T) -> T {
        // A search that is over at once should not make the terminal blink.
        const LONG_SEARCH: usize = 200_000;
        let ticker = ticker();
        let progress = |depth: usize, seen: usize| {
            if seen > LONG_SEARCH {
                ticker.set_message(format!(
                    "searching: depth {depth}, {}",
                    crate::text::count(seen, "position")
                ));
            }
        };
        run(Search { count, memory: self.max_memory, progress: &progress })
    }
}

impl From<UnreadablePage> for Complaint {
    fn from(error: UnreadablePage) -> Self {
        match error {
            UnreadablePage::NoDrawing => refusal(error).advise(
                "you can still compile it with rustc, or type its board into a puzzle file",
            ),
            UnreadablePage::Unsolved(error) => error.into(),
            _ => refusal(error),
        }
    }
}

impl From<Unsolved> for Complaint {
    fn from(unsolved: Unsolved) -> Self {
        match unsolved {
            Unsolved::OutOfMemory { megabytes, .. } if megabytes < MOST_MEMORY => refusal(unsolved)
                .advise(
                    "a larger --max-memory lets it go further, but may never be enough: \
                     some puzzles, such as a scrambled 15-puzzle, are out of reach",
                ),
            Unsolved::NoEmptyCell(_) => answer_is_no(unsolved)
                .advise("if a puzzle file has another mark, pass --empty SYMBOL"),
            _ if unsolved.is_no() => answer_is_no(unsolved),
            _ => refusal(unsolved),
        }
    }
}
