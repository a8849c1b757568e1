//! The code that travels inside the pages, compiled here as ordinary modules.
//!
//! It uses std alone, and must compile in every edition with Rust 1.78.
//! `docs/quine.md` has the rules that keep it compactable.

// The programs, each with the blanks that the generator fills in.
pub mod programs;

// Solving and drawing a puzzle.
pub mod draw;
pub mod search;
pub mod slide;

// A page that can be played.
pub mod blocks;
pub mod game_text;
pub mod steps;

// Making pages of a program's own source.
pub mod bind;
pub mod pour;
pub mod publish;
pub mod random;
pub mod size;
pub mod tokens;

// The other kinds of art.
pub mod frames;
pub mod life;
pub mod mend;
pub mod paint;
pub mod parts;
pub mod stand_ins;
pub mod wordsearch;
