//! Ways to look at a reel.

pub mod export;
pub mod miniature;
