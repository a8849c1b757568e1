//! Rust itself: its tokens, its literals and its compiler.

pub mod child;
#[cfg(feature = "cli")]
pub mod edition;
pub mod format;
pub mod lex;
#[cfg(any(feature = "cli", test))]
pub mod quoted;
pub mod rustc;
mod toolchain;
