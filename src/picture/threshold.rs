//! Chooses the threshold at which an image's subject shows.
//!
//! On a plain background, it lies halfway between the background and the faintest part of the
//! subject's outline. So an orange cat on white is all ink, while a yellow face with a black
//! outline keeps its eyes. Any other image is parted into its darker and its lighter shades.

use super::histogram::Histogram;
use super::sample::around;
use super::{Origin, Picture, ThinLines, Tone, USUAL_WIDTH};
use crate::size::Size;

/// The most rows of a thumbnail, however tall the image.
const TALLEST_THUMBNAIL: usize = 200;

/// A background is plain if this share of the edge is within [`GRAIN`] of one shade.
const PLAIN_SHARE: f64 = 0.6;
const GRAIN: u8 = 6;

/// An image is in flat colours if so many shades cover this share of it.
const FLAT_SHADES: usize = 8;
const FLAT_SHARE: f64 = 0.8;

/// Whatever differs from the background by this much belongs to the subject.
const LEAST_CONTRAST: u8 = 16;

/// The share of the subject that must show. The rest may be a shadow or a smudge.
const SHOWN_SHARE: f64 = 0.98;

impl Tone {
    /// Gives the images among `frames` one threshold that suits them all, unless one was asked for.
    pub fn suit(self, frames: &mut [Picture]) {
        if self.threshold.is_some() {
            return;
        }
        let mut images: Vec<&mut Picture> =
            frames.iter_mut().filter(|frame| frame.origin == Origin::Image).collect();
        let thumbnails: Vec<Thumbnail> =
            images.iter().map(|image| Thumbnail::of(image, self.invert)).collect();
        let Choice { threshold, subject_is_dark } = choose(thumbnails);
        for image in &mut images {
            image.cut = Tone { threshold, ..self }.cut();
            image.thin_lines = match subject_is_dark {
                Some(is_dark) if is_dark != self.invert => ThinLines::Ink,
                Some(_) => ThinLines::Blank,
                None => ThinLines::Fade,
            };
        }
    }
}

struct Choice {
    /// None for an image that is all alike.
    threshold: Option<u8>,
    /// Whether the subject is darker than its background, if that is plain.
    subject_is_dark: Option<bool>,
}

fn choose(mut thumbnails: Vec<Thumbnail>) -> Choice {
    let all: Histogram = thumbnails.iter().flat_map(|each| each.shades.iter().copied()).collect();
    let edge: Histogram = thumbnails.iter().flat_map(Thumbnail::edge).collect();
    let Some(background) = background(&all, &edge) else {
        return Choice { threshold: all.best_split(), subject_is_dark: None };
    };
    let is_dark = background == u8::MAX || all.mean() < f64::from(background);
    let threshold = if is_dark {
        below_background(&thumbnails, background)
    } else {
        // A light subject is a dark one in the negative.
        thumbnails.iter_mut().flat_map(|each| &mut each.shades).for_each(|shade| *shade = !*shade);
        below_background(&thumbnails, !background).map(|threshold| !threshold + 1)
    };
    Choice { threshold, subject_is_dark: Some(is_dark) }
}

/// The shade of most of the `edge`, or else the lightest of an image's flat colours.
fn background(all: &Histogram, edge: &Histogram) -> Option<u8> {
    let median = edge.shade_at(0.5)?;
    if edge.share_near(median, GRAIN) >= PLAIN_SHARE {
        return Some(median);
    }
    all.shade_at(1.0).filter(|_| all.share_of_commonest(FLAT_SHADES) >= FLAT_SHARE)
}

/// The threshold for a subject that is darker than its `background`, if there is one.
fn below_background(thumbnails: &[Thumbnail], background: u8) -> Option<u8> {
    let lightest = background.checked_sub(LEAST_CONTRAST)?;
    let outlines: Histogram = thumbnails.iter().flat_map(|each| each.outlines(lightest)).collect();
    Some(outlines.shade_at(SHOWN_SHARE)?.midpoint(background) + 1)
}

/// An image's shades at its usual width, where grain is gone and a thin line is a light grey.
struct Thumbnail {
    size: Size,
    shades: Vec<u8>,
}

impl Thumbnail {
    fn of(image: &Picture, is_inverted: bool) -> Self {
        let height = image.size_at(USUAL_WIDTH).height.min(TALLEST_THUMBNAIL);
        let size = Size::new(USUAL_WIDTH, height);
        let mut shades = image.averages(size);
        if is_inverted {
            shades.iter_mut().for_each(|shade| *shade = !*shade);
        }
        Thumbnail { size, shades }
    }

    fn edge(&self) -> impl Iterator<Item = u8> + '_ {
        let on_edge = |&at: &usize| around(at, self.size).count() < 9;
        (0..self.size.area()).filter(on_edge).map(|at| self.shades[at])
    }

    /// For each cell that is `lightest` or darker, the shade of the outline around it.
    ///
    /// Looking left, right, up and down from the cell, each way has a darkest shade. The outline is
    /// as faint as the lightest of those four.
    fn outlines(&self, lightest: u8) -> Vec<u8> {
        let size = self.size;
        // A cell on a blurred edge counts as the darker one beside it.
        let darkest_beside = |at: usize| around(at, size).map(|near| self.shades[near]).min();
        let sharpened: Vec<u8> = (0..size.area()).filter_map(darkest_beside).collect();

        let mut outlines: Vec<u8> = vec![0; size.area()];
        let mut look_along = |cells: &mut dyn Iterator<Item = usize>| {
            let mut darkest = u8::MAX;
            for at in cells {
                darkest = darkest.min(sharpened[at]);
                outlines[at] = outlines[at].max(darkest);
            }
        };
        let rows = (0..size.height).map(|y| (y * size.width..(y + 1) * size.width).step_by(1));
        let columns = (0..size.width).map(|x| (x..size.area()).step_by(size.width));
        for line in rows.chain(columns) {
            look_along(&mut line.clone());
            look_along(&mut line.rev());
        }
        (0..size.area()).filter(|&at| self.shades[at] <= lightest).map(|at| outlines[at]).collect()
    }
}
