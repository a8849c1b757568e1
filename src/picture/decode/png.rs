//! Decodes a PNG, still or animated.

use super::canvas::{Disposal, Patch, Pixel};
use super::Decoder;
use crate::picture::{PictureError, MOST_CELLS};
use crate::size::Size;
use image::metadata::Orientation;
use png::{BlendOp, DecodingError, DisposeOp, Limits, Transformations};
use std::io::{BufRead, Seek};

/// A PNG whose header has been read.
pub struct Png<File: BufRead + Seek> {
    reader: png::Reader<File>,
    frames_left: usize,
}

impl<File: BufRead + Seek> Png<File> {
    pub fn open(file: File) -> Result<Self, PictureError> {
        // The decoder holds a row, which may be the whole image at eight bytes a pixel.
        let mut decoder = png::Decoder::new_with_limits(file, Limits { bytes: 8 * MOST_CELLS });
        decoder.set_transformations(Transformations::normalize_to_color8());
        let reader = decoder.read_info()?;
        let animation = reader.info().animation_control;
        Ok(Png { reader, frames_left: animation.map_or(1, |control| control.num_frames as usize) })
    }

    /// How many frames are still to be decoded.
    pub fn frames_left(&self) -> usize {
        self.frames_left
    }
}

impl<File: BufRead + Seek> Decoder for Png<File> {
    fn size(&self) -> Size {
        Size::new(self.reader.info().width as usize, self.reader.info().height as usize)
    }

    fn orientation(&self) -> Option<Orientation> {
        Orientation::from_exif_chunk(self.reader.info().exif_metadata.as_ref()?)
    }

    fn next_patch(&mut self) -> Result<Option<Patch>, PictureError> {
        if self.frames_left == 0 {
            return Ok(None);
        }
        self.frames_left -= 1;
        let channels = self.reader.output_color_type().0.samples();
        let mut bytes = vec![0; self.size().area() * channels];
        // An animation may start with a still, for programs that cannot play it.
        if self.reader.info().animation_control.is_some()
            && self.reader.info().frame_control.is_none()
        {
            self.reader.next_frame(&mut bytes)?;
        }
        let output = self.reader.next_frame(&mut bytes)?;

        let info = self.reader.info();
        let size = Size::new(output.width as usize, output.height as usize);
        // The rows of an interlaced patch come as far apart as those of the whole image.
        let stride = if info.interlaced { self.size().width } else { size.width } * channels;
        let mut pixels = Vec::with_capacity(size.area());
        for y in 0..size.height {
            pixels.extend(Pixel::all_in(&bytes[y * stride..][..size.width * channels], channels));
        }
        let Some(frame) = info.frame_control else { return Ok(Some(Patch::whole(size, pixels))) };
        Ok(Some(Patch {
            left: frame.x_offset as usize,
            top: frame.y_offset as usize,
            size,
            pixels,
            blends: frame.blend_op == BlendOp::Over,
            disposal: match frame.dispose_op {
                DisposeOp::None => Disposal::Keep,
                DisposeOp::Background => Disposal::Clear,
                DisposeOp::Previous => Disposal::Restore,
            },
        }))
    }
}

impl From<DecodingError> for PictureError {
    fn from(error: DecodingError) -> Self {
        PictureError::damaged(error)
    }
}
