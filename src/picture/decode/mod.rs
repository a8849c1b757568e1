//! Turns the bytes of a PNG, a JPEG or a GIF into grey pixels.

mod canvas;
mod gif;
mod jpeg;
mod png;

pub use canvas::{Canvas, Pixel};

use self::{gif::Gif, jpeg::Jpeg, png::Png};
use super::limits::MOST_DECODED;
use super::{check_size, PictureError};
use crate::size::Size;
use canvas::Patch;
use image::metadata::Orientation;
use image::ImageFormat;
use std::io::{BufRead, Seek};

/// An image's bytes, in a file or in memory.
pub trait ImageFile: BufRead + Seek {}

impl<File: BufRead + Seek> ImageFile for File {}

/// An image file whose header has been read.
pub trait Decoder {
    /// The width and height of every frame, as it is stored.
    fn size(&self) -> Size;

    /// How each frame must be turned to stand upright.
    fn orientation(&self) -> Option<Orientation> {
        None
    }

    /// What the next frame adds, or `None` after the last frame.
    fn next_patch(&mut self) -> Result<Option<Patch>, PictureError>;
}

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

/// Goes back to the start of the file, and looks at what is there.
fn format_of(file: &mut dyn ImageFile) -> Result<Option<ImageFormat>, PictureError> {
    file.rewind()?;
    Ok(image::guess_format(file.fill_buf()?).ok())
}

/// Reads the header, and refuses an image that is too large to decode.
pub fn open(file: &mut dyn ImageFile) -> Result<Box<dyn Decoder + '_>, PictureError> {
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
