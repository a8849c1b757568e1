//! A page that can be played.

#[cfg(feature = "cli")]
pub mod scene;
mod session;
mod write;

pub use session::Session;
pub use write::{make_game, VAST};

/// Whether `text` is a game's page, of any release. Its last line but one gives the distance.
pub fn is_game_page(text: &str) -> bool {
    text.trim_end().lines().nth_back(1).is_some_and(|line| line.starts_with("// Steps to go:"))
}

#[cfg(test)]
mod tests;
