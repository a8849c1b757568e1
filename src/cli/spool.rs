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

/// How many empty lines [`with_margins`] adds.
const MARGIN_LINES: usize = 3;

/// A reel, or a single program that counts as a reel of one page.
pub struct Spool {
    /// Its text as UTF-8, with `\n` for every line end. The file has no name.
    text: File,
    /// The measurements of the pages that it gives.
    pub outline: Outline,
    /// Whether it is a program with no caption, which brings no margins of its own.
    is_bare: bool,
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
        let is_bare = !scanner.has_caption();
        let mut outline = match scanner.single_page() {
            Some(outline) => outline,
            None => scanner.finish().map_err(|damage| within(name_of(path), damage))?,
        };
        if is_bare {
            outline.page_lines += MARGIN_LINES;
        }
        Ok(Spool { text, outline, is_bare })
    }

    /// Each page's text, from the first.
    pub fn pages(&self) -> io::Result<impl Iterator<Item = io::Result<String>> + '_> {
        let mut text = from_the_start(&self.text)?;
        let lines = self.outline.page_lines - if self.is_bare { MARGIN_LINES } else { 0 };
        Ok((0..self.outline.pages).map(move |_| {
            let mut page = String::new();
            for _ in 0..lines {
                text.read_line(&mut page)?;
            }
            Ok(if self.is_bare { with_margins(&page) } else { page })
        }))
    }
}

/// `program` with empty lines above its picture, and between that and any closing comments.
fn with_margins(program: &str) -> String {
    let comments = program.split_inclusive('\n').rev().take_while(|line| line.starts_with("//"));
    let (picture, comments) =
        program.split_at(program.len() - comments.map(str::len).sum::<usize>());
    format!("\n\n{picture}\n{comments}")
}

/// Copies text, with `\n` for each kind of line end and spaces for tabs.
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
