//! The loose page: a game whose only state is where its pieces lie in its text.
//!
//! The program is [`cut`] up among the pieces, the [`loader`] on its shelf puts it together again,
//! and a [`label`] lets flipquine [`read`] it back. A [`session`] plays it without a compiler.

mod cells;
mod cut;
mod guide;
mod label;
mod loader;
pub mod play;
mod read;
mod recipe;
pub mod saving;
pub mod scene;
mod session;
mod table;
mod write;

pub use cells::cell_for;
pub use read::{lines_above_shelf, Saved};
pub use recipe::Recipe;
pub use session::{Score, Session};
pub use write::make_game;

#[cfg(test)]
mod tests;
