//! Ways to look at a reel, which all work from its text alone, and at a game.

pub mod board;
pub mod colours;
mod comments;
pub mod export;
pub mod game;
mod layer;
mod miniature;
pub mod pictures;
pub mod player;
pub mod terminal;
pub mod vim;
