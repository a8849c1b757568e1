//! The programs. Each is a function that `build.rs` turns into a `main`.
//!
//! Its parameter `blanks` is a struct that the generator fills in, and `source` is the
//! program's own text.

#![allow(dead_code, reason = "they run only once compacted")]

pub mod animation;
pub mod game;
pub mod ink_reel;
pub mod life_line;
pub mod life_reel;
pub mod llama;
pub mod puzzle;
pub mod shaped_quine;
