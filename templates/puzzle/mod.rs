//! What the main job adds to a page: it reads its puzzle, solves it and draws each position.

pub mod draw;
pub mod drawing;
pub mod search;
pub mod slide;
