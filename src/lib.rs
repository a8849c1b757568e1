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
//! None of these prints or exits.

// The main job.
mod generate;
mod puzzle;
mod reel;
mod selftest;
#[clippy::msrv = "1.78"]
#[path = "../templates/mod.rs"]
mod templates;
mod view;

// What else can be made with it.
mod art;

// What they all use.
mod cli;
mod error;
mod rust;
mod size;
mod text;

// `build.rs` runs the compactor. It is compiled here for its tests.
#[cfg(test)]
mod compact;
#[cfg(test)]
mod testing;

pub use error::Error;
pub use generate::generate;
pub use reel::Reel;
pub use selftest::{Failure, SelfTest, Verdict};

/// The `flipquine` command, for `main.rs` alone.
#[doc(hidden)]
pub use cli::run as run_command;
