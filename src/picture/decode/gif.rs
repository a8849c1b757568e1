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
    size: Size,
    /// The colours of each frame that has none of its own.
    global_palette: Vec<u8>,
}

impl<'a> Gif<'a> {
    pub fn open(mut file: impl BufRead + Seek + 'a) -> Result<Self, PictureError> {
        // Browsers enlarge a screen that is too small for the first frame.
        let first = options().read_info(with_trailer(&mut file)?)?.next_frame_info()?.cloned();
        let first = first.unwrap_or_default();
        let decoder = options().read_info(with_trailer(file)?)?;
        let width = decoder.width().max(first.left.saturating_add(first.width));
        let height = decoder.height().max(first.top.saturating_add(first.height));
        let global_palette = decoder.global_palette().unwrap_or_default().to_vec();
        Ok(Gif { decoder, size: Size::new(width.into(), height.into()), global_palette })
    }

    /// How many frames `file` has. None of them is decoded.
    pub fn count_frames(file: impl BufRead + Seek) -> Result<usize, PictureError> {
        let mut options = options();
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
        self.size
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

fn options() -> DecodeOptions {
    let mut options = DecodeOptions::new();
    options.set_memory_limit(MemoryLimit::Bytes(LARGEST_PATCH));
    options.allow_unknown_blocks(true);
    options
}

/// The whole GIF, and the `;` that ends one, which some programs leave out or get wrong. If the file
/// stops within a frame, the decoder takes that for data, and still finds the file cut short.
fn with_trailer<'a>(mut file: impl BufRead + Seek + 'a) -> io::Result<Box<dyn Read + 'a>> {
    let last_bytes = file.seek(SeekFrom::End(-8)).unwrap_or(0);
    let (kept, trailer) = match file.fill_buf()? {
        // This block gives a frame's timing, so that frame is missing.
        [b'!', 0xf9, 4, .., 0] => (8, ""),
        // Each block ends in 0, and the next starts with one of these.
        [.., 0, stray] if !b"!,".contains(stray) => (7, ";"),
        _ => (8, ";"),
    };
    file.rewind()?;
    Ok(Box::new(file.take(last_bytes + kept).chain(trailer.as_bytes())))
}

impl From<DecodingError> for PictureError {
    fn from(error: DecodingError) -> Self {
        PictureError::damaged(error)
    }
}
