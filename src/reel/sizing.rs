//! How the size of a picture is chosen.
//!
//! A larger picture does not always fit better, because tokens may fall worse into it. So sizes
//! are tried in turn, and no size is named that has not worked. The searches here take any
//! `attempt`, so they serve single pages as well as reels.

use super::margins::{NARROWEST_FOR_VIM, SHORTEST_SHELF, STANDARD_PICTURE, USUAL_MARGINS};
use crate::size::Size;
use crate::text::count;
use std::iter::{once, successors};

/// The most text that a reel may hold, in bytes.
pub const LARGEST_REEL: usize = 256 << 20;

/// The search for a terminal that works ends at this many rows.
const MOST_ROWS_TO_SUGGEST: usize = 500;

/// A terminal has about this many columns for each row.
const COLUMNS_PER_ROW: usize = 3;

/// How to choose the size of a picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "only the command gives a size"))]
pub enum Sizing<S> {
    /// The usual size if it holds the code, and else the next that does.
    #[default]
    Free,
    /// Exactly this [`Scale`].
    Given(S),
    /// What fits a terminal of these columns and rows. The rest of the code goes on a shelf.
    Terminal(Size),
}

impl<S> Sizing<S> {
    /// The scale, if one was given.
    pub fn given(self) -> Option<S> {
        match self {
            Sizing::Given(scale) => Some(scale),
            Sizing::Free | Sizing::Terminal(_) => None,
        }
    }
}

/// What states the size of a picture: the [`Size`] of a board's cell, or a width in columns.
pub trait Scale: Copy + PartialEq {
    /// The error for this scale, given another that `works`.
    fn too_small(self, works: Self) -> DoesNotFit;
}

impl Scale for Size {
    fn too_small(self, works: Size) -> DoesNotFit {
        DoesNotFit::Cell { given: self, works }
    }
}

impl Scale for usize {
    fn too_small(self, works: usize) -> DoesNotFit {
        DoesNotFit::Width { given: self, works }
    }
}

/// Why nothing can be made at the size that was asked for. A size that `works` has been tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DoesNotFit {
    #[error("the code does not fit cells of {given}")]
    Cell { given: Size, works: Size },
    #[error("the code does not fit the picture at width {given}")]
    Width { given: usize, works: usize },
    #[error("the picture cannot be drawn in a terminal of {given}")]
    Terminal { given: Size, works: Size },
    #[error("the code does not fit the picture at any size within the limits")]
    AnySize,
    #[error(
        "{} of {picture} characters would pass the limit of {} MB",
        count(*pages, "picture"),
        LARGEST_REEL >> 20
    )]
    TooLong { pages: usize, picture: Size },
}

impl DoesNotFit {
    /// Whether the answer is simply no. Otherwise a limit was passed.
    pub fn is_no(self) -> bool {
        !matches!(self, DoesNotFit::TooLong { .. })
    }
}

/// Refuses so many `pages` of this `picture` and `shelf` if they would pass [`LARGEST_REEL`].
pub fn check_length(pages: usize, picture: Size, shelf: usize) -> Result<(), DoesNotFit> {
    let page = Size::new(picture.width + 1, picture.height + USUAL_MARGINS);
    if page.area().saturating_add(shelf).saturating_mul(pages) > LARGEST_REEL {
        return Err(DoesNotFit::TooLong { pages, picture });
    }
    Ok(())
}

/// Something that was made, and the size at which that worked.
pub struct Fitted<Size, Made> {
    pub size: Size,
    pub made: Made,
}

/// Makes something at the first of `sizes` that fits, if any does.
///
/// `attempt` gives `None` where the code does not fit. Its errors end the search.
pub fn first_fit<Size: Copy, Made, Error>(
    sizes: impl IntoIterator<Item = Size>,
    mut attempt: impl FnMut(Size) -> Result<Option<Made>, Error>,
) -> Result<Option<Fitted<Size, Made>>, Error> {
    for size in sizes {
        if let Some(made) = attempt(size)? {
            return Ok(Some(Fitted { size, made }));
        }
    }
    Ok(None)
}

/// The lengths from `first` to `last` in steps of 3%, which bound the number of tries.
pub fn growing(first: usize, last: usize) -> impl Iterator<Item = usize> {
    let next =
        move |&length: &usize| (length < last).then(|| last.min(length + (length / 32).max(1)));
    successors(Some(first), next)
}

/// Makes something at the `given` scale or, without one, at the first of `scales` that fits.
/// If the given one is too small, the error names that first one.
///
/// `attempt` gives `None` where the code does not fit. Its errors end the search.
pub fn fit_scale<S: Scale, Made, Error: From<DoesNotFit>>(
    given: Option<S>,
    scales: impl IntoIterator<Item = S>,
    attempt: impl FnMut(S) -> Result<Option<Made>, Error>,
) -> Result<Fitted<S, Made>, Error> {
    let fitted = first_fit(given.into_iter().chain(scales), attempt)?.ok_or(DoesNotFit::AnySize)?;
    match given {
        Some(given) if given != fitted.size => Err(given.too_small(fitted.size).into()),
        _ => Ok(fitted),
    }
}

