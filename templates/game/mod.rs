//! What only a page that can be played needs.

pub mod blocks;
pub mod game_text;
pub mod steps;
