//! Splits other people's code, which is not held to the rules for templates.
//!
//! The splitter misreads floats, lifetimes and the like. A page does not carry a better one, but
//! a list of *fixes*: the generator has a real lexer, and has noted where the two disagree.

use super::parts::{finish_pouring, start_pouring};
use super::stand_ins::STAND_IN;
use crate::templates::page::tokens::{split, Code, SEPARATOR};
use std::mem::take;

/// A fix is its distance from the one before, times this, plus the number of its action.
pub const ACTIONS: usize = 4;
/// An action: allows a break before the byte if the splitter forbids one, and the other way round.
pub const FLIP: usize = 1;
/// An action: puts a separator before the byte.
pub const SEPARATE: usize = 2;
/// An action: takes the byte, a `/`, as the boundary between two [parts](super::parts).
pub const END_RUN: usize = 3;

/// Every part has a copy of the filler, so only this much of it is kept.
const MOST_FILLER: usize = 4096;

/// The [parts](super::parts) of `source`.
pub fn split_with_fixes(source: &str, fixes: &[usize]) -> Vec<Code> {
    let mut rough = split(source);
    rough.filler.retain(|&byte| byte != STAND_IN);
    rough.filler.truncate(MOST_FILLER);
    // The end of the text ends a part too.
    rough.text.push(b'/');
    let mut actions: Vec<usize> = vec![0; rough.text.len()];
    actions[rough.text.len() - 1] = END_RUN;
    let mut fixed: usize = 0;
    for fix in fixes {
        fixed += fix / ACTIONS;
        actions[fixed] = fix % ACTIONS;
    }

    let mut parts: Vec<Code> = vec![];
    let mut text: Vec<u8> = vec![];
    let mut breaks: Vec<bool> = vec![];
    for (offset, &action) in actions.iter().enumerate() {
        if action == END_RUN {
            breaks.push(true);
            let filler = rough.filler.clone();
            parts.push(Code { text: take(&mut text), breaks: take(&mut breaks), filler });
            continue;
        }
        if action == SEPARATE {
            text.extend(SEPARATOR);
            breaks.extend([true, false, false, false]);
        }
        text.push(rough.text[offset]);
        breaks.push(action != SEPARATE && rough.breaks[offset] != (action == FLIP));
    }
    parts
}

/// `picture` with all the `parts` in place of its ink, or `None` if they do not fit.
pub fn fill_with_parts(picture: String, parts: &[Code], seed: u64) -> Option<Vec<u8>> {
    finish_pouring(start_pouring(picture, seed), parts)
}
