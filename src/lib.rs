//! Flipbooks made of Rust programs that print themselves.
//!
//! A *reel* is a file of *pages*. Each page is a complete Rust program whose whitespace
//! draws a picture, and which prints the whole reel when it is compiled and run.
//!
//! - [`generate()`] makes the reel of a sliding-block puzzle's solution.
//! - [`Reel`] reads one, and gives its pages.
//! - [`SelfTest`] has rustc compile them.
//!
//! ```
//! let reel = flipquine::generate("moving-day", 0)?;
//! let first_page = reel.pages().next().unwrap();
//! assert!(first_page.ends_with("// 1/18\n"));
//! # Ok::<(), flipquine::Error>(())
//! ```
//!
//! None of these prints or exits. The feature `cli`, which is on by default, adds only the
//! `flipquine` command, so a library's user wants `default-features = false`.

// The main job.
mod generate;
mod puzzle;
mod reel;
#[clippy::msrv = "1.78"]
#[path = "../templates/mod.rs"]
mod templates;
mod verify;

// What it uses.
mod document;
mod error;
mod rust;
mod size;
mod text;

// The command, and what only it can do. Without these, the rest must still compile.
#[cfg(feature = "cli")]
mod animate;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod files;
#[cfg(feature = "cli")]
mod game;
#[cfg(feature = "cli")]
mod picture;
#[cfg(feature = "cli")]
mod shape;
#[cfg(feature = "cli")]
mod sideshows;
#[cfg(feature = "cli")]
mod terminal;
#[cfg(feature = "cli")]
mod view;

// `build.rs` runs the compactor. It is compiled here for its tests.
#[cfg(test)]
mod compact;
#[cfg(test)]
mod testing;

pub use error::Error;
pub use generate::generate;
pub use reel::Reel;
pub use verify::{Failure, SelfTest, Verdict};

/// The solver, for the benchmark alone.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod benchmark {
    pub use crate::puzzle::classics::{Classic, CLASSICS};
    pub use crate::puzzle::read::Hints;
    pub use crate::puzzle::solve::{hardest, solve, Count, Search};
    pub use crate::puzzle::{Area, Direction, Kind, Puzzle, Rules};
}

/// The `flipquine` command, for `main.rs` alone.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run as run_command;
