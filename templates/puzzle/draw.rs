//! Draws a position of a puzzle as a picture.

use super::slide::{Board, Cells};
use crate::templates::page::size::Size;

/// How many columns lie between two cells.
pub const GUTTER_WIDTH: usize = 2;

/// How many lines lie between two cells.
pub const GUTTER_HEIGHT: usize = 1;

/// Draws pieces as ink, and empty cells and walls as blanks.
///
/// Cells and gutters alternate both ways: an odd `x` or `y` is a gutter.
pub fn draw(board: &Board, position: &[Cells], cell: Size) -> String {
    let mut picture = String::new();
    for y in 0..2 * board.grid.height - 1 {
        let mut line = String::new();
        // Blanks are written only once ink follows them, so that no line ends in a space.
        let mut column = 0;
        for x in 0..2 * board.grid.width {
            let width = [cell.width, GUTTER_WIDTH][x % 2];
            if is_ink(board, position, x, y) {
                line += &" ".repeat(column - line.len());
                line += &"#".repeat(width);
            }
            column += width;
        }
        picture += &(line + "\n").repeat([cell.height, GUTTER_HEIGHT][y % 2]);
    }
    picture
}

/// Whether one piece covers all the cells that meet here: one, two or four.
fn is_ink(board: &Board, position: &[Cells], x: usize, y: usize) -> bool {
    let mut inked = 0;
    let shapes = &board.shapes;
    for kind in 0..shapes.len() {
        let shape = shapes[kind];
        let across = shape & shape >> (x % 2);
        inked |= (across & across >> (y % 2 * board.stride)) * position[kind];
    }
    inked >> (y / 2 * board.stride + x / 2) & 1 > 0
}
