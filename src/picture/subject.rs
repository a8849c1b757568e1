//! Decides what in an image is its subject, and what is background.
//!
//! Whatever differs from a plain background is the subject, and all of it is ink, except for white
//! inside it. An image with no plain background is split into its darker and its lighter shades.

use super::histogram::Histogram;
use super::mount::crop_to_ink;
use super::{edge_of, Origin, Picture, Subject, Tone, MID_GREY, TRANSPARENT, WHITE};
use super::{CLEAR_CONTRAST, LEAST_CONTRAST, PLAIN_SHARE, USUAL_WIDTH};
use crate::size::Size;
use std::mem::replace;
use std::ops::Range;

/// The shades of a plain background lie within this much of one.
const GRAIN: u8 = 4;

/// An image is in flat colours if so many shades cover this share of it.
const FLAT_SHADES: usize = 8;
const FLAT_SHARE: f64 = 0.8;

impl Tone {
    /// Decides what is ink in `frames`, in the same way for them all, if they are images.
    pub fn suit(self, frames: &mut [Picture]) {
        if frames.iter().any(|frame| frame.origin != Origin::Image) {
            return;
        }
        if self.threshold.is_some() {
            return frames.iter_mut().for_each(|frame| frame.take_tone(self));
        }
        let (background, shades) = survey(frames);
        let Some(background) = background else {
            let tone = Tone { threshold: shades.best_split().or(Some(MID_GREY)), ..self };
            return frames.iter_mut().for_each(|frame| frame.take_tone(tone));
        };
        let is_dark = background >= TRANSPARENT - 1 || shades.mean() < f64::from(background);
        // A light subject is a hole in its dark background.
        let is_ink = is_dark != self.invert;
        let contrast = if background == TRANSPARENT { 0 } else { LEAST_CONTRAST };
        for frame in &mut *frames {
            for shade in &mut frame.shades {
                *shade = if shade.abs_diff(background) > contrast { *shade } else { TRANSPARENT };
            }
            if is_dark {
                clear_white_holes(&mut frame.shades, frame.grid.width);
            }
            let darkest = frame.shades.iter().fold(WHITE, |least, &shade| least.min(shade));
            let is_lighter = |shade: u8| shade != TRANSPARENT && shade - darkest > CLEAR_CONTRAST;
            frame.has_several_shades = has_any(&frame.shades, is_lighter);
            frame.take_tone(Tone { threshold: Some(TRANSPARENT), invert: !is_ink });
            frame.subject = if is_ink { Subject::Ink } else { Subject::Blank };
        }
        if is_ink {
            crop_to_ink(frames);
        }
    }
}

/// The background of `frames` if they have a subject on a plain one, and all their shades.
fn survey(frames: &[Picture]) -> (Option<u8>, Histogram) {
    let (mut all, mut edge) = (Histogram::default(), Histogram::default());
    for frame in frames {
        // Scaling down to about the usual width averages out the image's noise.
        let size = frame.size_at(USUAL_WIDTH).clipped_to(Size::new(USUAL_WIDTH, frame.grid.height));
        all.add_all(&frame.averages(size));
        // The edge is read a little way in, past any thin frame.
        let inset = frame.grid.width.min(frame.grid.height) / USUAL_WIDTH;
        edge.add_all(&edge_of(&frame.shades, frame.grid, inset));
    }
    if frames.iter().any(|frame| edge_of(&frame.shades, frame.grid, 0).contains(&TRANSPARENT)) {
        return (Some(TRANSPARENT), all);
    }
    // The shade of most of the edge, or else the lightest of an image's flat colours.
    let is_plain = |&shade: &u8| edge.count_near(shade, GRAIN) as f64 >= PLAIN_SHARE * edge.total();
    let lightest = all.shade_at(1.0).filter(|_| all.share_of_commonest(FLAT_SHADES) >= FLAT_SHARE);
    let has_subject = |background: &u8| {
        let stands_out = |shade: u8| shade.abs_diff(*background) > LEAST_CONTRAST;
        frames.iter().any(|frame| has_any(&frame.shades, stands_out))
    };
    (edge.shade_at(0.5).filter(is_plain).or(lightest).filter(has_subject), all)
}

/// Makes each white patch transparent that borders the rest of the subject twice as much as the
/// background. So the letters on a badge are holes, and a white word beside it is ink.
fn clear_white_holes(shades: &mut [u8], width: usize) {
    let runs = white_runs(shades, width);
    let mut is_seen = vec![false; runs.len()];
    // What one neighbouring pixel adds to the case for a hole.
    let weight = |&shade: &u8| if shade == TRANSPARENT { -2 } else { i32::from(!is_white(shade)) };
    for first in 0..runs.len() {
        // A patch grows from its first run, unless an earlier patch has taken that.
        let mut patch = Vec::from_iter((!replace(&mut is_seen[first], true)).then_some(first));
        let (mut next, mut enclosure) = (0, 0);
        while let Some(Range { start, end }) = patch.get(next).map(|&index| runs[index].clone()) {
            next += 1;
            let above = start.saturating_sub(width)..end.saturating_sub(width);
            for near in [above, start + width..end + width, start.max(1) - 1..end + 1] {
                enclosure +=
                    shades.get(near.clone()).map_or(0, |near| near.iter().map(weight).sum());
                let touching = runs.partition_point(|run| run.end <= near.start)
                    ..runs.partition_point(|run| run.start < near.end);
                patch.extend(touching.filter(|&other| !replace(&mut is_seen[other], true)));
            }
        }
        for index in patch.into_iter().filter(|_| enclosure > 0) {
            shades[runs[index].clone()].fill(TRANSPARENT);
        }
    }
}

/// The stretches of white in each row.
fn white_runs(shades: &[u8], width: usize) -> Vec<Range<usize>> {
    let mut runs = Vec::new();
    for (y, row) in shades.chunks(width).enumerate() {
        let mut end = if has_any(row, is_white) { 0 } else { width };
        while let Some(gap) = row[end..].iter().position(|&shade| is_white(shade)) {
            let start = end + gap;
            end = start + row[start..].iter().take_while(|&&shade| is_white(shade)).count();
            runs.push(y * width + start..y * width + end);
        }
    }
    runs
}

/// Unlike `any`, this has no early exit, so it is vectorised.
fn has_any(shades: &[u8], test: impl Fn(u8) -> bool) -> bool {
    shades.iter().fold(false, |found, &shade| found | test(shade))
}

fn is_white(shade: u8) -> bool {
    (WHITE - CLEAR_CONTRAST..TRANSPARENT).contains(&shade)
}
