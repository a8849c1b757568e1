//! Reads the files of a clip. Each is read twice, because a frame's share of memory depends on
//! how many there are in all.

use crate::animate::FileSurvey;
use crate::cli::complaint::Complaint;
use crate::cli::picture_file::{Contents, PictureFile};
use crate::picture::frames::TextFrames;
use crate::picture::{images, Picture, Selection, Tone};
use std::path::Path;

/// Files whose frames have been counted.
pub struct ClipFiles<'a> {
    files: Vec<PictureFile<'a>>,
    /// What each of them holds.
    pub surveys: Vec<FileSurvey>,
    separator: Option<&'a str>,
}

impl<'a> ClipFiles<'a> {
    /// Opens one or more `paths`. A `separator` replaces the usual ones in text files.
    pub fn open(paths: &[&'a Path], separator: Option<&'a str>) -> Result<Self, Complaint> {
        let mut clip = ClipFiles { files: Vec::new(), surveys: Vec::new(), separator };
        for path in paths {
            let file = PictureFile::open(path)?;
            clip.surveys.push(file.read(|contents| match contents {
                Contents::Image(image) => images::count_frames(image).map(FileSurvey::of_image),
                Contents::Text(text) => Ok(FileSurvey::of_text(&TextFrames::new(text, separator)?)),
            })?);
            clip.files.push(file);
        }
        Ok(clip)
    }

    /// The very first frame, if it is an image. It is not cropped, as later frames may need the room.
    pub fn first_image(&self, tone: Tone) -> Result<Option<Picture>, Complaint> {
        self.files[0].read(|contents| match contents {
            Contents::Image(image) => Ok(images::read_frames(image, tone, Selection::FIRST)?.pop()),
            Contents::Text(_) => Ok(None),
        })
    }

    /// The frames that `selection` keeps.
    pub fn read(&self, tone: Tone, mut selection: Selection) -> Result<Vec<Picture>, Complaint> {
        let mut kept = Vec::new();
        for (file, survey) in self.files.iter().zip(&self.surveys) {
            if (0..survey.frames).any(|index| selection.keeps(index)) {
                kept.extend(file.read(|contents| match contents {
                    Contents::Image(image) => images::read_frames(image, tone, selection),
                    Contents::Text(text) => {
                        TextFrames::new(text, self.separator)?.read(tone, selection)
                    }
                })?);
            }
            selection.frames_before += survey.frames;
        }
        Ok(kept)
    }
}
