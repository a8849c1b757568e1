//! What is exported: a reel, or a single program that counts as one page.

use crate::reel::outline::{Damage, Scanner};
use crate::view::board::Board;
use crate::Reel;

/// The text to export.
pub enum Source {
    /// A whole reel.
    Reel(Reel),
    /// One page that was taken from a reel.
    Page(String),
    /// Any other program. It has no caption.
    Program(String),
}

impl Source {
    /// Takes `text`, whose lines end in `\n`.
    pub fn new(text: String) -> Result<Self, Damage> {
        let mut scanner: Scanner = Scanner::default();
        text.lines().for_each(|line| scanner.add(line));
        let is_single_page: bool = scanner.is_single_page();
        let has_caption: bool = scanner.has_caption();
        match scanner.finish() {
            Err(_) if is_single_page && has_caption => Ok(Source::Page(text)),
            Err(_) if is_single_page => Ok(Source::Program(text)),
            _ => Reel::new(text).map(Source::Reel),
        }
    }

    /// The text of each page. There is at least one.
    pub fn pages(&self) -> Vec<&str> {
        match self {
            Source::Reel(reel) => reel.pages().collect(),
            Source::Page(text) | Source::Program(text) => vec![text],
        }
    }

    /// The board, if the pages show sliding pieces.
    pub fn board(&self) -> Option<Board> {
        Board::of(self.pages())
    }
}
