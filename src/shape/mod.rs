//! Pours any Rust program into any picture.
//!
//! The [`source`] is read as tokens, its [`literals`] are respelled without holes, and the result
//! is [`prepare`]d once. Then the [`layout`] is tried at one width after another, as the picture
//! [grows](mod@grow). A quine takes the same steps.

pub mod concat;
mod error;
pub mod grow;
pub mod layout;
pub mod literals;
mod macros;
pub mod prepare;
pub mod quine;
pub mod source;
mod strings;

pub use error::ShapeError;
pub use layout::Misfit;

use crate::picture::Picture;
use concat::{cut_long_strings, Crate};
use grow::{grow, Grown};
use layout::lay_out;
use literals::respell;
use prepare::Prepared;
use source::{confirm_tokens, settle_doc_comments, Source};
use std::cell::LazyCell;

/// How to shape a program.
#[derive(Clone, Copy, Debug, Default)]
pub struct ShapeOptions {
    /// The picture's width in columns. Without one, it grows until the code fits.
    pub width: Option<usize>,
    /// Keep all doc comments, as `#[doc]` attributes, and not only those inside macros.
    pub keep_docs: bool,
    /// Chooses the filler.
    pub seed: u64,
}

/// A program in the shape of a picture.
#[derive(Clone, Debug)]
pub struct Shaped {
    /// Its source.
    pub text: String,
    /// How many columns wide the picture came out.
    pub width: usize,
    /// Why a narrower picture would not do, if one was tried.
    pub grown_for: Option<Misfit>,
    /// Whether doc comments were left out.
    pub dropped_docs: bool,
}

/// Lays the tokens of `source` out on the ink of `picture`, and confirms that they read back.
///
/// Long strings are cut into pieces only where they would otherwise leave most of the ink unused.
pub fn shape(source: &str, picture: &Picture, options: ShapeOptions) -> Result<Shaped, ShapeError> {
    let Source { header, mut tokens, .. } = Source::read(source)?;
    let dropped_docs = settle_doc_comments(&mut tokens, options.keep_docs);
    let whole = Prepared::new(respell(&tokens)?);
    let cut = LazyCell::new(|| {
        let cut = cut_long_strings(&tokens, Crate::Unknown);
        let prepared = Prepared::new(respell(&cut).ok()?);
        (cut.len() > tokens.len()).then_some(prepared)
    });
    let Grown { width, made: (body, is_cut), grown_for } =
        grow(picture, options.width, whole.length, |size| {
            let picture = picture.sample(size).to_text();
            let attempt = |code: &Prepared| lay_out(code, code.parts(), &picture, options.seed);
            match attempt(&whole) {
                Err(misfit @ Misfit::LongString { .. }) => {
                    Ok((attempt(cut.as_ref().ok_or(misfit)?)?, true))
                }
                body => Ok((body?, false)),
            }
        })?;
    // Reading back takes the most memory.
    drop((whole, cut));
    if is_cut {
        tokens = cut_long_strings(&tokens, Crate::Unknown);
    }
    confirm_tokens(&body, &tokens)?;
    Ok(Shaped { text: header + &body, width, grown_for, dropped_docs })
}

#[cfg(test)]
mod tests;
