//! Reads PNG, JPEG and GIF images, one frame at a time.

pub use super::decode::{count_frames, ImageFile};

use super::decode::{open, Canvas, Pixel};
use super::{Origin, Picture, PictureError, Selection, Tone, TRANSPARENT, WHITE};
use crate::size::Size;
use image::metadata::Orientation;
use image::{DynamicImage, GrayImage};

/// A pixel of less opacity than this, out of 255, counts as transparent, as most of a shadow does.
const LEAST_OPACITY: u8 = 64;

/// Reads an image, or the first frame of an animated one.
pub fn read_picture(file: &mut dyn ImageFile, tone: Tone) -> Result<Picture, PictureError> {
    let mut first = read_frames(file, tone, Selection::FIRST)?;
    tone.suit(&mut first);
    first.pop().ok_or_else(|| PictureError::damaged("it has no frames"))
}

/// Reads the frames that `selection` keeps, and scales each down before it reads the next.
/// Once the whole clip is read, [`Tone::suit`] must decide what in them is ink.
pub fn read_frames(
    file: &mut dyn ImageFile,
    tone: Tone,
    selection: Selection,
) -> Result<Vec<Picture>, PictureError> {
    let mut decoder = open(file)?;
    let (size, orientation) = (decoder.size(), decoder.orientation());
    let mut canvas = Canvas::new(size);
    let mut pictures = Vec::new();
    let mut index = 0;
    while pictures.len() < selection.kept_in_all {
        let Some(patch) = decoder.next_patch()? else { break };
        let pixels = canvas.draw(patch);
        if selection.keeps(index) {
            let picture = upright(size, shades_of(pixels, tone), orientation);
            pictures.push(picture.shrunk_for(selection.kept_in_all));
        }
        index += 1;
    }
    Ok(pictures)
}

/// The shades of `pixels` laid on white. Unless a threshold was given, white itself is made a step
/// darker, so that it can be told from [`TRANSPARENT`].
fn shades_of(pixels: &[Pixel], tone: Tone) -> Vec<u8> {
    let (white, least_opacity) =
        if tone.threshold.is_some() { (WHITE, 0) } else { (TRANSPARENT - 1, LEAST_OPACITY) };
    let mut shades = vec![TRANSPARENT; pixels.len()];
    for (shade, pixel) in shades.iter_mut().zip(pixels) {
        *shade = pixel.on_white().min(white);
        *shade |= TRANSPARENT * u8::from(pixel.opacity < least_opacity);
    }
    shades
}

/// The picture of these `shades`, turned as its file says.
fn upright(size: Size, shades: Vec<u8>, orientation: Option<Orientation>) -> Picture {
    let grey = GrayImage::from_raw(size.width as u32, size.height as u32, shades);
    let mut image = DynamicImage::from(grey.expect("a frame has a shade for each pixel"));
    image.apply_orientation(orientation.unwrap_or(Orientation::NoTransforms));
    let size = Size::new(image.width() as usize, image.height() as usize);
    Picture::new(size, Origin::Image, image.into_bytes(), Tone::default())
}
