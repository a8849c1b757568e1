//! Ways to look at a reel. All of them work from its text alone.

pub mod board;
pub mod colours;
mod comments;
pub mod export;
mod miniature;
pub mod player;
pub mod terminal;
pub mod vim;
