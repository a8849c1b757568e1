//! The word search as a program of its own. Its argument, if any, is the seed.

use crate::templates::art::wordsearch::{hide, present};
use crate::templates::page::size::Size;
use std::hash::{BuildHasher, RandomState};

pub struct Llama {
    /// The words to choose from, between commas.
    pub words: String,
    /// How many words to hide.
    pub most: usize,
    pub grid: Size,
}

pub fn llama(blanks: Llama) -> Result<(), &'static str> {
    let seed: u64 = match std::env::args().nth(1) {
        Some(number) => number.parse().or(Err("not a seed"))?,
        None => RandomState::new().hash_one(0) >> 32,
    };
    eprintln!("Seed: {seed}");
    let words = blanks.words.split(",").map(|word| word.trim()).collect();
    let puzzle = hide(words, blanks.grid, blanks.most, seed).ok_or("no room")?;
    print!("{}", present(&puzzle.letters, blanks.grid, &puzzle.hidden));
    Ok(())
}
