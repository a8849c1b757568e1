//! `flipquine life`

use super::complaint::{refusal, Complaint};
use super::input::{expect_file, read_text, SMALL_FILE};
use super::options::{number_within, Seed};
use super::output::{bar, deliver, deliver_reel};
use super::screen::{self, Input, Screen};
use crate::art::life::{random_pattern, read_pattern, to_cells, Stage, PATTERNS};
use crate::templates::life::{generations, render, wrap, Colony, HEADING, TICK};
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// Watch Conway's Game of Life, or make it a one-line program or a reel
#[derive(clap::Args)]
#[command(after_help = "Built-in patterns: glider, blinker, lwss, pentadecathlon, r-pentomino, \
diehard, acorn, gosper-gun.

Examples:
  flipquine life gosper-gun
  flipquine life --source > life.rs && rustc life.rs && ./life
  flipquine life r-pentomino --reel 60 | flipquine play")]
pub struct Life {
    /// A built-in pattern, `random`, or an RLE or .cells file
    #[arg(default_value = PATTERNS[0].0)]
    pattern: PathBuf,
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
    /// Repeats a random pattern, and chooses a reel's filler
    #[arg(long, value_name = "N|random")]
    seed: Option<Seed>,
}

impl Life {
    pub fn run(self) -> Result<(), Complaint> {
        let is_random = self.pattern.as_os_str() == "random";
        let seed = self.seed.or(is_random.then_some(Seed::Random)).map_or(0, Seed::draw);
        let pattern = if is_random { random_pattern(seed) } else { self.read()? };
        let (stage, output) = (Stage::new(&pattern), self.output.as_deref());
        if self.source {
            deliver(output, &stage.source())
        } else if let Some(pages) = self.reel {
            deliver_reel(output, &stage.reel(pages, seed)?)
        } else if let Some(generation) = self.generations {
            let live =
                bar(generation + 1, "generations").wrap_iter(generations(pattern)).nth(generation);
            deliver(output, &to_cells(&live.unwrap_or_default(), generation))
        } else {
            show(stage)
        }
    }

    fn read(&self) -> Result<Colony, Complaint> {
        if let Some((_, rle)) =
            PATTERNS.iter().find(|(name, _)| self.pattern.as_os_str().eq_ignore_ascii_case(name))
        {
            return read_pattern(rle).map_err(refusal);
        }
        expect_file(
            &self.pattern,
            "pattern",
            PATTERNS.map(|(name, _)| name).into_iter().chain(["random"]),
        )?;
        read_text(&self.pattern, SMALL_FILE, |text| read_pattern(text).map_err(refusal))
    }
}

fn show(Stage { first, display }: Stage) -> Result<(), Complaint> {
    screen::require_terminal("--generations N prints a generation without one")?;
    let mut screen = Screen::open()?;
    let needed = (display.width * 2 - 1, display.height + 1);
    for live in generations(first) {
        let (size, due) = (screen::size()?, Instant::now() + Duration::from_millis(TICK));
        let mut heading = HEADING.to_owned();
        if size.width < needed.0 || size.height < needed.1 {
            heading +=
                &format!(" (the whole display needs a terminal of {}x{})", needed.0, needed.1);
        }
        let text = format!("{heading}\n{}", render(&wrap(&live, display), display));
        screen.show(&Vec::from_iter(text.lines()), size)?;
        while let Some(patience) = due.checked_duration_since(Instant::now()) {
            if let Input::Quit = screen.input(patience)? {
                return Ok(());
            }
        }
    }
    unreachable!("the generations never end")
}
