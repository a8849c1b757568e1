//! The code that travels inside the pages, compiled here as ordinary modules.
//!
//! It uses std alone, and must compile in every edition with Rust 1.78.
//! `docs/contributing.md` has the rules that keep it compactable.

// The programs, each with the blanks that the generator fills in.
pub mod programs;

// A page of the main job is made of these two.
pub mod page;
pub mod puzzle;

// The other kinds of page, which only the command makes.
#[cfg(feature = "cli")]
pub mod art;
#[cfg(feature = "cli")]
pub mod game;
