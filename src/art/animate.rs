//! Turns the frames of an animation into a reel.

use crate::art::picture::{check_size, Bitmap, Origin, Picture};
use crate::error::{no, refusal, Error};
use crate::reel::assemble::Plan;
use crate::reel::programs::{pair, word_list, ANIMATION};
use crate::reel::Reel;
use crate::size::Size;
use crate::templates::frames::{predict, BASE, LEAST_RANGE};
use crate::templates::tokens::split;

/// The most frames in one animation.
pub const MOST_FRAMES: usize = 1000;

/// A picture stops growing by itself at this width: few screens could show a wider one.
const WIDEST_GROWTH: usize = 1000;

/// The packed frames travel as words of this length, which are easy to pour.
const WORD_LENGTH: usize = 7;

/// How to animate.
#[derive(Clone, Copy, Debug, Default)]
pub struct Animating {
    /// The pictures' width in columns. Without one, they grow until the code fits.
    pub width: Option<usize>,
    /// Put a solid frame around every picture.
    pub border: bool,
    /// Chooses the filler.
    pub seed: u64,
}

/// Makes the reel in which page K draws frame K. `progress` hears each width that is tried.
pub fn animate(
    frames: Vec<Picture>,
    animating: Animating,
    progress: impl Fn(usize),
) -> Result<Reel, Error> {
    let mut frames = same_size(frames)?;
    if frames.iter().all(|frame| frame.density() == 0.0) {
        return Err(refusal("no frame has any ink; --invert or a larger --threshold may help"));
    }
    if animating.border {
        frames.iter_mut().for_each(|frame| *frame = frame.bordered());
    }
    let densities = frames.iter().map(Picture::density).zip(1..);
    let (density, sparsest) =
        densities.min_by(|one, other| one.0.total_cmp(&other.0)).unwrap_or((0.0, 1));
    let attempt = |width: usize| {
        progress(width);
        bind_at(&frames, frames[0].size_at(width), density, animating.seed)
    };
    let grow = |least: Option<usize>| {
        let is_sensible = |&(tries, width): &(usize, usize)| {
            tries == 0
                || width <= WIDEST_GROWTH
                    && check_size(frames[0].size_at(width), frames.len()).is_ok()
        };
        let widths = frames[0].widths(least, 1).into_iter().enumerate().take_while(is_sensible);
        let mut results = widths
            .filter_map(|(_, width)| attempt(width).map(|reel| Some((width, reel?))).transpose());
        results.next().transpose()
    };

    let misfit = |detail: String| {
        no(format!(
            "frame {sparsest} has too little ink to hold the code{detail}. --invert swaps ink and \
             blank, and --border puts a solid frame around every picture"
        ))
    };
    let Some(width) = animating.width else {
        return grow(None)?.map(|(_, reel)| reel).ok_or_else(|| misfit(String::new()));
    };
    match attempt(width)? {
        Some(reel) => Ok(reel),
        None => Err(misfit(match grow(Some(width))? {
            Some((wider, _)) => {
                format!(", which does not fit at width {width}; --width {wider} works")
            }
            None => format!(" at width {width}"),
        })),
    }
}

/// Text frames are padded to the largest. Images must agree, since no padding would be right.
fn same_size(frames: Vec<Picture>) -> Result<Vec<Picture>, Error> {
    let Some(first) = frames.first().filter(|_| frames.len() <= MOST_FRAMES) else {
        return Err(refusal(format!("an animation may have from 1 to {MOST_FRAMES} frames")));
    };
    let is_image = |frame: &Picture| frame.origin() == Origin::Image;
    for (frame, number) in frames.iter().zip(1..) {
        if is_image(frame) != is_image(first) {
            return Err(refusal(format!(
                "of frames 1 and {number}, one is an image and one is text; use one sort"
            )));
        } else if is_image(frame) && frame.size() != first.size() {
            let (Size { width, height }, Size { width: wide, height: high }) =
                (frame.size(), first.size());
            return Err(refusal(format!(
                "frame {number} is {width}x{height}, but frame 1 is {wide}x{high}; \
                 give them one size"
            )));
        }
    }
    let largest = frames.iter().map(Picture::size).fold(Size::default(), |all, one| {
        Size::new(one.width.max(all.width), one.height.max(all.height))
    });
    check_size(largest, frames.len())?;
    Ok(frames
        .into_iter()
        .map(|frame| if frame.size() == largest { frame } else { frame.padded(largest) })
        .collect())
}

