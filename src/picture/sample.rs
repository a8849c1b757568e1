//! Brings a picture to another size.

use super::{check_size, Origin, Picture, ThinLines, MOST_CELLS};
use crate::size::Size;
use std::ops::Range;

/// A grid of character cells, each ink or blank.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bitmap {
    /// Columns and lines.
    pub size: Size,
    /// Row by row.
    pub ink: Vec<bool>,
}

impl Bitmap {
    /// With `#` for ink. No line ends in a space.
    pub fn to_text(&self) -> String {
        let mut text = Vec::with_capacity(self.ink.len() + self.size.height);
        for row in self.ink.chunks(self.size.width) {
            let end = row.iter().rposition(|&is_ink| is_ink).map_or(0, |last| last + 1);
            text.extend(row[..end].iter().map(|&is_ink| if is_ink { b'#' } else { b' ' }));
            text.push(b'\n');
        }
        String::from_utf8(text).expect("it is all ASCII")
    }

    /// How many of its cells are ink.
    pub fn count_ink(&self) -> usize {
        self.ink.iter().filter(|&&is_ink| is_ink).count()
    }
}

impl Picture {
    /// Cuts it into cells: each is ink if the area that it covers is dark enough on average.
    pub fn sample(&self, size: Size) -> Bitmap {
        let mut ink =
            self.cells(size, usize::from, |brightness, area| brightness < self.cut * area);
        if self.thin_lines != ThinLines::Fade && !self.grid.fits_in(size) {
            self.restore_thin_lines(&mut ink, size);
        }
        Bitmap { size, ink }
    }

    /// Marks each cell that a line crosses, unless a cell beside it shows that line already.
    fn restore_thin_lines(&self, ink: &mut [bool], size: Size) {
        let line_is_ink = self.thin_lines == ThinLines::Ink;
        let is_of_line = |shade: u8| usize::from(self.is_ink(shade) == line_is_ink);
        // A line has at least as many pixels as the cell is wide. A speck has fewer.
        let is_crossed = self.cells(size, is_of_line, |pixels, area| 2 * pixels * pixels >= area);
        let is_lost =
            |&at: &usize| is_crossed[at] && around(at, size).all(|near| ink[near] != line_is_ink);
        for at in Vec::from_iter((0..ink.len()).filter(is_lost)) {
            ink[at] = line_is_ink;
        }
    }

    /// The same picture, scaled down if `frames` such would together pass [`MOST_CELLS`].
    pub fn shrunk_for(self, frames: usize) -> Self {
        let grid = grid_to_keep(self.size, self.origin, frames);
        self.on_grid(grid)
    }

    /// The same picture, with a shade for each cell of `grid`.
    pub(super) fn on_grid(self, grid: Size) -> Self {
        if grid == self.grid {
            return self;
        }
        Picture { grid, shades: self.averages(grid), ..self }
    }

    /// The average shade of each cell of `size`.
    pub(super) fn averages(&self, size: Size) -> Vec<u8> {
        self.cells(size, usize::from, |brightness, area| (brightness / area) as u8)
    }

    /// Makes each cell of `size` from the summed `worth` and the number of the shades that it covers.
    fn cells<Cell: Copy>(
        &self,
        size: Size,
        worth: impl Fn(u8) -> usize,
        make: impl Fn(usize, usize) -> Cell,
    ) -> Vec<Cell> {
        let mut cells = Vec::with_capacity(size.area());
        let mut column_sums = vec![0; self.grid.width];
        let mut previous_rows = 0..0;
        for rows in spans(self.grid.height, size.height) {
            if rows == previous_rows {
                cells.extend_from_within(cells.len() - size.width..);
                continue;
            }
            column_sums.fill(0);
            for y in rows.clone() {
                let shades = &self.shades[y * self.grid.width..];
                for (sum, &shade) in column_sums.iter_mut().zip(shades) {
                    *sum += worth(shade);
                }
            }
            cells.extend(spans(self.grid.width, size.width).map(|columns| {
                let area = columns.len() * rows.len();
                make(column_sums[columns].iter().sum(), area)
            }));
            previous_rows = rows;
        }
        cells
    }
}

/// The cell at index `at` of a grid of `size`, and those that touch it.
pub(super) fn around(at: usize, size: Size) -> impl Iterator<Item = usize> {
    let near = |middle: usize, length: usize| middle.saturating_sub(1)..length.min(middle + 2);
    let columns = near(at % size.width, size.width);
    near(at / size.width, size.height)
        .flat_map(move |y| columns.clone().map(move |x| y * size.width + x))
}

/// Divides `length` into `parts` stretches. If there are more parts than that, stretches repeat.
fn spans(length: usize, parts: usize) -> impl Iterator<Item = Range<usize>> {
    // Carrying the remainder saves two divisions for every cell of every frame.
    let (step, spare) = (length / parts, length % parts);
    let (mut end, mut remainder) = (0, 0);
    (0..parts).map(move |_| {
        let start = end;
        end += step;
        remainder += spare;
        if remainder >= parts {
            remainder -= parts;
            end += 1;
        }
        start..end.max(start + 1)
    })
}

/// The grid on which to keep each of `frames` pictures of `size`.
///
/// If they are too large, that is the largest size in characters at which they could be
/// written. So no width that can be asked for misses any detail.
pub(super) fn grid_to_keep(size: Size, origin: Origin, frames: usize) -> Size {
    if check_size(size, frames).is_ok() {
        return size;
    }
    let cells = MOST_CELLS / frames;
    let lines = (cells * size.height / (size.width * origin.rows_per_line())).isqrt();
    let height = lines.clamp(1, size.height.min(cells));
    Size::new(size.width.min(cells / height), height)
}
