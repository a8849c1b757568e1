//! Ways to look at a reel, which all work from its text alone.

pub mod board;
pub mod colours;
mod comments;
pub mod editor;
pub mod export;
pub mod layer;
mod miniature;
pub mod pictures;
pub mod player;
pub mod terminal;
pub mod vim;