/// The reel with pictures of `size`, if the code fits them all.
fn bind_at(
    frames: &[Picture],
    size: Size,
    least_density: f64,
    seed: u64,
) -> Result<Option<Reel>, Error> {
    check_size(size, frames.len())?;
    let plan = |grid: Size, packed: &str| {
        let words: Vec<&str> = (0..packed.len())
            .step_by(WORD_LENGTH)
            .map(|at| &packed[at..packed.len().min(at + WORD_LENGTH)])
            .collect();
        let blanks = vec![
            ("GRID", pair(grid)),
            ("SIZE", pair(size)),
            ("PAGES", frames.len().to_string()),
            ("PACKED", word_list(&words)),
        ];
        Plan { program: ANIMATION, blanks, pages: frames.len(), size, seed }
    };
    // Too little ink even without the frames is plain before they are packed.
    let bare_code = split(&plan(size, "").source()).text.len();
    if least_density * ((size.width * size.height) as f64) < bare_code as f64 * 0.9 {
        return Ok(None);
    }
    // Frames travel no finer than they came; the page stretches them.
    let own = frames[0].size();
    let mut grids = vec![Size::new(size.width.min(own.width), size.height.min(own.height))];
    // Two columns to a pixel leave no tip too narrow for a comment mark, and pack smaller.
    if frames[0].origin() == Origin::Image && (1..own.width).contains(&(size.width / 2)) {
        grids.push(Size::new(size.width / 2, grids[0].height));
    }
    for grid in grids {
        let bitmaps: Vec<Bitmap> = frames.iter().map(|frame| frame.sample(grid)).collect();
        let ink: Vec<bool> = bitmaps.iter().flat_map(|bitmap| bitmap.ink.iter().copied()).collect();
        if let Some(reel) = plan(grid, &pack(grid, &ink)).bind(|page| bitmaps[page].paint(size))? {
            return Ok(Some(reel));
        }
    }
    Ok(None)
}

/// The letters that [`unpack`](crate::templates::frames::unpack) turns back into `ink`.
fn pack(grid: Size, ink: &[bool]) -> String {
    // The low end of the range, as one long number.
    let mut digits: Vec<u64> = Vec::new();
    let mut range = 1;
    let mut cells = ink.iter();
    predict(grid, ink.len(), |part, whole| {
        while range < LEAST_RANGE {
            range *= BASE;
            digits.push(0);
        }
        let blank_range = range / whole * part;
        let is_ink = cells.next() == Some(&true);
        let mut carry = if is_ink { blank_range } else { 0 };
        range = if is_ink { range - blank_range } else { blank_range };
        for digit in digits.iter_mut().rev() {
            if carry == 0 {
                break;
            }
            (*digit, carry) = ((*digit + carry) % BASE, (*digit + carry) / BASE);
        }
        is_ink
    });
    let letters: Vec<char> = ('A'..='Z').chain('a'..='z').collect();
    digits.into_iter().map(|digit| letters[digit as usize]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::templates::frames::unpack;
    use crate::testing::seeded;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn packed_frames_unpack(
            grid in (1..12_usize, 1..6_usize).prop_map(|(width, height)| Size { width, height }),
            runs in prop::collection::vec((any::<bool>(), 1..40_usize), 1..60),
        ) {
            let ink = Vec::from_iter(runs.iter().flat_map(|&(is_ink, run)| vec![is_ink; run]));
            prop_assert_eq!(unpack(grid, ink.len(), &pack(grid, &ink)), ink);
        }
    }

    #[test]
    fn fifty_still_frames_cost_less_than_four_new_ones() {
        let frame: Vec<bool> = (0..3200_usize).map(|cell| cell.count_ones() % 3 == 0).collect();
        let (once, often) = (
            pack(Size::new(80, 40), &frame).len(),
            pack(Size::new(80, 40), &frame.repeat(50)).len(),
        );
        assert!(often < once * 4, "{once} letters grew to {often}");
    }
}
