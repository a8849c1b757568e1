//! Brings a picture to another size.

use super::seams::Cells;
use super::{check_size, Origin, Picture, Subject, MOST_CELLS};
use crate::size::Size;
use std::ops::Range;

/// This many rows of shades can be summed in 16 bits, which is faster than using wider integers.
const BAND_ROWS: usize = 256;

/// A cell belongs to the subject if the subject covers at least this percentage of it.
const LEAST_COVER: u64 = 42;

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

/// How much of a cell the subject covers.
#[derive(Clone, Copy)]
struct Cover {
    is_enough: bool,
    /// A line has about as many pixels as the cell is wide. A speck has fewer.
    is_line: bool,
}

impl Picture {
    /// Cuts it into cells, each ink or blank.
    pub fn sample(&self, size: Size) -> Bitmap {
        if self.subject == Subject::Unknown {
            let cut = u64::from(self.cut);
            let ink = self.cells(size, |shade| shade, |sum, area| sum < cut * area);
            return Bitmap { size, ink };
        }
        // Seams are cut before any enlarging, or each pixel of a soft edge would get one.
        let (grid, is_blank) = (size.clipped_to(self.grid), self.subject == Subject::Blank);
        let mut ink = Vec::from_iter(self.cells_of_subject(grid).iter().map(|&is| is != is_blank));
        if grid != size {
            let small = Picture { grid, shades: ink.into_iter().map(u8::from).collect(), ..*self };
            ink = small.cells(size, |ink| ink, |sum, _| sum > 0);
        }
        Bitmap { size, ink }
    }

    /// The cells that the subject covers, without its seams and with its thin lines.
    fn cells_of_subject(&self, size: Size) -> Vec<bool> {
        let (cut, is_ink) = (self.cut, self.subject == Subject::Ink);
        let is_of_subject = move |shade: u8| u8::from((shade < cut) == is_ink);
        let cover = self.cells(size, is_of_subject, |pixels, area| Cover {
            is_enough: 100 * pixels >= LEAST_COVER * area,
            is_line: 2 * pixels * pixels >= area,
        });
        let is_subject = Vec::from_iter(cover.iter().map(|cover| cover.is_enough));
        let around = counts_around(&is_subject, size.width);
        // A cell beside a line may show that line already.
        let is_shown =
            |(cover, &near): (&Cover, &u8)| cover.is_enough | cover.is_line & (near == 0);
        let mut shown = Vec::from_iter(cover.iter().zip(&around).map(is_shown));
        if self.has_several_shades {
            let negative = if is_ink { 0 } else { u8::MAX };
            let shades = self.cells(size, |shade| shade ^ negative, |sum, area| (sum / area) as u8);
            // A seam is as wide as it is high, which takes two cells if they are narrow.
            let is_narrow = 2 * size.width * self.size.height > 3 * size.height * self.size.width;
            let columns = if is_narrow { 2 } else { 1 };
            Cells { size, is_subject, around, shades }.cut_seams(&mut shown, columns);
        }
        shown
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
        self.cells(size, |shade| shade, |brightness, area| (brightness / area) as u8)
    }

    /// Makes each cell of `size` from the summed `worth` and the number of the shades that it covers.
    fn cells<Cell: Copy>(
        &self,
        size: Size,
        worth: impl Fn(u8) -> u8,
        make: impl Fn(u64, u64) -> Cell,
    ) -> Vec<Cell> {
        let width = self.grid.width;
        let columns = Vec::from_iter(spans(width, size.width));
        let mut cells = Vec::with_capacity(size.area());
        let mut column_sums = vec![0_u16; width];
        // With the sum of all that lies left of each column, a cell takes one subtraction.
        let mut sums_before = vec![0_u64; width + 1];
        let mut previous_rows = 0..0;
        for rows in spans(self.grid.height, size.height) {
            if rows == previous_rows {
                cells.extend_from_within(cells.len() - size.width..);
                continue;
            }
            sums_before.fill(0);
            for band in self.shades[rows.start * width..rows.end * width].chunks(BAND_ROWS * width)
            {
                column_sums.fill(0);
                for row in band.chunks_exact(width) {
                    add_row(&mut column_sums, row, &worth);
                }
                let mut so_far = 0;
                for (before, &sum) in sums_before[1..].iter_mut().zip(&column_sums) {
                    so_far += u64::from(sum);
                    *before += so_far;
                }
            }
            let height = rows.len();
            cells.extend(columns.iter().map(|&Range { start, end }| {
                make(sums_before[end] - sums_before[start], ((end - start) * height) as u64)
            }));
            previous_rows = rows;
        }
        cells
    }
}

/// Most of the time of a long clip is spent here, so it is a loop that the compiler vectorises.
fn add_row(sums: &mut [u16], row: &[u8], worth: &impl Fn(u8) -> u8) {
    for x in 0..sums.len().min(row.len()) {
        sums[x] += u16::from(worth(row[x]));
    }
}

/// For each of the `cells`, how many of the nine at and around it are set.
fn counts_around(cells: &[bool], width: usize) -> Vec<u8> {
    let add_neighbours = |counts: &mut [u8], step: usize| {
        let own = counts.to_vec();
        counts.iter_mut().zip(&own[step..]).for_each(|(count, after)| *count += after);
        counts[step..].iter_mut().zip(&own).for_each(|(count, before)| *count += before);
    };
    let mut counts = Vec::from_iter(cells.iter().map(|&is_set| u8::from(is_set)));
    counts.chunks_mut(width).for_each(|row| add_neighbours(row, 1));
    add_neighbours(&mut counts, width);
    counts
}

/// Divides `length` into `parts` stretches. If there are more parts than that, stretches repeat.
fn spans(length: usize, parts: usize) -> impl Iterator<Item = Range<usize>> {
    (0..parts).map(move |part| {
        let start = part * length / parts;
        start..((part + 1) * length / parts).max(start + 1)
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
