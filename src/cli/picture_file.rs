//! Opens a picture's file, as often as it is needed.

use super::complaint::{refusal, within, Complaint};
use super::input::{built_in_name, decode, expect_file, name_of, read_bytes};
use crate::picture::format::{Format, HEAD_LENGTH};
use crate::picture::images::ImageFile;
use crate::picture::{sauce, PictureError, DRAWINGS};
use std::borrow::Cow;
use std::fs::File;
use std::io::{BufReader, Cursor, Read};
use std::path::Path;

/// The most bytes of a file that is read into memory. A GIF or a PNG on disk is streamed instead.
const LARGEST_PICTURE_FILE: usize = 64 << 20;

/// A built-in picture, a file or a pipe.
pub struct PictureFile<'a> {
    path: &'a Path,
    format: Format,
    /// Its bytes, unless they can be read from disk again.
    held: Option<Cow<'static, [u8]>>,
}

/// What a picture's file holds.
pub enum Contents<'a> {
    Image(&'a mut dyn ImageFile),
    Text(&'a str),
}

impl<'a> PictureFile<'a> {
    /// Finds the picture, and refuses a format that cannot be read.
    pub fn open(path: &'a Path) -> Result<Self, Complaint> {
        if let Some(png) = built_in_name(path).and_then(|name| drawing(name.as_ref())) {
            return Ok(PictureFile { path, format: Format::Frames, held: Some(png.into()) });
        }
        expect_file(path, "picture", DRAWINGS.map(|(name, _)| name))?;
        let (head, held) = if path != Path::new("-") && path.is_file() {
            (read_head(path).map_err(|error| within(name_of(path), error))?, None)
        } else {
            let bytes = read_bytes(path, LARGEST_PICTURE_FILE)?;
            (bytes[..bytes.len().min(HEAD_LENGTH)].to_vec(), Some(bytes.into()))
        };
        let format = Format::of(path, &head).map_err(|error| within(name_of(path), error))?;
        Ok(PictureFile { path, format, held })
    }

    /// What to call it in a message.
    pub fn name(&self) -> String {
        name_of(self.path)
    }

    /// Hands its contents to `reader`, and names the file in any error.
    pub fn read<T>(
        &self,
        reader: impl FnOnce(Contents) -> Result<T, PictureError>,
    ) -> Result<T, Complaint> {
        let result = if self.held.is_none() && self.format == Format::Frames {
            let file = File::open(self.path).map_err(|error| within(self.name(), error))?;
            reader(Contents::Image(&mut BufReader::new(file)))
        } else if self.format == Format::Text {
            let text = decode(&sauce::with_record_as_text(&self.bytes()?)).map_err(|error| {
                let hint = "for ANSI art from DOS, that is `iconv -f CP437 -t UTF-8`";
                within(self.name(), error.advise(hint))
            })?;
            reader(Contents::Text(&text))
        } else {
            reader(Contents::Image(&mut Cursor::new(self.bytes()?)))
        };
        result.map_err(|error| within(self.name(), error))
    }

    fn bytes(&self) -> Result<Cow<'_, [u8]>, Complaint> {
        match &self.held {
            Some(bytes) => Ok(Cow::Borrowed(bytes)),
            None => Ok(read_bytes(self.path, LARGEST_PICTURE_FILE)?.into()),
        }
    }
}

/// The built-in picture of this name, as a PNG.
pub fn drawing(name: &Path) -> Option<&'static [u8]> {
    DRAWINGS.iter().find(|drawing| name.as_os_str() == drawing.0).map(|drawing| drawing.1)
}

fn read_head(path: &Path) -> std::io::Result<Vec<u8>> {
    let mut head = Vec::new();
    File::open(path)?.take(HEAD_LENGTH as u64).read_to_end(&mut head)?;
    Ok(head)
}

impl From<PictureError> for Complaint {
    fn from(error: PictureError) -> Self {
        let advice = match error {
            PictureError::Vector => {
                "convert it to PNG. For an SVG: `rsvg-convert -w 800 logo.svg -o logo.png`"
            }
            PictureError::Video => {
                "convert it to an animated GIF, or to a PNG for each frame: \
                 `ffmpeg -i clip.mp4 -vf fps=10 clip.gif`"
            }
            PictureError::OtherFormat => "convert it to PNG, JPEG or GIF",
            PictureError::UnreadableJpeg { .. } => "if another program shows it, save it as a PNG",
            PictureError::TooMuchToDecode { .. } => "cut the clip short, or scale it down",
            _ => return refusal(error),
        };
        refusal(error).advise(advice)
    }
}
