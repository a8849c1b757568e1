//! Turns a grid of ink and blanks into a picture of any size.

use crate::templates::page::size::Size;

/// Stretches the `ink` of a `grid`, given row by row, to `size`.
/// Ink is `#`, and no line ends in a space.
pub fn paint(ink: &[bool], grid: Size, size: Size) -> String {
    let mut picture = String::new();
    for y in 0..size.height {
        let row = &ink[y * grid.height / size.height * grid.width..];
        let mut line = String::new();
        for x in 0..size.width {
            line += if row[x * grid.width / size.width] { "#" } else { " " };
        }
        picture = picture + line.trim_end() + "\n";
    }
    picture
}
