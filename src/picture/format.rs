//! Tells what sort of picture a file holds, and knows the sorts that cannot be read.

use super::{sauce, PictureError};
use image::ImageFormat;
use std::path::Path;

/// How much of a file's start is looked at, in bytes.
pub const HEAD_LENGTH: usize = 4096;

const VECTOR_EXTENSIONS: [&str; 4] = ["svg", "svgz", "pdf", "eps"];
const VECTOR_STARTS: [&str; 5] = ["<svg", "<?xml", "<!doctype svg", "%pdf-", "%!ps"];

const VIDEO_EXTENSIONS: [&str; 9] =
    ["mp4", "m4v", "mov", "mkv", "webm", "avi", "mpg", "mpeg", "ogv"];

/// Files that are text, but would be misread as a drawing.
const MARKUP_STARTS: [&str; 7] =
    ["<!doctype html", "<html", "{\\rtf", "/* xpm */", "p1\n", "p2\n", "p3\n"];

/// The sorts of file that can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// A GIF or a PNG, which may hold many frames.
    Frames,
    Jpeg,
    Text,
}

impl Format {
    /// The format of the file at `path`, which starts with `head`.
    pub fn of(path: &Path, head: &[u8]) -> Result<Self, PictureError> {
        match image::guess_format(head) {
            Ok(ImageFormat::Gif | ImageFormat::Png) => return Ok(Format::Frames),
            Ok(ImageFormat::Jpeg) => return Ok(Format::Jpeg),
            _ => {}
        }
        let extension = path.extension().unwrap_or_default();
        let is_named =
            |names: &[&str]| names.iter().any(|name| extension.eq_ignore_ascii_case(name));
        let text = String::from_utf8_lossy(head);
        let start = crate::text::clean(&text).trim_start().to_ascii_lowercase();
        let starts_as = |starts: &[&str]| starts.iter().any(|known| start.starts_with(known));
        let is_commented_svg = start.starts_with("<!--") && start.contains("<svg");

        let is_utf16 = head.starts_with(b"\xff\xfe") || head.starts_with(b"\xfe\xff");
        let has_sauce = sauce::MARKS.iter().any(|mark| text.contains(mark));
        let is_binary = head.contains(&0) && !is_utf16 && !has_sauce;

        if is_named(&VECTOR_EXTENSIONS) || starts_as(&VECTOR_STARTS) || is_commented_svg {
            Err(PictureError::Vector)
        } else if is_named(&VIDEO_EXTENSIONS) || is_video(head) {
            Err(PictureError::Video)
        } else if is_binary || starts_as(&MARKUP_STARTS) || ImageFormat::from_path(path).is_ok() {
            // Going by the name too keeps a broken `.png` from being read as text.
            Err(PictureError::OtherFormat)
        } else {
            Ok(Format::Text)
        }
    }
}

/// Whether it starts as MP4 and QuickTime, Matroska and WebM, or AVI do.
fn is_video(head: &[u8]) -> bool {
    let has = |offset: usize, mark: &[u8]| head.get(offset..offset + mark.len()) == Some(mark);
    // HEIC and AVIF photos share MP4's container.
    let is_photo = [b"hei", b"mif", b"avi"].iter().any(|&brand| has(8, brand));
    has(4, b"ftyp") && !is_photo || has(0, b"\x1a\x45\xdf\xa3") || has(0, b"RIFF") && has(8, b"AVI")
}
