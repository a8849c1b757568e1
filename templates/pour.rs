//! Lays code out so that exactly the ink cells of a picture are non-blank.
//!
//! A *run* is a stretch of ink within one line. Each run takes as many whole
//! tokens as it can, and a comment fills the rest. A run too narrow to hold a
//! comment is covered by one that opens before it and closes after it.

use super::random::next_random;
use super::tokens::{Code, SEPARATOR};
use std::io::Write;

/// The length of `/**/`.
pub const SHORTEST_COMMENT: usize = 4;

/// The length of `*//**/`.
const ROOM_TO_CLOSE_AND_REOPEN: usize = 6;

/// `picture` with all of `code` in place of its ink, or `None` if that does not fit.
pub fn fill(picture: String, code: &Code, seed: u64) -> Option<Vec<u8>> {
    let mut page = Vec::from(picture);
    (pour(&mut page, code, 0, seed)? == code.text.len()).then_some(page)
}

/// Overwrites the ink of `picture` with `code`, from offset `poured` on.
///
/// Returns the offset reached, or `None` if the first or last run is too narrow
/// for the comment mark that it needs. `seed` chooses the filler.
pub fn pour(picture: &mut [u8], code: &Code, mut poured: usize, mut seed: u64) -> Option<usize> {
    let mut in_comment = false;
    let mut runs = picture.split_mut(|&cell| cell <= b' ').filter(|run| !run.is_empty()).peekable();
    while let Some(mut run) = runs.next() {
        let before_thin = runs.peek().is_some_and(|next| next.len() < SHORTEST_COMMENT);
        if in_comment && run.len() >= ROOM_TO_CLOSE_AND_REOPEN {
            run.write_all(b"*/").ok()?;
            in_comment = false;
        }
        if !in_comment {
            // The gap before this run separates words just as well.
            if code.text[poured..].starts_with(SEPARATOR) {
                poured += SHORTEST_COMMENT;
            }
            let taken = fitting(&code.breaks[poured..], run.len(), before_thin);
            run.write_all(&code.text[poured..][..taken]).ok()?;
            poured += taken;
            if !run.is_empty() {
                run.write_all(b"/*").ok()?;
                in_comment = true;
            }
        }
        seed = next_random(seed);
        let rest = run.len();
        #[allow(clippy::needless_range_loop, reason = "plain rustc does not optimise iterators")]
        for offset in 0..rest {
            run[offset] = code.filler[(seed as usize + offset) % code.filler.len()];
        }
        if rest >= 2 && !before_thin {
            run[rest - 2] = b'*';
            run[rest - 1] = b'/';
            in_comment = false;
        }
    }
    (!in_comment).then_some(poured)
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
