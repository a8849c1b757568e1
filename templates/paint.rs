//! Turns a grid of ink and blanks into a picture of any size.

/// A width and a height.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

/// Stretches `grid`, whose cells `is_inked` tells apart by column and row, to `size`.
/// Ink is `#`, and no line ends in a space.
pub fn paint(grid: Size, size: Size, is_inked: impl Fn(usize, usize) -> bool) -> String {
    let mut picture = String::new();
    for y in 0..size.height {
        let mut line = String::new();
        for x in 0..size.width {
            line += if is_inked(x * grid.width / size.width, y * grid.height / size.height) {
                "#"
            } else {
                " "
            };
        }
        picture = picture + line.trim_end() + "\n";
    }
    picture
}
