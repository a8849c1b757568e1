//! Decodes a JPEG. The `image` crate would paint a file's missing end grey, and say nothing.

use super::PictureError;
use image::{metadata::Orientation, DynamicImage, RgbImage};
use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::{bytestream::ZCursor, options::DecoderOptions};
use zune_jpeg::JpegDecoder;

/// A JPEG whose header has been read.
pub struct Jpeg(JpegDecoder<ZCursor<Vec<u8>>>);

impl Jpeg {
    pub fn open(bytes: Vec<u8>) -> Result<Self, PictureError> {
        let any_size =
            DecoderOptions::default().set_max_width(usize::MAX).set_max_height(usize::MAX);
        let mut decoder =
            JpegDecoder::new_with_options(ZCursor::new(bytes), any_size.set_strict_mode(false));
        // This makes an early end an error. Strict mode would also refuse harmless flaws.
        decoder.set_incremental_mode(true);
        decoder.decode_headers()?;
        Ok(Jpeg(decoder))
    }

    pub fn dimensions(&self) -> (u32, u32) {
        let (width, height) = self.0.dimensions().unwrap_or_default();
        (width as u32, height as u32)
    }

    /// The image, turned upright.
    pub fn decode(mut self) -> Result<DynamicImage, PictureError> {
        let (width, height) = self.dimensions();
        let pixels = RgbImage::from_raw(width, height, self.0.decode()?);
        let mut image: DynamicImage =
            pixels.ok_or(PictureError::damaged("it lacks pixels"))?.into();
        if let Some(turn) = self.0.exif().and_then(|exif| Orientation::from_exif_chunk(exif)) {
            image.apply_orientation(turn);
        }
        Ok(image)
    }
}

impl From<DecodeErrors> for PictureError {
    fn from(error: DecodeErrors) -> Self {
        match error {
            DecodeErrors::Unsupported(_) => PictureError::Unsupported { cause: error.to_string() },
            _ if error.is_recoverable_eof() => PictureError::damaged("the file is cut short"),
            _ => PictureError::damaged(error),
        }
    }
}
