//! What only animations, users' quines and the side shows need.

pub mod fixes;
pub mod frames;
pub mod life;
pub mod paint;
pub mod parts;
pub mod random;
pub mod stand_ins;
pub mod wordsearch;
