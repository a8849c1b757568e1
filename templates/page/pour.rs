//! Lays code out so that exactly the ink cells of a picture are non-blank.
//!
//! Each run of ink takes as many whole tokens as it can, and a comment fills the rest. A run too
//! narrow to hold a comment is covered by one that opens before it and closes after it.

use super::tokens::{Code, SEPARATOR};
use std::io::Write;

/// The length of `/**/`.
pub const SHORTEST_COMMENT: usize = 4;

/// The length of `*//**/`.
const ROOM_TO_CLOSE_AND_REOPEN: usize = 6;

/// A stretch of ink within one line.
pub struct Run {
    pub offset: usize,
    pub length: usize,
}

/// `picture` with all of `code` in place of its ink, or `None` if that does not fit.
pub fn fill(picture: String, code: &Code, seed: usize) -> Option<Vec<u8>> {
    let mut page = Vec::from(picture);
    if pour(&mut page[..], code, 0, seed)? < code.text.len() {
        return None;
    }
    Some(page)
}

/// Overwrites the ink of `picture` with `code`, from offset `poured` on.
///
/// Returns the offset reached, or `None` if the first or last run is too narrow
/// for the comment mark that it needs. `seed` chooses the filler.
pub fn pour(picture: &mut [u8], code: &Code, mut poured: usize, seed: usize) -> Option<usize> {
    let mut in_comment = false;
    let runs = runs_of(picture);
    for index in 0..runs.len() {
        let before_thin = index + 1 < runs.len() && runs[index + 1].length < SHORTEST_COMMENT;
        // Writing to a run takes what is written off its front. Only `/*` may find it too short.
        let mut run = &mut picture[runs[index].offset..][..runs[index].length];
        if in_comment && run.len() >= ROOM_TO_CLOSE_AND_REOPEN {
            _ = run.write_all(b"*/");
            in_comment = false;
        }
        if !in_comment {
            // A run needs no separator at its start, since a gap comes before it.
            if code.text[poured..].starts_with(SEPARATOR) {
                poured += SHORTEST_COMMENT;
            }
            let taken = fitting(&code.breaks[poured..], run.len(), before_thin);
            _ = run.write_all(&code.text[poured..][..taken]);
            poured += taken;
            if !run.is_empty() {
                run.write_all(b"/*").ok()?;
                in_comment = true;
            }
        }
        if in_comment {
            in_comment = before_thin || run.len() < 2;
            write_comment(run, &code.filler, seed + runs[index].offset, in_comment);
        }
    }
    if in_comment {
        return None;
    }
    Some(poured)
}

/// The runs, in reading order. It uses indices, since iterators are slow under plain rustc.
pub fn runs_of(picture: &[u8]) -> Vec<Run> {
    let mut runs = vec![];
    let mut offset = 0;
    while offset < picture.len() {
        let mut end = offset;
        while end < picture.len() && picture[end] > b' ' {
            end += 1;
        }
        if end > offset {
            runs.push(Run { offset, length: end - offset });
        }
        offset = end + 1;
    }
    runs
}

/// Fills `cells` with the scrap of `filler` that begins at `start`, and closes the comment.
fn write_comment(cells: &mut [u8], filler: &[u8], start: usize, stays_open: bool) {
    let length = cells.len();
    for offset in 0..length {
        cells[offset] = filler[(start + offset) % filler.len()];
    }
    if !stays_open {
        cells[length - 2] = b'*';
        cells[length - 1] = b'/';
    }
}

/// The most code that fills a run `width` cells wide or leaves room for a comment.
/// Before a thin run there must be a comment, to carry on over it.
fn fitting(breaks: &[bool], width: usize, before_thin: bool) -> usize {
    let mut taken = width.min(breaks.len() - 1);
    while taken > 0
        && !(breaks[taken] && (taken + SHORTEST_COMMENT <= width || taken == width && !before_thin))
    {
        taken -= 1;
    }
    taken
}
