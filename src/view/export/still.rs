//! Writes a painted page as a PNG.

use super::{ExportError, Painter};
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
