//! Decodes a GIF.

use super::canvas::{Disposal, Patch, Pixel};
use super::Decoder;
use crate::picture::{PictureError, MOST_CELLS};
use crate::size::Size;
use gif::{DecodeOptions, DecodingError, DisposalMethod, MemoryLimit};
use std::io::{self, BufRead, Read, Seek, SeekFrom};
use std::num::NonZeroU64;

/// No patch may be larger than a whole image may be. Each pixel takes a byte.
const LARGEST_PATCH: NonZeroU64 = NonZeroU64::new(MOST_CELLS as u64).unwrap();

/// A GIF whose header has been read.
pub struct Gif<'a> {
    decoder: gif::Decoder<Box<dyn Read + 'a>>,
    /// The colours of each frame that has none of its own.
    global_palette: Vec<u8>,
}

impl<'a> Gif<'a> {
    pub fn open(file: impl BufRead + Seek + 'a) -> Result<Self, PictureError> {
        let mut options = DecodeOptions::new();
        options.set_memory_limit(MemoryLimit::Bytes(LARGEST_PATCH));
        let decoder = options.read_info(with_trailer(file)?)?;
        let global_palette = decoder.global_palette().unwrap_or_default().to_vec();
        Ok(Gif { decoder, global_palette })
    }

    /// How many frames `file` has. None of them is decoded.
    pub fn count_frames(file: impl BufRead + Seek) -> Result<usize, PictureError> {
        let mut options = DecodeOptions::new();
        options.skip_frame_decoding(true);
        let mut decoder = options.read_info(with_trailer(file)?)?;
        let mut frames = 0;
        while decoder.next_frame_info()?.is_some() {
            frames += 1;
        }
        Ok(frames)
    }
}

impl Decoder for Gif<'_> {
    fn size(&self) -> Size {
        Size::new(self.decoder.width().into(), self.decoder.height().into())
    }

    fn next_patch(&mut self) -> Result<Option<Patch>, PictureError> {
        let Some(frame) = self.decoder.read_next_frame()? else { return Ok(None) };
        let colours = frame.palette.as_ref().unwrap_or(&self.global_palette);
        let mut palette = [Pixel::CLEAR; 256];
        for (entry, pixel) in palette.iter_mut().zip(Pixel::all_in(colours, 3)) {
            *entry = pixel;
        }
        if let Some(index) = frame.transparent {
            palette[usize::from(index)] = Pixel::CLEAR;
        }
        let mut pixels = vec![Pixel::CLEAR; frame.buffer.len()];
        for at in 0..pixels.len() {
            pixels[at] = palette[usize::from(frame.buffer[at])];
        }
        Ok(Some(Patch {
            left: frame.left.into(),
            top: frame.top.into(),
            size: Size::new(frame.width.into(), frame.height.into()),
            pixels,
            blends: frame.transparent.is_some(),
            disposal: match frame.dispose {
                DisposalMethod::Any | DisposalMethod::Keep => Disposal::Keep,
                DisposalMethod::Background => Disposal::Clear,
                DisposalMethod::Previous => Disposal::Restore,
            },
        }))
    }
}

/// The whole GIF, and the `;` that ends one, which some programs leave out. If the file stops
/// within a frame, the decoder takes that for data, and still finds the file cut short.
fn with_trailer<'a>(mut file: impl BufRead + Seek + 'a) -> io::Result<Box<dyn Read + 'a>> {
    // A frame starts with a block of eight bytes, which gives its timing.
    let starts_frame =
        file.seek(SeekFrom::End(-8)).is_ok() && matches!(file.fill_buf()?, [b'!', 0xf9, 4, .., 0]);
    file.rewind()?;
    Ok(Box::new(file.chain(if starts_frame { &b""[..] } else { b";" })))
}

impl From<DecodingError> for PictureError {
    fn from(error: DecodingError) -> Self {
        PictureError::damaged(error)
    }
}
