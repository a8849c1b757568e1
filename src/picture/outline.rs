//! Finds the shades on a subject's outline, by walking rows and columns of its pixels.

use super::histogram::Histogram;
use super::{Picture, LEAST_CONTRAST, TRANSPARENT};

/// About so many rows are walked, and as many columns, in all of a clip's frames together.
const LINES: usize = 256;

/// An outline is read in steps of this many to a line, each of at least [`SHORTEST_STEP`] pixels.
const STEPS_PER_LINE: usize = 100;
const SHORTEST_STEP: usize = 3;

/// An edge is still fading in while each step is darker by more than this.
const LEAST_FADE: u8 = 3;

/// The share of an outline that may be specks, and darker than the rest.
const SPECKS: f64 = 0.02;

/// Rows and columns of pixels, spread evenly over a clip.
pub struct CrossSections {
    lines: Vec<Vec<u8>>,
}

impl CrossSections {
    pub fn of(images: &[&mut Picture]) -> Self {
        let mut lines = Vec::new();
        for (index, image) in images.iter().enumerate() {
            let (shades, width) = (&image.shades, image.grid.width);
            // Each frame is cut in other places than the one before.
            let places = |side: usize| {
                let apart = (side * images.len()).div_ceil(LINES);
                (index % apart..side).step_by(apart)
            };
            for y in places(image.grid.height) {
                lines.push(shades[y * width..][..width].to_vec());
            }
            for x in places(width) {
                lines.push(shades[x..].iter().step_by(width).copied().collect());
            }
        }
        CrossSections { lines }
    }

    /// Whether white is on the outline of a subject whose background is transparent, as in a white
    /// word. White that borders other shades nearly as much, as in a football, is only a gap.
    pub fn have_white_outline(&self) -> bool {
        let is_white = |shade: u8| shade != TRANSPARENT && shade >= TRANSPARENT - LEAST_CONTRAST;
        let (mut beside_background, mut beside_others) = (0, 0);
        for pair in self.lines.iter().flat_map(|line| line.windows(2)) {
            if is_white(pair[0]) == is_white(pair[1]) {
                continue;
            } else if pair.contains(&TRANSPARENT) {
                beside_background += 1;
            } else {
                beside_others += 1;
            }
        }
        2 * beside_background > 3 * beside_others
    }

    /// The darkest shade on the outline of whatever is `lightest` or darker.
    ///
    /// A line meets the outline where it first enters the subject and last leaves it. It also meets
    /// it in each stretch between gaps, but there only the lighter end counts: the dark mouth
    /// around white teeth is no outline, while a dark word inside a ring is.
    pub fn darkest_on_outline(&self, lightest: u8) -> Option<u8> {
        let mut outline = Histogram::default();
        for line in &self.lines {
            let step = SHORTEST_STEP.max(line.len() / STEPS_PER_LINE);
            let start_of = |stretch: &[u8]| past_the_blur(stretch.chunks(step));
            let end_of = |stretch: &[u8]| past_the_blur(stretch.rchunks(step));
            let stretches = line.split(|&shade| shade > lightest).filter(|part| !part.is_empty());
            let stretches = Vec::from_iter(stretches);
            if let (Some(first), Some(last)) = (stretches.first(), stretches.last()) {
                outline.add(start_of(first));
                outline.add(end_of(last));
            }
            for stretch in stretches {
                outline.add(start_of(stretch).max(end_of(stretch)));
            }
        }
        outline.shade_at(SPECKS)
    }
}

/// The shade at which `steps` into a subject stop getting darker.
fn past_the_blur<'a>(steps: impl Iterator<Item = &'a [u8]>) -> u8 {
    let mut reached = u8::MAX;
    for darkest in steps.filter_map(|step| step.iter().copied().min()) {
        if darkest.saturating_add(LEAST_FADE) >= reached {
            break;
        }
        reached = darkest;
    }
    reached
}
