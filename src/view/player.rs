//! Which page of a reel is showing, as time passes and keys are pressed.

use super::board::Board;
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

/// The speeds on offer, in pages a second.
pub const SPEEDS: RangeInclusive<f64> = 0.1..=120.0;

/// How much one press of `+` or `-` changes the speed.
const SPEED_FACTOR: f64 = 1.5;

/// How long a reel rests on its last page before it starts again. A solved puzzle rests, and an
/// animation does not, because it may be a loop.
pub fn usual_pause(board: Option<&Board>) -> Duration {
    Duration::from_secs(if board.is_some_and(Board::has_goal) { 2 } else { 0 })
}

/// A reel in motion.
pub struct Player {
    /// The page that is showing, from 0.
    pub page: usize,
    last: usize,
    fps: f64,
    /// How long the last page stays at least.
    final_pause: Duration,
    paused: bool,
    /// When this page came up.
    since: Instant,
}

impl Player {
    /// Starts on the first of `pages`, and shows `fps` of them a second.
    pub fn new(pages: usize, fps: f64, final_pause: Duration) -> Self {
        Player { page: 0, last: pages - 1, fps, final_pause, paused: false, since: Instant::now() }
    }

    /// How long until the next page is due.
    pub fn time_left(&self) -> Duration {
        let usual = Duration::from_secs_f64(1.0 / self.fps);
        match self.paused {
            true => Duration::MAX,
            false if self.page == self.last => {
                usual.max(self.final_pause).saturating_sub(self.since.elapsed())
            }
            false => usual.saturating_sub(self.since.elapsed()),
        }
    }

    /// Goes on to the next page, if it is due.
    pub fn advance(&mut self) {
        if self.time_left().is_zero() {
            (self.page, self.since) = ((self.page + 1) % (self.last + 1), Instant::now());
        }
    }

    /// Obeys `key`, if it means something.
    pub fn press(&mut self, key: KeyEvent) {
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

    /// One line that gives the page, the speed and the keys.
    pub fn status(&self) -> String {
        let (page, pages, fps) = (self.page + 1, self.last + 1, (self.fps * 10.0).round() / 10.0);
        let (state, space) = if self.paused { (" paused", "play") } else { ("", "pause") };
        let keys = format!("q quit, space {space}, arrows step, +/- speed, g/G jump");
        format!("{page}/{pages} {fps} fps{state} | {keys}")
    }
}
