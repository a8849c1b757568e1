//! Makes someone's own program print itself: as one [`shaped`] page, or as a
//! [reel](crate::animate::ink).
//!
//! Either way the program is [`edit`]ed a little, and put into a [`Host`](host::Host) beside an
//! *engine*: a compacted template that splits and pours the whole, just as our own pages do.

pub mod edit;
mod error;
mod fixes;
pub mod host;
pub mod shaped;

pub use edit::CHEAT;
pub use error::QuineError;

#[cfg(test)]
mod tests;
