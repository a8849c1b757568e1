//! The screen and its input.

pub mod screen;
