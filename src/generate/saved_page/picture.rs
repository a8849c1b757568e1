//! Checks that a page's picture is the position that it is said to be.

use super::header::Header;
use crate::generate::solved::{setup_of, tiling_of};
use crate::puzzle::{bits, Puzzle};
use crate::size::Size;
use crate::templates::puzzle::draw::draw;

/// Whether the ink of `page`, whose last line is its caption, shows the start of `puzzle`.
pub fn shows(page: &str, header: &Header, puzzle: &Puzzle) -> bool {
    let Some(picture) = picture_lines(page, header, puzzle.size) else { return false };
    // The longest line ends with the last column that a piece covers.
    let longest = picture.iter().map(|line| line.len()).max().unwrap_or(0);
    let columns = bits(puzzle.covered()).map(|bit| bit as usize % puzzle.stride() + 1);
    let covered = Size::new(columns.max().unwrap_or(1), puzzle.size.height);
    let cell = tiling_of(covered).largest_cell(Size::new(longest, picture.len()));

    let setup = setup_of(&puzzle.drawing(), 1);
    let ink = picture.iter().map(|line| line.replace(|symbol| symbol != ' ', "#"));
    draw(&setup.board, &setup.start, cell).lines().eq(ink)
}

/// The lines of the picture. They are counted up from the caption, since pasting may have dropped
/// or added empty lines at the top.
fn picture_lines<'a>(page: &'a str, header: &Header, grid: Size) -> Option<Vec<&'a str>> {
    if header.cell_height > page.len() {
        return None;
    }
    let height = tiling_of(grid).picture(Size::new(1, header.cell_height)).height;
    let upwards = page.trim_end().lines().rev().skip(1).skip(header.foot).map(str::trim_end);
    let mut lines = Vec::from_iter(upwards.chain(std::iter::repeat("")).take(height));
    lines.reverse();
    Some(lines)
}
