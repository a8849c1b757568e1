//! Brings a picture to another size.

use super::{check_size, Origin, Picture, MOST_CELLS};
use crate::size::Size;
use std::ops::Range;

/// A picture loses lines if more than one part in this many of its ink is lost.
const NOTICEABLE_LOSS: usize = 20;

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
        Bitmap { size, ink: self.cells(size, |brightness, area| brightness < self.cut * area) }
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
        let shades = self.cells(grid, |brightness, area| (brightness / area) as u8);
        Picture { grid, shades, ..self }
    }

    /// Makes each cell of `size` from the summed brightness and the area of what it covers.
    fn cells<Cell: Copy>(&self, size: Size, make: impl Fn(usize, usize) -> Cell) -> Vec<Cell> {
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
                    *sum += usize::from(shade);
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

    /// Whether much of its ink, at `width`, is in lines too thin to fill any cell near them.
    pub fn loses_lines_at(&self, width: usize) -> bool {
        let size = self.size_at(width);
        if self.grid.fits_in(size) {
            return false;
        }
        let ink = self.sample(size).ink;
        let around = |at: usize, own: usize, cells: usize| {
            (at * cells / own).saturating_sub(1)..(at * cells / own + 2).min(cells)
        };
        let (mut dark, mut lost) = (0, 0);
        for (at, _) in self.shades.iter().enumerate().filter(|(_, &shade)| self.is_ink(shade)) {
            let columns = around(at % self.grid.width, self.grid.width, size.width);
            let mut rows = around(at / self.grid.width, self.grid.height, size.height);
            let is_shown = rows.any(|y| ink[y * size.width..][columns.clone()].contains(&true));
            dark += 1;
            lost += usize::from(!is_shown);
        }
        lost * NOTICEABLE_LOSS > dark
    }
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
