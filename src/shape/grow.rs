//! Finds a size at which a picture holds the code: a larger one, or a terminal's with a shelf.

use super::error::{Misfit, ShapeError};
use crate::picture::{check_size, Picture};
use crate::reel::sizing::{fit_scale, fit_terminal, shelves, Fitted};
use crate::reel::Sizing;
use crate::size::Size;

/// The rows of a terminal that are left for the shell's prompt.
const PROMPT_ROWS: usize = 1;

/// How many of the largest sizes are tried under a shelf. A tip may be too narrow at some.
const SIZES_UNDER_SHELF: usize = 4;

/// What the code is poured into.
#[derive(Clone, Copy)]
pub struct Canvas {
    /// The size of the picture.
    pub size: Size,
    /// The length of the shelf above it, or 0.
    pub shelf: usize,
}

/// What was made, on the first canvas that worked.
pub struct Grown<Made> {
    pub width: usize,
    pub made: Made,
    /// Why the last width before `width` failed, if any was tried.
    pub grown_for: Option<Misfit>,
}

/// Makes an `attempt` on one canvas after another, as `sizing` allows.
///
/// The code takes about `length` cells. On `slash_line` it has a `/` that no shelf can hold.
pub fn grow<Made>(
    picture: &Picture,
    sizing: Sizing<usize>,
    length: usize,
    slash_line: Option<usize>,
    attempt: impl FnMut(Canvas) -> Result<Made, Misfit>,
) -> Result<Grown<Made>, ShapeError> {
    let mut search = Search { picture, density: picture.density(), length, slash_line, attempt };
    match sizing {
        Sizing::Terminal(terminal) => fit_terminal(terminal, |terminal| search.fit_in(terminal)),
        Sizing::Free | Sizing::Given(_) => search.widen(sizing.given()),
    }
}

struct Search<'a, Attempt> {
    picture: &'a Picture,
    density: f64,
    length: usize,
    slash_line: Option<usize>,
    attempt: Attempt,
}

impl<Made, Attempt: FnMut(Canvas) -> Result<Made, Misfit>> Search<'_, Attempt> {
    /// Tries the `given` width or, without one, each of the picture's widths.
    fn widen(&mut self, given: Option<usize>) -> Result<Grown<Made>, ShapeError> {
        let mut misfits: Vec<Misfit> = Vec::new();
        let fitted = fit_scale(given, self.picture.widths(given, 1), |width| {
            let size = self.picture.size_at(width);
            check_size(size, 1)?;
            let made = self.try_without_shelf(size);
            misfits.extend(made.as_ref().err());
            Ok(made.ok())
        });
        match fitted {
            Ok(Fitted { size: width, made }) => Ok(Grown { width, made, grown_for: misfits.pop() }),
            Err(ShapeError::DoesNotFit { error, cause }) => {
                let misfit = if given.is_some() { misfits.first() } else { misfits.last() };
                Err(ShapeError::DoesNotFit { error, cause: *misfit.unwrap_or(&cause) })
            }
            Err(error) => Err(error),
        }
    }

    fn try_without_shelf(&mut self, size: Size) -> Result<Made, Misfit> {
        // If there is clearly too little ink, fail without drawing the picture.
        if self.density * (size.area() as f64) < self.length as f64 / 2.0 {
            return Err(Misfit::Full);
        }
        (self.attempt)(Canvas { size, shelf: 0 })
    }

    /// Lets the picture grow as far as `terminal` allows, and then puts the rest on a shelf.
    fn fit_in(&mut self, terminal: Size) -> Result<Option<Grown<Made>>, ShapeError> {
        let room = Size::new(terminal.width, terminal.height.saturating_sub(PROMPT_ROWS));
        let grown = |size: Size, made: Made| Grown { width: size.width, made, grown_for: None };
        let picture = self.picture;
        let usual_sizes = picture.widths(None, 1).into_iter().map(|width| picture.size_at(width));
        for size in usual_sizes.take_while(|size| size.fits_in(room)) {
            if let Ok(made) = self.try_without_shelf(size) {
                return Ok(Some(grown(size, made)));
            }
        }
        let inked = picture.sizes_within(room).filter(|&size| picture.sample(size).count_ink() > 0);
        let largest: Vec<Size> = inked.take(SIZES_UNDER_SHELF).collect();
        for &size in &largest {
            // A quine's code grows with its picture, which it has to carry.
            for shelf in shelves(self.length + size.area() / 4, size, terminal) {
                if let Ok(made) = (self.attempt)(Canvas { size, shelf }) {
                    return Ok(Some(grown(size, made)));
                }
            }
        }
        match self.slash_line {
            Some(line) if !largest.is_empty() => Err(ShapeError::SlashOnShelf { line }),
            _ => Ok(None),
        }
    }
}
