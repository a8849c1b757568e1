//! Keeps a reel in a scratch file, so that its pages can be gone through twice in little memory.

use super::complaint::{refusal, within, Complaint};
use super::input::{name_of, read_reel_lines};
use crate::reel::outline::{Outline, Scanner};
use crate::rust::child::temporary_folder;
use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Seek, Write};
use std::path::Path;

/// A reel, or a single program that counts as a reel of one page.
pub struct Spool {
    /// The file has no name.
    text: File,
    pub outline: Outline,
    /// Whether it is a whole reel.
    pub is_reel: bool,
    pub has_caption: bool,
}

impl Spool {
    pub fn read(path: &Path) -> Result<Self, Complaint> {
        let text = tempfile::tempfile_in(temporary_folder())
            .map_err(|error| within("cannot make a scratch file", error))?;
        let (mut copy, mut scanner, mut lines) = (BufWriter::new(&text), Scanner::default(), 0);
        let read = read_reel_lines(path, |line| {
            lines += 1;
            scanner.add(line);
            copy.write_all(line.as_bytes())
        });
        read.map_err(refusal)?;
        copy.into_inner().map_err(io::Error::from)?;

        let (is_single, has_caption) = (scanner.is_single_page(), scanner.has_caption());
        let (outline, is_reel) = match scanner.finish() {
            Ok(outline) => (outline, true),
            Err(_) if is_single => (Outline { pages: 1, page_lines: lines }, false),
            Err(damage) => return Err(within(name_of(path), damage)),
        };
        Ok(Spool { text, outline, is_reel, has_caption })
    }

    /// Each page's text, from the first.
    pub fn pages(&self) -> io::Result<impl Iterator<Item = io::Result<String>> + '_> {
        let mut text = BufReader::new(&self.text);
        text.rewind()?;
        Ok((0..self.outline.pages).map(move |_| {
            let mut page = String::new();
            for _ in 0..self.outline.page_lines {
                text.read_line(&mut page)?;
            }
            Ok(page)
        }))
    }
}
