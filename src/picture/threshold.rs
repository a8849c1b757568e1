//! Decides which shades of an image are ink.
//!
//! On a plain background, the shades on the subject's outline show, and shades inside that differ
//! clearly from them are holes. So an orange cat on white is ink, and its black eyes and white bib
//! are holes. Any other image is parted into its darker and its lighter shades.

use super::histogram::Histogram;
use super::outline::CrossSections;
use super::thumbnail::Thumbnail;
use super::{Origin, Picture, ThinLines, Tone, LEAST_CONTRAST, PLAIN_SHARE, TRANSPARENT};

/// The shades of a plain background lie within this much of one.
const GRAIN: u8 = 6;

/// Transparency is a background if it covers this share of an image: more than rounded corners do.
const TRANSPARENT_SHARE: f64 = 0.05;

/// An image is in flat colours if so many shades cover this share of it.
const FLAT_SHADES: usize = 8;
const FLAT_SHARE: f64 = 0.8;

/// The share of the subject that must show. The rest may be a shadow or a smudge.
const SHOWN_SHARE: f64 = 0.98;

/// A dark hole is at least this much darker than the outline.
const LEAST_DEPTH: u8 = 40;

impl Tone {
    /// Decides what is ink in the images among `frames`, in the same way for them all.
    pub fn suit(self, frames: &mut [Picture]) {
        let mut images =
            Vec::from_iter(frames.iter_mut().filter(|frame| frame.origin == Origin::Image));
        if self.threshold.is_some() {
            return images.iter_mut().for_each(|image| image.take_tone(self));
        }
        let Choice { threshold, subject_is_dark } = choose(&mut images);
        for image in images {
            image.take_tone(Tone { threshold, ..self });
            image.thin_lines = match subject_is_dark {
                Some(is_dark) if is_dark != self.invert => ThinLines::Ink,
                Some(_) => ThinLines::Blank,
                None => ThinLines::Fade,
            };
        }
    }
}

/// How the images of a clip are parted into ink and blank.
struct Choice {
    /// `None` for an image that is all alike.
    threshold: Option<u8>,
    /// Whether the subject is darker than its background, if that is plain.
    subject_is_dark: Option<bool>,
}

/// Chooses a threshold, and repaints whatever in `images` would fall on the wrong side of it.
fn choose(images: &mut [&mut Picture]) -> Choice {
    if CrossSections::of(images).have_white_outline() {
        // Now even white is clearly darker than the background.
        repaint(images, |shade| if shade == TRANSPARENT { shade } else { shade / 2 });
    }
    let mut thumbnails = Vec::from_iter(images.iter().map(|image| Thumbnail::of(image)));
    let (mut all, mut edge) = (Histogram::default(), Histogram::default());
    for thumbnail in &thumbnails {
        all.add_all(&thumbnail.shades);
        edge.add_all(&thumbnail.edge());
    }
    let Some(background) = background(&all, &edge) else {
        return Choice { threshold: all.best_split(), subject_is_dark: None };
    };
    let is_dark = background >= TRANSPARENT - 1 || all.mean() < f64::from(background);
    let threshold = if is_dark {
        for_dark_subject(images, &thumbnails, background)
    } else {
        // A light subject is a dark one in the negative.
        thumbnails.iter_mut().flat_map(|each| &mut each.shades).for_each(|shade| *shade = !*shade);
        repaint(images, |shade| !shade);
        let threshold = for_dark_subject(images, &thumbnails, !background);
        repaint(images, |shade| !shade);
        threshold.map(|threshold| !threshold + 1)
    };
    Choice { threshold, subject_is_dark: Some(is_dark) }
}

/// The shade of most of the `edge`, or else transparency, or else the lightest of an image's flat colours.
fn background(all: &Histogram, edge: &Histogram) -> Option<u8> {
    let median = edge.shade_at(0.5)?;
    if edge.share_near(median, GRAIN) >= PLAIN_SHARE {
        return Some(median);
    }
    if all.share_near(TRANSPARENT, 0) >= TRANSPARENT_SHARE {
        return Some(TRANSPARENT);
    }
    all.shade_at(1.0).filter(|_| all.share_of_commonest(FLAT_SHADES) >= FLAT_SHARE)
}

/// The threshold for a subject that is darker than its `background`, if there is one.
///
/// Ink reaches from the outline halfway to the background, and halfway to black. What is darker
/// still is given the background's shade.
fn for_dark_subject(
    images: &mut [&mut Picture],
    thumbnails: &[Thumbnail],
    background: u8,
) -> Option<u8> {
    let lightest = background.checked_sub(LEAST_CONTRAST)?;
    let mut outlines = Histogram::default();
    thumbnails.iter().for_each(|thumbnail| thumbnail.count_outlines(lightest, &mut outlines));
    let faintest = outlines.shade_at(SHOWN_SHARE)?;

    let darkest = CrossSections::of(images).darkest_on_outline(lightest).unwrap_or(0);
    let darkest_ink = (darkest / 2).min(darkest.saturating_sub(LEAST_DEPTH));
    repaint(images, |shade| if shade < darkest_ink { background } else { shade });
    Some(faintest.midpoint(background) + 1)
}

fn repaint(images: &mut [&mut Picture], new_shade: impl Fn(u8) -> u8) {
    for image in images {
        for shade in &mut image.shades {
            *shade = new_shade(*shade);
        }
    }
}
