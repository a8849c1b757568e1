//! Pours a Rust program into any picture.
//!
//! 1. The [`source`] is read as tokens, and what stays above the picture is set aside.
//! 2. A light [`rewrite`] changes its doc comments and literals.
//! 3. Its tokens are joined, or [`prepare`]d, once.
//! 4. The [`layout`] is tried at one size after another, as the picture [grows](mod@grow).
//!
//! A [`quine`] takes the same steps. rustc may then [`check`] the result.

pub mod check;
mod concat;
mod definitions;
mod docs;
mod error;
mod grow;
mod items;
mod layout;
mod literals;
mod macros;
pub mod needs;
mod prepare;
pub mod quine;
mod recent;
mod rewrite;
pub mod source;
mod strings;
mod survey;

pub use error::{Misfit, ShapeError};
pub use survey::Crate;

use crate::picture::Picture;
use crate::reel::Sizing;
use crate::templates::programs::shaped_quine::under_shelf;
use grow::{grow, Canvas, Grown};
use layout::lay_out;
use prepare::Prepared;
use rewrite::{Rewriter, Strings};
use source::{confirm_tokens, Source};
use std::cell::LazyCell;

/// How to shape a program.
#[derive(Clone, Copy, Debug, Default)]
pub struct ShapeOptions {
    /// How large the picture is. A given size is its width in columns.
    pub sizing: Sizing<usize>,
    /// Keep all doc comments, and not only those that something may read.
    pub keep_docs: bool,
    /// Chooses the filler.
    pub seed: u64,
    /// What is known of the program's crate. A quine ignores it.
    pub within: Crate,
}

/// A program in the shape of a picture.
#[derive(Clone, Debug)]
pub struct Shaped {
    /// The shaped source.
    pub text: String,
    /// How many columns wide the picture came out.
    pub width: usize,
    /// Why a narrower picture would not do, if one was tried.
    pub grown_for: Option<Misfit>,
}

/// Lays the Rust file `text` out on the ink of `picture`, and confirms that it reads back.
pub fn shape(text: &str, picture: &Picture, options: ShapeOptions) -> Result<Shaped, ShapeError> {
    let source = Source::read(text)?;
    source.expect_items()?;
    shape_tokens(&source, picture, options)
}

/// Shapes any tokens. Long strings are cut only where they would leave most of the ink unused.
fn shape_tokens(
    source: &Source,
    picture: &Picture,
    options: ShapeOptions,
) -> Result<Shaped, ShapeError> {
    let rewriter = Rewriter::read(source, options.keep_docs, options.within)?;
    let whole = Prepared::new(rewriter.solid_tokens(Strings::Whole));
    let cut = LazyCell::new(|| Prepared::new(rewriter.solid_tokens(Strings::Cut)));
    let attempt = |Canvas { size, shelf }| {
        let drawn = under_shelf(&picture.sample(size).to_text(), shelf);
        let pour = |code: &Prepared| lay_out(code, code.parts.clone(), &drawn, options.seed);
        match pour(&whole) {
            Err(Misfit::LongString { .. }) if cut.length != whole.length => {
                Ok((pour(&cut)?, Strings::Cut))
            }
            body => Ok((body?, Strings::Whole)),
        }
    };
    let Grown { width, made: (body, strings), grown_for } =
        grow(picture, options.sizing, whole.length, whole.slash_line, attempt)?;
    drop((whole, cut));
    confirm_tokens(&body, rewriter.tokens(strings).map(|placed| placed.token))?;
    Ok(Shaped { text: source.header.clone() + &body, width, grown_for })
}

#[cfg(test)]
mod tests;
