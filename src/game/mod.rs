//! A page that can be played.

#[cfg(feature = "cli")]
pub mod scene;
mod session;
mod write;

pub use session::Session;
pub use write::{make_game, VAST};

#[cfg(test)]
mod tests;
