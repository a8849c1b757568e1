//! Reads the user's files. `-` is standard input.

use super::complaint::{answer_is_no, refusal, within, Complaint};
use crate::puzzle::classics::Classic;
use crate::reel::outline::Damage;
use crate::reel::LARGEST_REEL;
use crate::text::clean;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

/// The limit on puzzles, patterns and word lists, in bytes.
pub const SMALL_FILE: usize = 1 << 20;

/// The limit on a source file, in bytes.
pub const LARGEST_SOURCE: usize = 16 << 20;

/// How a compiled program starts on Linux and on macOS. On Windows its name ends in `.exe`.
const PROGRAM_HEADS: [&[u8; 4]; 2] = [b"\x7fELF", b"\xcf\xfa\xed\xfe"];

/// What to call `path` in a message.
pub fn name_of(path: &Path) -> String {
    if path == Path::new("-") {
        "standard input".into()
    } else {
        path.display().to_string()
    }
}

/// The file, or standard input for `-`.
fn open(path: &Path) -> Result<Box<dyn Read>, Complaint> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).map_err(|error| within(name_of(path), error))?))
}

/// The file's bytes, if there are no more than `limit`.
pub fn read_bytes(path: &Path, limit: usize) -> Result<Vec<u8>, Complaint> {
    let mut bytes = Vec::new();
    let read = open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes);
    match read.map_err(|error| within(name_of(path), error))? {
        length if length > limit => Err(within(name_of(path), too_large(limit))),
        _ => Ok(bytes),
    }
}

/// Says that a file has more than `limit` bytes.
pub fn too_large(limit: usize) -> Complaint {
    refusal(format!("the file passes the limit of {} MB", limit >> 20))
}

/// `bytes` without a byte-order mark, and as UTF-8 if the mark says UTF-16. Other bytes pass
/// unchanged, so that bad UTF-8 is found rather than replaced.
fn transcoded<R: Read>(bytes: R) -> DecodeReaderBytes<R, Vec<u8>> {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes)
}

/// The text of `bytes`, which must be UTF-8, or UTF-16 with a byte-order mark.
pub fn decode(bytes: &[u8]) -> Result<String, Complaint> {
    let mut decoded = Vec::with_capacity(bytes.len());
    transcoded(bytes).read_to_end(&mut decoded)?;
    String::from_utf8(decoded).map_err(|error| {
        let sound = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        not_utf8(clean(&String::from_utf8_lossy(sound)).split('\n').count())
    })
}

/// Says that `line`, counted from 1, cannot be decoded.
fn not_utf8(line: usize) -> Complaint {
    refusal(format!("line {line} is not UTF-8; if the file is text, save it as UTF-8"))
}

impl From<Damage> for Complaint {
    fn from(damage: Damage) -> Self {
        match damage {
            Damage::Empty => refusal(damage).advise("make a reel with `flipquine > FILE`"),
            _ => refusal(damage),
        }
    }
}

/// Reads a text file and hands it to `parse`, naming the file in any error.
pub fn read_text<T>(
    path: &Path,
    limit: usize,
    parse: impl FnOnce(&str) -> Result<T, Complaint>,
) -> Result<T, Complaint> {
    let bytes = read_bytes(path, limit)?;
    decode(&bytes).and_then(|text| parse(&text)).map_err(|error| within(name_of(path), error))
}

/// `typed` as the name of something built in, or `None` if it means a file.
///
/// A file wins over a built-in puzzle, picture or pattern of the same name. A folder does not, and
/// nor does a compiled program, such as the `crab` that rustc makes of `crab.rs`.
pub fn built_in_name(typed: &Path) -> Option<&str> {
    let means_file = typed.exists() && !typed.is_dir() && !is_compiled_program(typed);
    typed.to_str().filter(|_| !means_file)
}

fn is_compiled_program(path: &Path) -> bool {
    let mut head = [0; 4];
    // Reading from a pipe would use up its start.
    path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut head)).is_ok()
        && PROGRAM_HEADS.contains(&&head)
}

/// The built-in puzzle that `typed` means, if it means one.
pub fn classic_named(typed: &Path) -> Option<&'static Classic> {
    Classic::named(built_in_name(typed)?)
}

/// Refuses a name that is neither built in nor a file, and says what is built in.
pub fn expect_file(
    path: &Path,
    noun: &str,
    built_in: impl IntoIterator<Item = &'static str>,
) -> Result<(), Complaint> {
    if path == Path::new("-") || path.exists() {
        return Ok(());
    }
    let names = Vec::from_iter(built_in).join(", ");
    Err(refusal(format!("{}: no such file or built-in {noun}. Built in: {names}", path.display())))
}

/// Hands `visit` each line of a reel's file, with `\n` for whatever ended it.
///
/// Bytes that are not text give exit 1, like any other damage that a self-test finds.
pub fn read_reel_lines(
    path: &Path,
    mut visit: impl FnMut(&str) -> io::Result<()>,
) -> Result<(), Complaint> {
    let in_file = |error| within(name_of(path), error);
    let mut bytes = open(path)?.take(LARGEST_REEL as u64 + 1);
    let mut text = BufReader::new(transcoded(&mut bytes));
    let (mut line, mut number) = (Vec::new(), 1);
    while text.read_until(b'\n', &mut line).map_err(in_file)? > 0 {
        let decoded = str::from_utf8(&line)
            .map_err(|_| within(name_of(path), answer_is_no(not_utf8(number))))?;
        for cleaned in clean(decoded).split_inclusive('\n') {
            visit(cleaned).map_err(in_file)?;
            number += 1;
        }
        line.clear();
    }
    if bytes.limit() == 0 {
        return Err(within(name_of(path), too_large(LARGEST_REEL)));
    }
    Ok(())
}

/// All the text of a reel's file.
pub fn read_reel_text(path: &Path) -> Result<String, Complaint> {
    let mut text = String::new();
    read_reel_lines(path, |line| {
        text += line;
        Ok(())
    })?;
    Ok(text)
}

/// What `parse` makes of a file of pages. If the file is damaged, the answer is no.
pub fn read_pages<T>(path: &Path, parse: fn(String) -> Result<T, Damage>) -> Result<T, Complaint> {
    parse(read_reel_text(path)?)
        .map_err(|damage| within(name_of(path), answer_is_no(Complaint::from(damage))))
}
