//! Decides which frames of a clip to read, before any is decoded.

use super::error::AnimateError;
use super::limits::MOST_FRAMES;
use crate::picture::frames::TextFrames;
use crate::picture::Selection;

/// What a first look tells about one of a clip's files.
#[derive(Default)]
pub struct FileSurvey {
    pub frames: usize,
    has_separator: bool,
    perhaps_separator: Option<String>,
    perhaps_title: Option<String>,
}

impl FileSurvey {
    pub fn of_image(frames: usize) -> Self {
        FileSurvey { frames, ..FileSurvey::default() }
    }

    pub fn of_text(text: &TextFrames) -> Self {
        FileSurvey {
            frames: text.count(),
            has_separator: text.has_separator(),
            perhaps_separator: text.perhaps_separator().map(String::from),
            perhaps_title: text.perhaps_title().map(String::from),
        }
    }
}

/// Selects one frame in `every` from some `files`, unless it is unclear what their frames are.
/// `separator` is the line that the user named, if any.
pub fn select(
    files: &[FileSurvey],
    separator: Option<&str>,
    every: usize,
) -> Result<Selection, AnimateError> {
    if let Some(line) = separator.filter(|_| !files.iter().any(|file| file.has_separator)) {
        return Err(AnimateError::SeparatorUnused { line: line.into() });
    }
    // Of several files, each may well be one frame.
    if let [FileSurvey { perhaps_separator: Some(line), .. }] = files {
        return Err(AnimateError::PerhapsSeparator { line: line.clone() });
    }
    for (file, survey) in files.iter().enumerate() {
        if let Some(line) = &survey.perhaps_title {
            return Err(AnimateError::PerhapsTitle { file, line: line.clone() });
        }
    }
    let frames: usize = files.iter().map(|file| file.frames).sum();
    let kept = frames.div_ceil(every);
    if kept > MOST_FRAMES {
        let every_that_works = frames.div_ceil(MOST_FRAMES);
        return Err(AnimateError::TooManyFrames { kept, every_that_works });
    }
    Ok(Selection { every, frames_before: 0, kept_in_all: kept })
}