/// Makes something for the `given` terminal. If that is too small, the error names a larger one
/// for which `attempt` succeeds.
pub fn fit_terminal<Made, Error: From<DoesNotFit>>(
    given: Size,
    attempt: impl FnMut(Size) -> Result<Option<Made>, Error>,
) -> Result<Made, Error> {
    match first_fit(terminals_from(given), attempt)? {
        Some(Fitted { size, made }) if size == given => Ok(made),
        Some(Fitted { size: works, .. }) => Err(DoesNotFit::Terminal { given, works }.into()),
        None => Err(DoesNotFit::AnySize.into()),
    }
}

/// The `given` terminal, and then ever larger ones, each wide enough for vim. The side that is
/// short for a terminal's usual proportions grows first.
pub fn terminals_from(given: Size) -> Vec<Size> {
    let row_counts = successors(Some(1), |rows: &usize| Some(rows + (rows / 12).max(1)));
    let mut terminals = vec![given];
    for rows in row_counts.take_while(|&rows| rows <= MOST_ROWS_TO_SUGGEST) {
        let columns = NARROWEST_FOR_VIM.max(rows * COLUMNS_PER_ROW);
        let terminal = Size::new(given.width.max(columns), given.height.max(rows));
        if terminals.last() != Some(&terminal) {
            terminals.push(terminal);
        }
    }
    terminals
}

/// The lengths of shelf to try beside a `picture`, for code of about `code_length` characters.
///
/// The first is 0, meaning no shelf. All the others are wider than the `terminal`, and the last
/// easily holds all the code.
pub fn shelves(code_length: usize, picture: Size, terminal: Size) -> impl Iterator<Item = usize> {
    let left_over = code_length.saturating_sub(picture.area());
    let shortest = left_over.max(terminal.width + 1).max(SHORTEST_SHELF);
    once(0).chain(growing(shortest, code_length * 5 / 4))
}

/// A picture made of equal cells, with a gutter between each two.
#[derive(Clone, Copy)]
pub struct Tiling {
    /// How many columns and rows of cells there are.
    pub grid: Size,
    pub gutter: Size,
}

impl Tiling {
    /// The size of the picture, given that of a cell.
    pub fn picture(self, cell: Size) -> Size {
        let extent = |cells: usize, cell: usize, gutter: usize| cells * (cell + gutter) - gutter;
        Size {
            width: extent(self.grid.width, cell.width, self.gutter.width),
            height: extent(self.grid.height, cell.height, self.gutter.height),
        }
    }

    /// The largest cell whose picture fits in `room`. A side is 0 if even 1 is too much.
    pub fn largest_cell(self, room: Size) -> Size {
        let side = |room: usize, cells: usize, gutter: usize| {
            ((room + gutter) / cells).saturating_sub(gutter)
        };
        Size {
            width: side(room.width, self.grid.width, self.gutter.width),
            height: side(room.height, self.grid.height, self.gutter.height),
        }
    }

    /// The cells to try, without end. The largest that keep the picture standard come first.
    /// After that they grow wider before they grow taller, as few screens have over 78 lines.
    pub fn growing_cells(self) -> impl Iterator<Item = Size> {
        let standard = self.largest_cell(STANDARD_PICTURE);
        let Size { width, height } = Size::new(standard.width.max(1), standard.height.max(1));
        // Tokens may happen to fall better into a slightly narrower cell.
        let narrower = (1..=width).rev().take(3).map(move |width| Size { width, height });
        let grown = |cell: &Size| match cell.width >= 3 * cell.height {
            true => Some(Size { height: cell.height + 1, ..*cell }),
            false => Some(Size { width: cell.width + 1, ..*cell }),
        };
        narrower.chain(successors(Some(Size { width, height }), grown).skip(1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lengths_grow_to_the_last_in_few_steps() {
        assert_eq!(Vec::from_iter(growing(62, 69)), [62, 63, 64, 66, 68, 69]);
        assert_eq!(Vec::from_iter(growing(9, 3)), [9]);
        assert!(growing(1, 5000).count() < 250);
    }

    #[test]
    fn a_scale_is_taken_or_named_only_once_it_has_worked() {
        let fit = |given: Option<usize>, scales: &[usize]| {
            let holds_even = |width: usize| Ok(width.is_multiple_of(2).then_some(()));
            fit_scale(given, scales.iter().copied(), holds_even).map(|fitted| fitted.size)
        };
        assert_eq!(fit(None, &[1, 4, 6]), Ok(4));
        assert_eq!(fit(Some(8), &[1, 4]), Ok(8));
        assert_eq!(fit(Some(3), &[5, 6]), Err(DoesNotFit::Width { given: 3, works: 6 }));
        assert_eq!(fit(Some(3), &[5]), Err(DoesNotFit::AnySize));
    }

    #[test]
    fn the_terminal_that_is_named_has_worked_and_is_wide_enough_for_vim() {
        let named = |given: Size, needed: Size| match fit_terminal(given, |terminal| {
            Ok(needed.fits_in(terminal).then_some(()))
        }) {
            Err(DoesNotFit::Terminal { works, .. }) => Some(works),
            _ => None,
        };
        assert_eq!(named(Size::new(80, 6), Size::new(10, 13)), Some(Size::new(80, 13)));
        assert_eq!(named(Size::new(5, 50), Size::new(10, 13)), Some(Size::new(30, 50)));
        assert_eq!(named(Size::new(1, 1), Size::new(40, 9)), Some(Size::new(42, 14)));
        assert_eq!(named(Size::new(10, 13), Size::new(10, 13)), None);
    }
}
