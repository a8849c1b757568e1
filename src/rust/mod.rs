//! Rust itself: its tokens, its literals and its compiler.

pub mod child;
pub mod format;
pub mod lex;
pub mod quoted;
pub mod rustc;
mod toolchain;
