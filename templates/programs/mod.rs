//! The programs. Each is a function that `build.rs` turns into a `main`.
//!
//! Its parameter `blanks` is a struct that the generator fills in, and `source` is the
//! program's own text.

#![allow(dead_code, reason = "they run only once compacted")]

// The main job.
pub mod puzzle;

// The programs that only the command makes.
#[cfg(feature = "cli")]
pub mod animation;
#[cfg(feature = "cli")]
pub mod game;
#[cfg(feature = "cli")]
pub mod ink_reel;
#[cfg(feature = "cli")]
pub mod life_line;
#[cfg(feature = "cli")]
pub mod life_reel;
#[cfg(feature = "cli")]
pub mod llama;
#[cfg(feature = "cli")]
pub mod shaped_quine;
