//! One module for each command: its arguments and its wording.

pub mod animate;
pub mod export;
pub mod game;
pub mod generate;
pub mod hardest;
pub mod life;
pub mod play;
pub mod selftest;
pub mod shape;
pub mod solve;
pub mod split;
pub mod view;
pub mod wordsearch;
