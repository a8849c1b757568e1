//! The options of every command that reads a picture, and the advice that names them.

use super::complaint::{refusal, within, Complaint};
use super::options::number_within;
use super::output::say;
use super::picture_file::{Contents, PictureFile};
use crate::picture::{
    images, text, threshold_for_lost_subject, Origin, Picture, Tone, MOST_COLUMNS,
};
use clap::{value_parser, Args};
use std::path::Path;

/// Two ways to more ink.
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
    /// In an image, ink is whatever is darker than this brightness, from 1 to 255 [default: 128]
    #[arg(long, value_name = "LEVEL", value_parser = value_parser!(u8).range(1..))]
    threshold: Option<u8>,
}

impl PictureOptions {
    /// Which shades are ink.
    pub fn tone(&self) -> Tone {
        Tone { threshold: self.threshold.unwrap_or(Tone::default().threshold), invert: self.invert }
    }

    /// One picture with some ink: a built-in one, a text file, or an image's first frame.
    pub fn read_picture(&self, path: &Path) -> Result<Picture, Complaint> {
        let file = PictureFile::open(path)?;
        let picture = file.read(|contents| match contents {
            Contents::Image(image) => images::read_picture(image, self.tone()),
            Contents::Text(drawing) => text::read_picture(drawing, self.tone()),
        })?;
        self.note_lost_subject(std::slice::from_ref(&picture));
        if !picture.has_ink() {
            let ways = self.ways_to_more_ink(picture.origin());
            let blank = ways.into_iter().fold(refusal("the picture has no ink"), Complaint::advise);
            return Err(within(file.name(), blank));
        }
        Ok(picture)
    }

    /// Says so if the default threshold loses what `frames` are of, and names one that does not.
    pub fn note_lost_subject(&self, frames: &[Picture]) {
        if self.threshold.is_some() {
            return;
        }
        if let Some(threshold) = threshold_for_lost_subject(frames, self.tone()) {
            say(format!(
                "Most of the picture's subject is lost: at the default threshold it cannot be \
                 told from the background. --threshold {threshold} shows it."
            ));
        }
    }

    /// What the options that were not given could do for a picture with too little ink.
    pub fn ways_to_more_ink(&self, origin: Origin) -> Vec<String> {
        let mut ways = Vec::new();
        if !self.invert {
            ways.push(INVERT_ADVICE.into());
        }
        if let Some(threshold) = self.inkier_threshold(origin) {
            ways.push(format!("{threshold} makes more shades ink"));
        }
        ways
    }

    /// What would keep lines that are too thin to show.
    pub fn way_to_keep_thin_lines(&self, origin: Origin) -> String {
        let wider = if self.width.is_some() { "a wider picture" } else { "a larger --width" };
        match self.inkier_threshold(origin) {
            Some(threshold) => format!("{wider} or {threshold}"),
            None => wider.into(),
        }
    }

    fn inkier_threshold(&self, origin: Origin) -> Option<&'static str> {
        if self.threshold.is_some() || origin != Origin::Image {
            return None;
        }
        Some(if self.invert { "a smaller --threshold" } else { "a larger --threshold" })
    }
}
