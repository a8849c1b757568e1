//! The programs: each file but `publish.rs` holds a `main`.
//!
//! They run only once compacted. This crate root exists so that they are type-checked,
//! linted and formatted as they stand.

#![allow(dead_code)]

#[clippy::msrv = "1.78"]
#[path = "../mod.rs"]
mod engine;
use engine::*;

#[clippy::msrv = "1.78"]
mod animation;
#[clippy::msrv = "1.78"]
mod life_line;
#[clippy::msrv = "1.78"]
mod life_reel;
#[clippy::msrv = "1.78"]
mod llama;
#[clippy::msrv = "1.78"]
mod publish;
#[clippy::msrv = "1.78"]
mod puzzle;

/// What the generator fills in. Here only the types count.
mod blanks {
    use super::{life::Colony, paint::Size, slide::Cells};

    /// The page's own source.
    pub const SOURCE: &str = "";
    /// How many pages the reel has.
    pub const PAGES: usize = 2;
    /// The empty lines between a picture and its caption.
    pub const FOOT: usize = 1;
    /// Chooses the filler.
    pub const SEED: u64 = 0;
    /// The columns and rows of a board, frame, display or word search.
    pub const GRID: Size = Size { width: 2, height: 2 };
    /// A picture's size in characters.
    pub const SIZE: Size = Size { width: 2, height: 2 };
    /// The size of one cell of a board, in characters.
    pub const CELL: Size = Size { width: 2, height: 2 };

    // The fields of a `Board`.
    pub const SHAPES: Vec<Cells> = Vec::new();
    pub const START: Vec<Cells> = Vec::new();
    pub const GOAL: Vec<Cells> = Vec::new();
    pub const FLOOR: Cells = 0;
    pub const STRIDE: usize = 3;
    pub const BUCKETS: usize = 3;

    /// An animation's frames, as letters.
    pub const PACKED: &str = "";
    /// Generation 0 of Life.
    pub const PATTERN: Colony = Vec::new();
    /// The words to hide, between commas.
    pub const WORDS: &str = "";
    /// How many of them to hide.
    pub const MOST: usize = 2;
}
