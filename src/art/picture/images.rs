//! Reads PNG, JPEG and GIF images.

use super::{check_size, Origin, Picture, Tone};
use crate::error::{refusal, Error};
use crate::size::Size;
use image::codecs::{gif::GifDecoder, png::PngDecoder};
use image::{AnimationDecoder, DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};
use std::io::Cursor;

impl From<ImageError> for Error {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::Unsupported(_) => refusal(format!("{error}; save it as PNG, JPEG or GIF")),
            _ => refusal(format!("the image is damaged: {error}")),
        }
    }
}

/// Whether `bytes` begin as an image does. Some formats begin with plain letters, and so may text.
pub fn is_image(bytes: &[u8]) -> bool {
    match image::guess_format(bytes) {
        Ok(ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::Gif) => true,
        Ok(_) => bytes.contains(&0),
        Err(_) => false,
    }
}

/// Reads an image, or up to `most` frames of an animated one.
///
/// Transparent is blank, so inverting makes it ink. But if it lies around something light,
/// that would leave no picture, and it stays blank.
pub fn read_frames(bytes: &[u8], tone: Tone, most: usize) -> Result<Vec<Picture>, Error> {
    let on_white = read_on(u8::MAX, bytes, tone, most)?;
    if tone.invert && on_white.iter().all(|picture| picture.density() == 1.0) {
        return read_on(0, bytes, tone, most);
    }
    Ok(on_white)
}

/// Reads an image laid on `paper` of some brightness.
fn read_on(paper: u8, bytes: &[u8], tone: Tone, most: usize) -> Result<Vec<Picture>, Error> {
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
    let format = reader.format();
    let mut decoder = reader.into_decoder()?;
    let (width, height) = decoder.dimensions();
    let size = Size::new(width as usize, height as usize);
    check_size(size, 1)?;
    if width == 0 || height == 0 {
        return Err(refusal("the image has no pixels"));
    }
    let frames = match format {
        Some(ImageFormat::Gif) => GifDecoder::new(Cursor::new(bytes))?.into_frames(),
        Some(ImageFormat::Png) if PngDecoder::new(Cursor::new(bytes))?.is_apng()? => {
            PngDecoder::new(Cursor::new(bytes))?.apng()?.into_frames()
        }
        // The JPEG decoder paints a file's missing end grey, and says nothing.
        Some(ImageFormat::Jpeg) if !has_jpeg_ending(bytes) => {
            return Err(refusal("the image is damaged: the file is cut short"));
        }
        _ => {
            let orientation = decoder.orientation()?;
            let mut image = DynamicImage::from_decoder(decoder)?;
            image.apply_orientation(orientation);
            return Ok(vec![to_picture(image, paper, tone)]);
        }
    };
    let mut pictures = Vec::new();
    for frame in frames.take(most) {
        check_size(size, pictures.len() + 1)?;
        pictures.push(to_picture(frame?.into_buffer().into(), paper, tone));
    }
    if pictures.is_empty() {
        return Err(refusal("the image is damaged: it has no frames"));
    }
    Ok(pictures)
}

/// Whether an end-of-image marker follows the last start-of-scan marker.
fn has_jpeg_ending(bytes: &[u8]) -> bool {
    let last = |marker: u8| bytes.windows(2).rposition(|pair| pair == [0xff, marker]);
    last(0xd9) > last(0xda)
}

fn to_picture(image: DynamicImage, paper: u8, tone: Tone) -> Picture {
    let image = image.into_luma_alpha8();
    let shades = image.pixels().map(|pixel| {
        let [shade, opacity] = pixel.0.map(u32::from);
        ((shade * opacity + u32::from(paper) * (255 - opacity)) / 255) as u8
    });
    Picture::new(
        Size::new(image.width() as usize, image.height() as usize),
        Origin::Image,
        shades.collect(),
        tone,
    )
}
