//! The fast solver: any board of up to 128 bits, by steps or by moves.
//!
//! Pages carry a smaller one, `templates/puzzle/search.rs`, and reels show the solution that it
//! finds. Tests check each of the two against the search in `plain.rs`, on random puzzles.

mod key;
mod options;
mod placements;
mod search;
mod seen;
mod shortest;
mod slides;
mod unsolved;

pub use options::Search;
pub use shortest::solve;
pub use unsolved::Unsolved;

// What only the command uses.
#[cfg(feature = "cli")]
mod distances;
#[cfg(feature = "cli")]
mod hardest;
#[cfg(feature = "cli")]
mod length;
#[cfg(feature = "cli")]
mod solved;

#[cfg(feature = "cli")]
pub use {
    distances::{distances, Distances},
    hardest::{hardest, HardestStart},
    options::{Count, DEFAULT_MEMORY},
    shortest::{Move, Solution},
};

#[cfg(all(test, feature = "cli"))]
pub mod plain;
#[cfg(all(test, feature = "cli"))]
pub mod random;
#[cfg(all(test, feature = "cli"))]
mod tests;
