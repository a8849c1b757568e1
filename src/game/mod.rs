//! The loose page: a game whose only state is where its pieces lie in its text.
//!
//! The program is [`cut`] up among the pieces, the [`loader`] on its shelf puts it together again,
//! and a [`label`] lets flipquine [`read`] it back, and [`play`] it without a compiler.

mod cells;
mod cut;
mod label;
mod loader;
pub mod play;
mod read;
mod recipe;
mod surroundings;
mod table;
mod vim_keys;
mod write;

pub use cells::cell_for;
pub use read::{Saved, Unreadable};
pub use recipe::Recipe;
pub use vim_keys::VimStep;
pub use write::{make_game, NewGame};

#[cfg(test)]
mod tests;
