//! `flipquine life`

use crate::cli::complaint::{refusal, Complaint};
use crate::cli::flipping::deliver_reel;
use crate::cli::input::{built_in_name, expect_file, read_text, SMALL_FILE};
use crate::cli::options::{number_within, Seed};
use crate::cli::output::{bar, deliver, require_terminal, say};
use crate::cli::sizing::TerminalOptions;
use crate::sideshows::life::{
    generations, life_reel, random_pattern, read_pattern, to_cells, Centred, LifeReel, PATTERNS,
};
use crate::size::Size;
use crate::templates::art::life::{render, Colony, TICK, TITLE};
use crate::terminal::screen::{self, Input, Screen};
use crate::view::terminal::plain_row;
use clap::ArgGroup;
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// About how many live cells a page computes in a second, when compiled without `-O`.
const CELLS_PER_SECOND: usize = 150_000;

/// About how many characters of its reel a page draws in a second.
const CHARACTERS_PER_SECOND: usize = 15_000_000;

/// Watch Conway's Game of Life, or make it a one-line program or a reel
#[derive(clap::Args)]
#[command(group = ArgGroup::new("sizing").requires("reel").conflicts_with_all(["source", "generations"]))]
#[command(after_help = "Built-in patterns: glider, blinker, lwss, pentadecathlon, r-pentomino, \
diehard, acorn, gosper-gun.

Examples:
  flipquine life gosper-gun
  flipquine life --source > life.rs && rustc life.rs && ./life
  flipquine life r-pentomino --reel 60 --fit | flipquine play")]
pub struct Life {
    /// An RLE or .cells file, a built-in pattern, or `random` [default: a glider]
    pattern: Option<PathBuf>,
    /// Print a program that shows the same display, as one line without a semicolon
    #[arg(long, group = "result")]
    source: bool,
    /// Write a reel whose N pages draw generations 0 to N-1
    #[arg(long, group = "result", value_name = "N", value_parser = number_within(1..=1000_usize))]
    reel: Option<usize>,
    /// Print generation N as .cells text
    #[arg(long, group = "result", value_name = "N", value_parser = number_within(0..=10_000_usize))]
    generations: Option<usize>,
    /// Write the result here instead of to standard output
    #[arg(short, long, value_name = "FILE", requires = "result")]
    output: Option<PathBuf>,
    /// The seed for a random pattern, and for a reel's filler
    #[arg(long, value_name = "N|random")]
    seed: Option<Seed>,
    #[command(flatten, next_help_heading = "With --reel")]
    terminal: TerminalOptions,
}

impl Life {
    pub fn run(self) -> Result<(), Complaint> {
        let is_random = self.pattern.as_deref().and_then(built_in_name) == Some("random");
        let seed = self.seed.or(is_random.then_some(Seed::Random)).map_or(0, Seed::draw);
        let pattern = if is_random { random_pattern(seed) } else { self.read()? };
        let (centred, output) = (Centred::new(&pattern), self.output.as_deref());
        if self.source {
            deliver(output, &centred.source())
        } else if let Some(pages) = self.reel {
            let made = life_reel(&pattern, pages, self.terminal.sizing(None)?, seed)?;
            warn_if_slow(&made);
            deliver_reel(output, &made.reel)
        } else if let Some(generation) = self.generations {
            let live =
                bar(generation + 1, "generations").wrap_iter(generations(pattern)).nth(generation);
            deliver(output, &to_cells(&live.unwrap_or_default(), generation))
        } else {
            show(centred)
        }
    }

    fn read(&self) -> Result<Colony, Complaint> {
        let Some(path) = &self.pattern else { return read_pattern(PATTERNS[0].1).map_err(refusal) };
        let name = built_in_name(path).unwrap_or_default();
        if let Some((_, rle)) = PATTERNS.iter().find(|known| known.0.eq_ignore_ascii_case(name)) {
            return read_pattern(rle).map_err(refusal);
        }
        expect_file(path, "pattern", PATTERNS.map(|(name, _)| name).into_iter().chain(["random"]))?;
        read_text(path, SMALL_FILE, |text| read_pattern(text).map_err(refusal))
    }
}

fn warn_if_slow(made: &LifeReel) {
    let seconds =
        made.population / CELLS_PER_SECOND + made.reel.as_str().len() / CHARACTERS_PER_SECOND;
    if seconds >= 2 {
        say(format!(
            "Warning: each page will take long to compute these generations again: about \
             {seconds} seconds without -O. `selftest --quick --run --timeout {}` runs just one \
             page, and gives it time.",
            (4 * seconds).max(60)
        ));
    }
}

fn show(Centred { pattern, display }: Centred) -> Result<(), Complaint> {
    require_terminal("--generations N prints a generation, and needs no terminal")?;
    let mut screen = Screen::open()?;
    let needed = Size::new(display.width * 2 - 1, display.height + 1);
    for live in generations(pattern) {
        let (size, due) = (screen::size()?, Instant::now() + Duration::from_millis(TICK));
        let mut title = TITLE.to_owned();
        if !needed.fits_in(size) {
            title += &format!(" (the whole display needs a terminal of {needed})");
        }
        let text = format!("{title}\n{}", render(&live, display));
        screen.show_rows(&Vec::from_iter(text.lines().map(plain_row)), size)?;
        while let Some(patience) = due.checked_duration_since(Instant::now()) {
            if let Input::Quit = screen.input(patience)? {
                return Ok(());
            }
        }
    }
    unreachable!("the generations never end")
}
