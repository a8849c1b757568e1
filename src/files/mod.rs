//! Replacing a file whole, writing to streams, and the signals that may interrupt either.

pub mod destination;
pub mod interrupt;
pub mod replace;
pub mod stream;
