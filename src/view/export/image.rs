//! Writes painted pages as a PNG or a looping GIF.

use super::paint::{Painter, UNUSED};
use super::{ExportError, Pace};
use crate::size::Size;
use std::io::Write;

/// Writes `pixels`, which `painter` made, as a PNG.
pub fn write_png(painter: &Painter, pixels: &[u8], output: impl Write) -> Result<(), ExportError> {
    let palette = painter.palette();
    let bytes: Vec<u8> = pixels.iter().flat_map(|&index| palette[usize::from(index)]).collect();
    let mut encoder =
        png::Encoder::new(output, painter.size.width as u32, painter.size.height as u32);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&bytes)?;
    Ok(writer.finish()?)
}

/// A looping GIF that is being written. It holds only the picture that is showing.
pub struct Animation<W: Write> {
    encoder: gif::Encoder<W>,
    size: Size,
    /// How long each frame stays, in hundredths of a second.
    delay: u16,
    /// The same for the last frame.
    last_delay: u16,
    showing: Vec<u8>,
}

impl<W: Write> Animation<W> {
    /// Starts a GIF of what `painter` paints.
    pub fn new(painter: &Painter, pace: Pace, output: W) -> Result<Self, ExportError> {
        let (size, palette) = (painter.size, painter.palette());
        let mut encoder = gif::Encoder::new(
            output,
            size.width as u16,
            size.height as u16,
            palette.as_flattened(),
        )?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        // Browsers slow anything quicker than two hundredths down to ten.
        let delay = ((100.0 / pace.fps).round() as u16).max(2);
        let last_delay = delay.max((100.0 * pace.pause.as_secs_f64()).round() as u16);
        Ok(Animation { encoder, size, delay, last_delay, showing: vec![UNUSED; size.area()] })
    }

    /// Adds a frame.
    pub fn add(&mut self, mut pixels: Vec<u8>, is_last: bool) -> Result<(), ExportError> {
        let width = self.size.width;
        for (new, old) in pixels.chunks_mut(width).zip(self.showing.chunks_mut(width)) {
            // Whole rows only: scattered transparent pixels compress worse than none.
            if new == old {
                new.fill(UNUSED);
            } else {
                old.copy_from_slice(new);
            }
        }
        // Unchanged rows above and below need not even be encoded. A frame has at least one.
        let top = pixels.chunks(width).position(|row| row[0] != UNUSED).unwrap_or(0);
        let bottom = pixels.chunks(width).rposition(|row| row[0] != UNUSED).unwrap_or(0);
        pixels.truncate((bottom + 1) * width);
        pixels.drain(..top * width);
        let (columns, rows) = (width as u16, (bottom + 1 - top) as u16);
        let mut frame = gif::Frame::from_indexed_pixels(columns, rows, pixels, Some(UNUSED));
        frame.top = top as u16;
        frame.delay = if is_last { self.last_delay } else { self.delay };
        frame.dispose = gif::DisposalMethod::Keep;
        Ok(self.encoder.write_frame(&frame)?)
    }

    /// Ends the file.
    pub fn finish(self) -> Result<(), ExportError> {
        self.encoder.into_inner()?;
        Ok(())
    }
}
