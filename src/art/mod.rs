//! Code art beyond the main job. It uses the core, and the core never uses it.

pub mod animate;
pub mod life;
pub mod picture;
pub mod quine;
pub mod shape;
pub mod wordsearch;
