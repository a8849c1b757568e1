//! Why a picture could not be read.

use super::limits::{TooLarge, MOST_DECODED, MOST_LINES};
use crate::size::Size;
use crate::text::count;

/// Why a picture could not be read. Lines count from 1.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum PictureError {
    #[error("this is a vector drawing or a document, which has no pixels")]
    Vector,
    #[error("this is a video, which cannot be read")]
    Video,
    #[error("this is not a PNG, a JPEG, a GIF or a picture in plain text")]
    OtherFormat,
    #[error("the image is damaged: {cause}")]
    Damaged { cause: String },
    #[error("this JPEG is of a rare kind that cannot be read, or it is damaged: {cause}")]
    UnreadableJpeg { cause: String },
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
    #[error(
        "its {} of {size} pass the limit of {} billion pixels to decode",
        count(*frames, "frame"),
        MOST_DECODED / 1_000_000_000
    )]
    TooMuchToDecode { size: Size, frames: usize },
    #[error("the file passes the limit of {}", count(MOST_LINES, "line"))]
    TooManyLines,
    #[error("the picture has no ink: the text is empty")]
    Empty,
    #[error("line {line} holds a control character; save the picture as plain text")]
    ControlCharacter { line: usize },
    #[error(
        "line {line} holds a terminal code that moves the cursor, redraws or never ends; \
         show the file in a terminal and copy the picture from there, or take a screenshot"
    )]
    TerminalCode { line: usize },
    #[error("the picture is drawn in colours alone, with no blank cell; use an image of it")]
    OnlyColours,
    #[error(
        "line {line} does not belong in a grid of `#` and `.`; delete it, \
         or draw the blank cells as spaces"
    )]
    StrayLine { line: usize },
    #[error("the font has no {character:?}; it has Latin, Greek and Cyrillic letters")]
    NoGlyph { character: char },
}

impl PictureError {
    pub(super) fn damaged(cause: impl ToString) -> Self {
        PictureError::Damaged { cause: cause.to_string() }
    }
}

impl From<std::io::Error> for PictureError {
    fn from(error: std::io::Error) -> Self {
        PictureError::damaged(error)
    }
}
