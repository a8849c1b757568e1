//! Writes pages as images: a PNG of one, or a looping GIF of many.

mod font;
mod paint;

use super::player::FINAL_PAUSE;
use crate::size::Size;
pub use font::{Font, FONTS};
use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};
pub use paint::Painter;
use paint::{MOST_MEGAPIXELS, UNUSED};
use std::io::Write;

/// Why there is no image.
#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error("an image of {0} would pass the limit of {MOST_MEGAPIXELS} million pixels")]
    TooManyPixels(Size),
    #[error("an image of {0} would pass the limit of 65,535 pixels a side")]
    TooLong(Size),
    #[error(transparent)]
    Png(#[from] image::ImageError),
    #[error(transparent)]
    Gif(#[from] gif::EncodingError),
}

/// Writes `pixels`, which `painter` made, as a PNG.
pub fn write_png(painter: &Painter, pixels: &[u8], output: impl Write) -> Result<(), ExportError> {
    let palette = painter.palette();
    let bytes: Vec<u8> = pixels.iter().flat_map(|&index| palette[usize::from(index)]).collect();
    let (width, height) = (painter.size.width as u32, painter.size.height as u32);
    Ok(PngEncoder::new(output).write_image(&bytes, width, height, ExtendedColorType::Rgb8)?)
}

/// A looping GIF that is being written. It holds only the picture that is showing.
pub struct Animation<W: Write> {
    encoder: gif::Encoder<W>,
    size: Size,
    /// How long each frame stays, in hundredths of a second.
    delay: u16,
    showing: Vec<u8>,
}

impl<W: Write> Animation<W> {
    /// Starts a GIF of what `painter` paints, at `fps` frames a second.
    pub fn new(painter: &Painter, fps: f64, output: W) -> Result<Self, ExportError> {
        let (size, palette) = (painter.size, painter.palette());
        let mut encoder = gif::Encoder::new(
            output,
            size.width as u16,
            size.height as u16,
            palette.as_flattened(),
        )?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        // Browsers slow anything quicker than two hundredths down to ten.
        let delay = ((100.0 / fps).round() as u16).max(2);
        Ok(Animation { encoder, size, delay, showing: vec![UNUSED; size.area()] })
    }

    /// Adds a frame. The GIF rests on the last one before it starts again.
    pub fn add(&mut self, mut pixels: Vec<u8>, is_last: bool) -> Result<(), ExportError> {
        let Size { width, height } = self.size;
        for (new, old) in pixels.chunks_mut(width).zip(self.showing.chunks_mut(width)) {
            // Whole rows only: scattered transparent pixels compress worse than none.
            if new == old {
                new.fill(UNUSED);
            } else {
                old.copy_from_slice(new);
            }
        }
        let mut frame =
            gif::Frame::from_indexed_pixels(width as u16, height as u16, pixels, Some(UNUSED));
        let rest = if is_last { FINAL_PAUSE.as_millis() as u16 / 10 } else { 0 };
        (frame.delay, frame.dispose) = (self.delay.max(rest), gif::DisposalMethod::Keep);
        Ok(self.encoder.write_frame(&frame)?)
    }

    /// Ends the file.
    pub fn finish(self) -> Result<(), ExportError> {
        self.encoder.into_inner()?;
        Ok(())
    }
}
