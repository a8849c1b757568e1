//! The options of every command that reads a picture, and the advice that names them.

use super::complaint::{refusal, within, Complaint};
use super::options::number_within;
use super::picture_file::{Contents, PictureFile};
use crate::picture::{images, text, Origin, Picture, Tone, MOST_COLUMNS};
use clap::{value_parser, Args};
use std::path::Path;

/// Advice on two ways to get more ink.
pub const INVERT_ADVICE: &str = "--invert swaps ink and blank";
pub const BORDER_ADVICE: &str = "--border puts a solid frame around every picture";

#[derive(Args)]
pub struct PictureOptions {
    /// The picture's width in columns [default: grow until the code fits]
    #[arg(long, value_name = "COLUMNS", value_parser = number_within(1..=MOST_COLUMNS))]
    pub width: Option<usize>,
    /// Swap ink and blank
    #[arg(long)]
    invert: bool,
    /// In an image, ink is whatever is darker than this brightness, from 1 to 255
    /// [default: chosen so that the subject shows]
    #[arg(long, value_name = "LEVEL", value_parser = value_parser!(u8).range(1..))]
    threshold: Option<u8>,
}

impl PictureOptions {
    /// Which shades are ink.
    pub fn tone(&self) -> Tone {
        Tone { threshold: self.threshold, invert: self.invert }
    }

    /// One picture with some ink: a built-in one, a text file, or an image's first frame.
    pub fn read_picture(&self, path: &Path) -> Result<Picture, Complaint> {
        let file = PictureFile::open(path)?;
        let picture = file.read(|contents| match contents {
            Contents::Image(image) => images::read_picture(image, self.tone()),
            Contents::Text(drawing) => text::read_picture(drawing, self.tone()),
        })?;
        if !picture.has_ink() {
            let ways = self.ways_to_more_ink(picture.origin());
            let blank = ways.into_iter().fold(refusal("the picture has no ink"), Complaint::advise);
            return Err(within(file.name(), blank));
        }
        Ok(picture)
    }

    /// What the options that were not given could do for a picture with too little ink.
    pub fn ways_to_more_ink(&self, origin: Origin) -> Vec<String> {
        let mut ways = Vec::new();
        if !self.invert {
            ways.push(INVERT_ADVICE.into());
        }
        if self.threshold.is_none() && origin == Origin::Image {
            let direction = if self.invert { "small" } else { "large" };
            ways.push(format!("a {direction} --threshold makes more shades ink"));
        }
        ways
    }
}
