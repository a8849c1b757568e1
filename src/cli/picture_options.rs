//! The options of every command that reads a picture.

use super::complaint::{refusal, within, Complaint};
use super::input::{decode, expect_file, name_of, read_bytes};
use super::options::number_within;
use crate::art::animate::MOST_FRAMES;
use crate::art::picture::{images, text as text_pictures, Picture, Tone, DRAWINGS, MOST_COLUMNS};
use clap::{value_parser, Args};
use std::path::Path;

/// The limit on a picture's file, in bytes.
const LARGEST_PICTURE_FILE: usize = 64 << 20;

#[derive(Args)]
pub struct PictureOptions {
    /// The picture's width in columns [default: grow until the code fits]
    #[arg(long, value_name = "COLUMNS", value_parser = number_within(1..=MOST_COLUMNS))]
    pub width: Option<usize>,
    /// Swap ink and blank
    #[arg(long)]
    invert: bool,
    /// In an image, ink is whatever is darker than this brightness, from 1 to 255
    #[arg(long, value_name = "LEVEL", default_value_t = Tone::default().threshold)]
    #[arg(value_parser = value_parser!(u8).range(1..))]
    threshold: u8,
}

impl PictureOptions {
    /// One picture: a built-in one, a text file, or an image's first frame.
    pub fn read_picture(&self, path: &Path) -> Result<Picture, Complaint> {
        let from_text = |text: &str, tone| Ok(vec![text_pictures::read_picture(text, tone)?]);
        let picture = self.read(path, 1, from_text)?.remove(0);
        if !picture.has_ink() {
            let blank =
                refusal("the picture has no ink").advise("--invert or --threshold may help");
            return Err(within(name_of(path), blank));
        }
        Ok(picture)
    }

    /// All the frames in a file, or one too many.
    pub fn read_frames(&self, path: &Path) -> Result<Vec<Picture>, Complaint> {
        self.read(path, MOST_FRAMES + 1, text_pictures::read_frames)
    }

    fn read(
        &self,
        path: &Path,
        most: usize,
        from_text: fn(&str, Tone) -> Result<Vec<Picture>, crate::Error>,
    ) -> Result<Vec<Picture>, Complaint> {
        let tone = Tone { threshold: self.threshold, invert: self.invert };
        if let Some((_, png)) = DRAWINGS.iter().find(|(name, _)| path.as_os_str() == *name) {
            return Ok(images::read_frames(png, tone, most)?);
        }
        expect_file(path, "picture", DRAWINGS.map(|(name, _)| name))?;
        let bytes = read_bytes(path, LARGEST_PICTURE_FILE)?;
        // Going by the name too keeps a broken `.png` from being read as text.
        let frames = if images::is_image(&bytes) || image::ImageFormat::from_path(path).is_ok() {
            images::read_frames(&bytes, tone, most).map_err(Complaint::from)
        } else {
            decode(&bytes).and_then(|text| Ok(from_text(&text, tone)?))
        };
        frames.map_err(|error| within(name_of(path), error))
    }
}
