//! Makes someone's own program print itself: as one [`shaped`] page, or as a [`reel`].
//!
//! Either way the program is [`edit`]ed a little, and put into a [`Host`](host::Host) beside an
//! *engine*: a compacted template that splits and pours the whole, just as our own pages do.

mod edit;
mod error;
mod host;
mod mends;
mod probe;
pub mod reel;
pub mod shaped;

pub use edit::{Mention, CHEAT};
pub use error::QuineError;
pub use host::Copies;

#[cfg(test)]
mod tests;
