//! Decodes a JPEG. The `image` crate would paint a file's missing end grey, and say nothing.

use super::canvas::{Patch, Pixel};
use super::Decoder;
use crate::picture::PictureError;
use crate::size::Size;
use image::metadata::Orientation;
use std::io::Read;
use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::{bytestream::ZCursor, options::DecoderOptions};
use zune_jpeg::JpegDecoder;

/// A JPEG whose header has been read.
pub struct Jpeg {
    decoder: JpegDecoder<ZCursor<Vec<u8>>>,
    is_decoded: bool,
}

impl Jpeg {
    pub fn open(mut file: impl Read) -> Result<Self, PictureError> {
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        let any_size =
            DecoderOptions::default().set_max_width(usize::MAX).set_max_height(usize::MAX);
        let mut decoder =
            JpegDecoder::new_with_options(ZCursor::new(bytes), any_size.set_strict_mode(false));
        // This makes an early end an error. Strict mode would also refuse harmless flaws.
        decoder.set_incremental_mode(true);
        decoder.decode_headers()?;
        Ok(Jpeg { decoder, is_decoded: false })
    }
}

impl Decoder for Jpeg {
    fn size(&self) -> Size {
        let (width, height) = self.decoder.dimensions().unwrap_or_default();
        Size::new(width, height)
    }

    fn orientation(&self) -> Option<Orientation> {
        Orientation::from_exif_chunk(self.decoder.exif()?)
    }

    fn next_patch(&mut self) -> Result<Option<Patch>, PictureError> {
        if std::mem::replace(&mut self.is_decoded, true) {
            return Ok(None);
        }
        let size = self.size();
        let pixels = Vec::from_iter(Pixel::all_in(&self.decoder.decode()?, 3).take(size.area()));
        if pixels.len() < size.area() {
            return Err(PictureError::damaged("it lacks pixels"));
        }
        Ok(Some(Patch::whole(size, pixels)))
    }
}

impl From<DecodeErrors> for PictureError {
    /// The decoder has the same errors for a flaw and for a feature that it lacks. So only a file
    /// that ends early is known to be damaged.
    fn from(error: DecodeErrors) -> Self {
        if error.is_recoverable_eof() {
            PictureError::damaged("the file is cut short")
        } else {
            PictureError::UnreadableJpeg { cause: error.to_string().trim().into() }
        }
    }
}
