//! Chooses the size of a game's cells. The board stays upright, so that steps are the puzzle's own.

use crate::generate::terminal::{shelved_cell, AMPLE_CELL, LEAST_CELL};
use crate::generate::tiling_of;
use crate::reel::margins::STANDARD_PICTURE;
use crate::reel::sizing::{check_length, fit_terminal};
use crate::reel::{DoesNotFit, Sizing};
use crate::size::Size;

/// The closing braces with the goal, and three more comments.
const LINES_UNDER_BOARD: usize = 4;

/// The cell for a board of these columns and rows.
pub fn cell_for(grid: Size, sizing: Sizing<Size>) -> Result<Size, DoesNotFit> {
    let cell = match sizing {
        Sizing::Free => {
            let least = tiling_of(grid).picture(LEAST_CELL);
            let room = Size { width: STANDARD_PICTURE.width.max(least.width), ..STANDARD_PICTURE };
            cell_within(grid, room).ok_or(DoesNotFit::AnySize)?
        }
        Sizing::Given(given) if given.width < LEAST_CELL.width => {
            let works = Size { width: LEAST_CELL.width, ..given };
            return Err(DoesNotFit::Cell { given, works });
        }
        Sizing::Given(given) => given,
        Sizing::Terminal(terminal) => fit_terminal(terminal, |terminal| {
            let above = |lines: usize| {
                cell_within(
                    grid,
                    Size { height: terminal.height.saturating_sub(lines), ..terminal },
                )
            };
            // The shell's prompt gets a row too, if there is one to spare.
            Ok::<_, DoesNotFit>(above(LINES_UNDER_BOARD + 1).or(above(LINES_UNDER_BOARD)))
        })?,
    };
    check_length(1, tiling_of(grid).picture(cell), 0)?;
    Ok(cell)
}

/// The cell for a board that must fit `room`, if it can.
pub fn cell_within(grid: Size, room: Size) -> Option<Size> {
    Some(shelved_cell(grid, room)?.clipped_to(AMPLE_CELL))
}
