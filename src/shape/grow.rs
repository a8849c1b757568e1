//! Widens a picture until it holds the code, and remembers why it had to.

use super::{Misfit, ShapeError};
use crate::picture::{check_size, Picture};
use crate::reel::fit::{fit, Fitted, TooSmall};
use crate::size::Size;

/// What was made, at the first width that worked.
pub struct Grown<Made> {
    pub width: usize,
    pub made: Made,
    /// Why the width before it failed.
    pub grown_for: Option<Misfit>,
}

/// Makes an `attempt` at the width `wanted` or, without one, at each of the picture's widths.
/// The code takes about `length` cells.
pub fn grow<Made>(
    picture: &Picture,
    wanted: Option<usize>,
    length: usize,
    mut attempt: impl FnMut(Size) -> Result<Made, Misfit>,
) -> Result<Grown<Made>, ShapeError> {
    let density = picture.density();
    let mut misfits = Vec::new();
    let fitted = fit(wanted, picture.widths(wanted, 1), |width| {
        let size = picture.size_at(width);
        check_size(size, 1)?;
        // Far too little ink is plain without drawing anything.
        let is_hopeless = density * (size.area() as f64) < length as f64 / 2.0;
        let made = if is_hopeless { Err(Misfit::Full) } else { attempt(size) };
        misfits.extend(made.as_ref().err());
        Ok(made.ok())
    });
    match fitted {
        Ok(Fitted { size: width, made }) => Ok(Grown { width, made, grown_for: misfits.pop() }),
        Err(ShapeError::DoesNotFit(widths)) => {
            let misfit = if wanted.is_some() { misfits.first() } else { misfits.last() };
            Err(match (misfit, widths) {
                (Some(Misfit::Tip), TooSmall { wanted: Some(wanted), works }) => {
                    ShapeError::NarrowTip { wanted, works }
                }
                (Some(&Misfit::LongString { line }), _) => ShapeError::LongString { line, widths },
                _ => ShapeError::DoesNotFit(widths),
            })
        }
        Err(error) => Err(error),
    }
}
