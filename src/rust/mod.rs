//! Rust itself: its tokens, its literals and its compiler.

pub mod child;
pub mod lex;
pub mod rustc;
mod toolchain;

// For the command alone.
#[cfg(feature = "cli")]
pub mod edition;
#[cfg(feature = "cli")]
pub mod peek;

// For the command, and for the compactor, which the library compiles only to test it.
#[cfg(any(feature = "cli", test))]
pub mod format;
#[cfg(any(feature = "cli", test))]
pub mod merge;
#[cfg(any(feature = "cli", test))]
pub mod quoted;
