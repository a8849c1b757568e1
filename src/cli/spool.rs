//! Keeps a reel in a scratch file, so that it can be read again and again in little memory.

use super::complaint::{within, Complaint};
use super::input::{name_of, not_utf8, open, too_large};
use crate::reel::outline::{Outline, Scanner};
use crate::reel::LARGEST_REEL;
use crate::rust::child::temporary_folder;
use encoding_rs_io::DecodeReaderBytes;
use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Seek, Write};
use std::path::Path;

/// What stands for a tab. No page has one, but a program may.
const TAB: &[u8] = b"    ";

/// A reel, or a single program that counts as a reel of one page.
pub struct Spool {
    /// Its text as UTF-8, with `\n` for every line end. The file has no name.
    text: File,
    /// Its measurements.
    pub outline: Outline,
    /// What goes above each page. A bare program brings no top margin of its own.
    margin: &'static str,
}

impl Spool {
    /// Reads the file at `path`, by the same rules as any other reel.
    pub fn read(path: &Path) -> Result<Self, Complaint> {
        let text = tempfile::tempfile_in(temporary_folder())
            .map_err(|error| within("cannot make a scratch file", error))?;
        let mut bytes = open(path)?.take(LARGEST_REEL as u64 + 1);
        copy_tidily(DecodeReaderBytes::new(&mut bytes), &text)
            .map_err(|error| within(name_of(path), error))?;
        if bytes.limit() == 0 {
            return Err(too_large(path, LARGEST_REEL));
        }
        let scanner = scan(&text).map_err(|error| within(name_of(path), error))?;
        let margin = if scanner.has_caption() { "" } else { "\n" };
        let mut outline = match scanner.single_page() {
            Some(outline) => outline,
            None => scanner.finish().map_err(|damage| within(name_of(path), damage))?,
        };
        outline.page_lines += margin.len();
        Ok(Spool { text, outline, margin })
    }

    /// Each page's text, from the first.
    pub fn pages(&self) -> io::Result<impl Iterator<Item = io::Result<String>> + '_> {
        let mut text = from_the_start(&self.text)?;
        Ok((0..self.outline.pages).map(move |_| {
            let mut page = self.margin.to_owned();
            for _ in self.margin.len()..self.outline.page_lines {
                text.read_line(&mut page)?;
            }
            Ok(page)
        }))
    }
}

fn copy_tidily(from: impl Read, to: &File) -> io::Result<()> {
    let mut to = BufWriter::new(to);
    let mut previous = 0;
    for byte in BufReader::new(from).bytes() {
        let byte = byte?;
        match byte {
            b'\n' if previous == b'\r' => {}
            b'\r' => to.write_all(b"\n")?,
            b'\t' => to.write_all(TAB)?,
            _ => to.write_all(&[byte])?,
        }
        previous = byte;
    }
    to.flush()
}

fn scan(text: &File) -> Result<Scanner, Complaint> {
    let mut scanner = Scanner::default();
    for (line, number) in from_the_start(text)?.split(b'\n').zip(1..) {
        scanner.add(str::from_utf8(&line?).map_err(|_| not_utf8(number))?);
    }
    Ok(scanner)
}

fn from_the_start(mut file: &File) -> io::Result<BufReader<&File>> {
    file.rewind()?;
    Ok(BufReader::new(file))
}
