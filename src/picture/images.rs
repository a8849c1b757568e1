//! Reads PNG, JPEG and GIF images, one frame at a time.

use super::canvas::{Canvas, Decoder, Pixel};
use super::limits::MOST_DECODED;
use super::{check_size, Origin, Picture, PictureError, Selection, Tone, TRANSPARENT};
use super::{gif::Gif, jpeg::Jpeg, png::Png};
use crate::size::Size;
use image::metadata::Orientation;
use image::{DynamicImage, GrayImage, ImageFormat};
use std::io::{BufRead, Seek};

/// An image's bytes, in a file or in memory.
pub trait ImageFile: BufRead + Seek {}

impl<File: BufRead + Seek> ImageFile for File {}

/// How many frames an image has. None of them is decoded.
pub fn count_frames(file: &mut dyn ImageFile) -> Result<usize, PictureError> {
    let size = open(file)?.size();
    let frames = match format_of(file)? {
        Some(ImageFormat::Gif) => Gif::count_frames(file)?,
        Some(ImageFormat::Jpeg) => 1,
        _ => Png::open(file)?.frames_left(),
    };
    if frames == 0 {
        return Err(PictureError::damaged("it has no frames"));
    }
    if size.area() as u64 * frames as u64 > MOST_DECODED {
        return Err(PictureError::TooMuchToDecode { size, frames });
    }
    Ok(frames)
}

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

/// Goes back to the start of the file, and looks at what is there.
fn format_of(file: &mut dyn ImageFile) -> Result<Option<ImageFormat>, PictureError> {
    file.rewind()?;
    Ok(image::guess_format(file.fill_buf()?).ok())
}

/// Reads the header, and refuses an image that is too large to decode.
fn open(file: &mut dyn ImageFile) -> Result<Box<dyn Decoder + '_>, PictureError> {
    let decoder: Box<dyn Decoder> = match format_of(file)? {
        Some(ImageFormat::Gif) => Box::new(Gif::open(file)?),
        Some(ImageFormat::Jpeg) => Box::new(Jpeg::open(file)?),
        _ => Box::new(Png::open(file)?),
    };
    check_size(decoder.size(), 1)?;
    if decoder.size().area() == 0 {
        return Err(PictureError::damaged("it has no pixels"));
    }
    Ok(decoder)
}

/// A given threshold is compared with the image as it looks on white. Without one, a pixel either
/// keeps its own shade or, if it is faint beside the others as a shadow is, becomes [`TRANSPARENT`].
fn shades_of(pixels: &[Pixel], tone: Tone) -> Vec<u8> {
    if tone.threshold.is_some() {
        return pixels.iter().map(|pixel| pixel.on_white()).collect();
    }
    let faint = pixels.iter().fold(0, |most, pixel| pixel.opacity.max(most)) / 2;
    let shade = |&Pixel { shade, opacity }: &Pixel| {
        if opacity > faint {
            shade.min(TRANSPARENT - 1)
        } else {
            TRANSPARENT
        }
    };
    pixels.iter().map(shade).collect()
}

fn upright(size: Size, shades: Vec<u8>, orientation: Option<Orientation>) -> Picture {
    let grey = GrayImage::from_raw(size.width as u32, size.height as u32, shades);
    let mut image = DynamicImage::from(grey.expect("a frame has a shade for each pixel"));
    image.apply_orientation(orientation.unwrap_or(Orientation::NoTransforms));
    let size = Size::new(image.width() as usize, image.height() as usize);
    Picture::new(size, Origin::Image, image.into_bytes(), Tone::default())
}
