//! `flipquine play`

use super::complaint::Complaint;
use super::input::reel_to_show;
use super::options::number_within;
use super::screen::{self, Input, Screen};
use crate::size::Size;
use crate::view::miniature::Miniature;
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::{Duration, Instant};

const SPEEDS: RangeInclusive<f64> = 0.1..=120.0;

/// How much one press of `+` or `-` changes the speed.
const SPEED_FACTOR: f64 = 1.5;

/// How long the last page stays before the reel starts again.
const FINAL_PAUSE: Duration = Duration::from_secs(2);

/// Animate a reel in this terminal, scaled down if a page does not fit
#[derive(clap::Args)]
#[command(after_help = "Keys: space pauses; arrows, Ctrl-F and Ctrl-B step; + and - set the speed;
g and G jump to the first and last page; q quits.

Examples:
  flipquine play
  flipquine play out --fps 20")]
pub struct Play {
    /// The reel [default: piped input, or else the default reel]
    file: Option<PathBuf>,
    /// Pages per second
    #[arg(long, value_name = "N", default_value_t = 8.0, value_parser = number_within(SPEEDS))]
    fps: f64,
}

impl Play {
    pub fn run(self) -> Result<(), Complaint> {
        let reel = reel_to_show(self.file.as_deref())?;
        screen::require_terminal("`flipquine export` makes a GIF without one")?;
        let without_caption = |page| str::lines(page).take(reel.page_lines() - 1).collect();
        let pages: Vec<Vec<&str>> = reel.pages().map(without_caption).collect();
        let miniature = Miniature::survey(&pages);
        let mut player = Player {
            page: 0,
            last: pages.len() - 1,
            fps: self.fps,
            paused: false,
            since: Instant::now(),
        };

        let mut screen = Screen::open()?;
        loop {
            let size = screen::size()?;
            let mut lines = picture(
                &pages[player.page],
                &miniature,
                Size::new(size.width, size.height.saturating_sub(1)),
            );
            lines.push(player.status());
            screen.show(&lines, size)?;
            match screen.input(player.time_left())? {
                Input::Quit => return Ok(()),
                Input::Key(key) => player.press(key),
                Input::Nothing => player.advance(),
            }
        }
    }
}

/// The page's own source if that fits in `room`, and a miniature if not.
fn picture(page: &[&str], miniature: &Miniature, room: Size) -> Vec<String> {
    let Size { width, height } = miniature.size();
    let mut lines = if width <= room.width && height <= room.height {
        page[miniature.lines.clone()].iter().map(|line| line.to_string()).collect()
    } else {
        miniature.draw(page, room)
    };
    lines.resize(room.height, String::new());
    lines
}

struct Player {
    page: usize,
    last: usize,
    fps: f64,
    paused: bool,
    /// When this page came up.
    since: Instant,
}

impl Player {
    fn time_left(&self) -> Duration {
        let usual = Duration::from_secs_f64(1.0 / self.fps);
        match self.paused {
            true => Duration::MAX,
            false if self.page == self.last => {
                usual.max(FINAL_PAUSE).saturating_sub(self.since.elapsed())
            }
            false => usual.saturating_sub(self.since.elapsed()),
        }
    }

    fn advance(&mut self) {
        if self.time_left().is_zero() {
            (self.page, self.since) = ((self.page + 1) % (self.last + 1), Instant::now());
        }
    }

    fn press(&mut self, key: KeyEvent) {
        let with_control = key.modifiers.contains(KeyModifiers::CONTROL);
        match key.code {
            KeyCode::Char(' ') => (self.paused, self.since) = (!self.paused, Instant::now()),
            KeyCode::Right | KeyCode::Down | KeyCode::PageDown => self.stop_at(self.page + 1),
            KeyCode::Left | KeyCode::Up | KeyCode::PageUp => {
                self.stop_at(self.page.saturating_sub(1))
            }
            KeyCode::Char('f') if with_control => self.stop_at(self.page + 1),
            KeyCode::Char('b') if with_control => self.stop_at(self.page.saturating_sub(1)),
            KeyCode::Char('g') | KeyCode::Home => self.stop_at(0),
            KeyCode::Char('G') | KeyCode::End => self.stop_at(self.last),
            KeyCode::Char('+' | '=') => self.fps = (self.fps * SPEED_FACTOR).min(*SPEEDS.end()),
            KeyCode::Char('-') => self.fps = (self.fps / SPEED_FACTOR).max(*SPEEDS.start()),
            _ => {}
        }
    }

    fn stop_at(&mut self, page: usize) {
        (self.page, self.paused) = (page.min(self.last), true);
    }

    fn status(&self) -> String {
        let (page, pages, fps) = (self.page + 1, self.last + 1, (self.fps * 10.0).round() / 10.0);
        let (state, space) = if self.paused { (" paused", "play") } else { ("", "pause") };
        let keys = format!("q quit, space {space}, arrows step, +/- speed, g/G jump");
        format!("{page}/{pages} {fps} fps{state} | {keys}")
    }
}
