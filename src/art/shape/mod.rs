//! Pours any Rust program into any picture.
//!
//! The [`source`] is read as tokens, its [`literals`] are respelled without holes, and the
//! result is [`prepare`]d once. Then the [`layout`] is tried at one width after another.

mod error;
mod layout;
pub mod literals;
pub mod macros;
pub mod prepare;
mod runs;
pub mod source;
mod strings;

pub use error::ShapeError;

use crate::art::picture::{check_size, Picture};
use crate::reel::fit::{fit, Fitted, TooSmall};
use layout::{lay_out, Misfit};
use prepare::Prepared;
use source::Source;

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
    /// Whether a narrower picture failed only for a tip too narrow to open or close a comment.
    pub widened_for_tip: bool,
    /// Whether doc comments were left out.
    pub dropped_docs: bool,
}

/// Lays the tokens of `source` out on the ink of `picture`, and confirms that they read back.
pub fn shape(source: &str, picture: &Picture, options: ShapeOptions) -> Result<Shaped, ShapeError> {
    let source = Source::read(source, options.keep_docs)?;
    let code = Prepared::new(literals::respell(&source.tokens)?);

    let mut misfits = Vec::new();
    let Fitted { size: width, made: body } =
        match lay_out_to_fit(&code, picture, options, &mut misfits) {
            Err(ShapeError::DoesNotFit(TooSmall { wanted: Some(wanted), works }))
                if misfits[0] == Misfit::Tip =>
            {
                return Err(ShapeError::NarrowTip { wanted, works });
            }
            fitted => fitted?,
        };
    if !source.has_the_tokens_of(&body) {
        return Err(ShapeError::ReadsBackDifferently);
    }
    Ok(Shaped {
        text: source.header + &body,
        width,
        widened_for_tip: misfits.last() == Some(&Misfit::Tip),
        dropped_docs: source.dropped_docs,
    })
}

/// Finds a width that holds `code`, and notes in `misfits` why each earlier one did not.
fn lay_out_to_fit(
    code: &Prepared,
    picture: &Picture,
    options: ShapeOptions,
    misfits: &mut Vec<Misfit>,
) -> Result<Fitted<usize, String>, ShapeError> {
    let density = picture.density();
    fit(options.width, picture.widths(options.width, 1), |width| {
        let size = picture.size_at(width);
        check_size(size, 1)?;
        // Far too little ink is plain without drawing anything.
        let laid_out = if density * (size.area() as f64) < code.length as f64 / 2.0 {
            Err(Misfit::Full)
        } else {
            lay_out(code, picture.sample(size).to_text(), options.seed)
        };
        misfits.extend(laid_out.as_ref().err());
        Ok(laid_out.ok())
    })
}

#[cfg(test)]
mod tests;
