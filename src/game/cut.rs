//! Cuts stretches out of a program, one to fit each line of each piece.
//!
//! A stretch stands between braces, so its own brackets must balance. It fills its line exactly,
//! or leaves room for a comment. What no line takes stays on the shelf.

use crate::rust::lex::{lex, Token};
use crate::rust::merge::would_merge;
use crate::rust::peek::text_at;
use crate::templates::page::pour::SHORTEST_COMMENT;
use crate::templates::page::tokens::SEPARATOR;
use std::cmp::Reverse;
use std::ops::Range;

/// A program in parts.
pub struct Cut {
    /// What became of each token.
    pub parts: Vec<Part>,
    /// What each line of each piece holds.
    pub slots: Vec<Vec<Slot>>,
}

/// What became of a token.
#[derive(Clone)]
pub enum Part {
    /// It stays on the shelf.
    Kept(String),
    /// It starts the stretch that this strip of this piece holds.
    Hole { piece: usize, strip: usize },
    /// It is a later token of a stretch.
    Gone,
}

/// What one line of a piece holds.
#[derive(Clone, Default)]
pub struct Slot {
    /// Its tokens, with spaces between them.
    pub code: String,
    /// Whether they only fill the line, since the program had no stretch left for it.
    pub is_idle: bool,
}

/// A line that is to be filled.
struct Gap {
    piece: usize,
    strip: usize,
    room: usize,
}

/// Cuts up `program`. `rooms` says how many characters each line of each piece can hold.
pub fn cut(program: &str, rooms: &[Vec<usize>]) -> Cut {
    let tokens = lex(program).expect("the compactor writes Rust");
    let mut parts: Vec<Part> = tokens.iter().map(|token| Part::Kept(token.text.clone())).collect();
    let mut slots: Vec<Vec<Slot>> =
        rooms.iter().map(|block| vec![Slot::default(); block.len()]).collect();
    // A search that has failed fails again, and a large board would repeat it thousands of times.
    let mut hopeless_room = None;
    for Gap { piece, strip, room } in gaps_in(rooms) {
        let found =
            if hopeless_room == Some(room) { None } else { longest_stretch(&tokens, &parts, room) };
        slots[piece][strip] = match found {
            Some(stretch) => {
                parts[stretch.clone()].fill(Part::Gone);
                parts[stretch.start] = Part::Hole { piece, strip };
                let words: Vec<&str> = tokens[stretch].iter().map(|token| &*token.text).collect();
                Slot { code: words.join(" "), is_idle: false }
            }
            None => {
                hopeless_room = Some(room);
                let zeros = if room < SHORTEST_COMMENT { room } else { 0 };
                Slot { code: "0".repeat(zeros), is_idle: true }
            }
        };
    }
    Cut { parts, slots }
}

/// The lines of all the pieces, in the order in which they are filled: the widest first, and with
/// the pieces taking turns, so that each gets its share.
fn gaps_in(rooms: &[Vec<usize>]) -> Vec<Gap> {
    let mut gaps = Vec::new();
    for (piece, block) in rooms.iter().enumerate() {
        gaps.extend(block.iter().enumerate().map(|(strip, &room)| Gap { piece, strip, room }));
    }
    gaps.sort_by_key(|gap| (Reverse(gap.room), gap.strip));
    gaps
}

/// The first of the longest stretches that are still on the shelf, and suit a line with this `room`.
fn longest_stretch(tokens: &[Token], parts: &[Part], room: usize) -> Option<Range<usize>> {
    let mut longest = None;
    let mut its_length = 0;
    for start in 0..tokens.len() {
        let depth = tokens[..start].last().map_or(0, |before| before.depth);
        let mut length = 0;
        for last in start..tokens.len() {
            let Part::Kept(text) = &parts[last] else { break };
            let is_separated = last > start && would_merge(&tokens[last - 1], &tokens[last]);
            length += text.len() + usize::from(is_separated) * SEPARATOR.len();
            if length > room || tokens[last].depth < depth {
                break;
            }
            // A hole ends in `*`, which would merge with an `=` after it.
            if tokens[last].depth > depth || text_at(tokens, last + 1).starts_with('=') {
                continue;
            }
            if length == room {
                return Some(start..last + 1);
            } else if length > its_length && length + SHORTEST_COMMENT <= room {
                (longest, its_length) = (Some(start..last + 1), length);
            }
        }
    }
    longest
}
