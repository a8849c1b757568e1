//! Notices that a threshold loses what an image is of, as it does an orange cat on white.

use super::{Origin, Picture, Tone};

/// A shade that is nearer to the background's than this counts as background.
const LEAST_CONTRAST: u8 = 16;

/// A subject is lost if this many times more of it is missing than shows.
const MOSTLY: usize = 2;

/// How many pixels have each shade.
struct Histogram([usize; 256]);

impl Histogram {
    fn total(&self) -> usize {
        self.0.iter().sum()
    }

    fn add<'a>(&mut self, shades: impl IntoIterator<Item = &'a u8>) {
        shades.into_iter().for_each(|&shade| self.0[usize::from(shade)] += 1);
    }

    fn median(&self) -> u8 {
        let (total, mut so_far) = (self.total(), 0);
        let passes_half = |&shade: &u8| {
            so_far += self.0[usize::from(shade)];
            2 * so_far >= total
        };
        (0..=u8::MAX).find(passes_half).unwrap_or(u8::MAX)
    }
}

/// A threshold that shows the subject of `frames`, if they were read with a `tone` that loses it.
///
/// The background is the median shade along their edges, and the subject is whatever differs.
pub fn threshold_for_lost_subject(frames: &[Picture], tone: Tone) -> Option<u8> {
    let first = frames.first().filter(|first| first.origin == Origin::Image)?;
    let background = background_of(frames);
    let lost = lost_shade(frames, background, first.cut)?;
    let cut = (usize::from(background) + usize::from(lost)).div_ceil(2);
    let threshold = if tone.invert { 256 - cut } else { cut };
    lost_shade(frames, background, cut).is_none().then_some(threshold as u8)
}

fn background_of(frames: &[Picture]) -> u8 {
    let mut edges = Histogram([0; 256]);
    for Picture { shades, grid, .. } in frames {
        edges.add(&shades[..grid.width]);
        edges.add(&shades[shades.len() - grid.width..]);
        edges.add(shades.chunks(grid.width).flat_map(|row| [&row[0], &row[grid.width - 1]]));
    }
    edges.median()
}

/// The typical shade of the subject, if `cut` puts most of it on the background's side.
///
/// In each row, all that lies between the outermost parts that show counts as showing too. So a
/// yellow face with a black outline is not lost.
fn lost_shade(frames: &[Picture], background: u8, cut: usize) -> Option<u8> {
    let shows = |&shade: &u8| (usize::from(shade) < cut) != (usize::from(background) < cut);
    let is_subject = |shade: &&u8| shade.abs_diff(background) >= LEAST_CONTRAST;
    let (mut missing, mut showing) = (Histogram([0; 256]), 0);
    for row in frames.iter().flat_map(|frame| frame.shades.chunks(frame.grid.width)) {
        let start = row.iter().position(shows).unwrap_or(0);
        let end = row.iter().rposition(shows).map_or(0, |last| last + 1);
        showing += end - start;
        missing.add(row[..start].iter().chain(&row[end..]).filter(is_subject));
    }
    (missing.total() > MOSTLY * showing).then(|| missing.median())
}
