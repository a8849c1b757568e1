//! Two more classics of code art.

pub mod life;
pub mod wordsearch;
