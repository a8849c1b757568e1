//! Turns any program's tokens into the [parts](crate::templates::art::parts) that the pour takes.

use super::literals::{Breakable, SolidToken, SHORTEST_LONG_STRING};
use crate::rust::lex::{Token, TokenClass};
use crate::rust::merge::would_merge;
use crate::templates::art::stand_ins::{foreign_words, stand_ins, swap};
use crate::templates::page::tokens::{Code, SEPARATOR};
use std::collections::HashMap;
use std::ops::Range;
use unicode_width::UnicodeWidthStr;

/// The most bytes of each part that serve as filler for comments.
const MOST_FILLER: usize = 64 << 10;

/// A program, ready to be laid out.
#[derive(Default)]
pub struct Prepared {
    pub parts: Vec<Code>,
    /// Its long strings, by the index of their part and their offset in it.
    pub strings: HashMap<(usize, usize), LongString>,
    /// Its words that are not ASCII, in order.
    pub foreign_words: Vec<String>,
    /// What the parts hold in place of each of the `foreign_words`.
    pub stand_ins: Vec<String>,
    /// About how many cells it needs.
    pub length: usize,
    /// The line of the first `/` that must end a run, if one must.
    pub slash_line: Option<usize>,
}

/// What goes between two tokens.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Joint {
    /// The tokens must touch.
    Touching,
    /// A gap or a comment may stand between the tokens.
    Free,
    /// A gap or a comment must stand between the tokens.
    Apart,
}

/// A string that is too long for many runs of ink.
pub struct LongString {
    /// Its line in the source.
    pub line: usize,
    /// Where it lies in its part's text.
    pub bytes: Range<usize>,
    pub breakable: Option<Box<Breakable>>,
}

impl Prepared {
    /// Joins `tokens`, with a separator wherever two of them would merge.
    pub fn new(tokens: impl Iterator<Item = SolidToken>) -> Self {
        let mut code = Prepared::default();
        let mut part = Code::default();
        let mut joint = Joint::Free;
        let mut tokens = tokens.peekable();
        while let Some(solid) = tokens.next() {
            let next = tokens.peek();
            let joint_after = next.map_or(Joint::Apart, |next| joint_between(&solid, &next.token));
            let SolidToken { token, breakable, .. } = solid;
            let needs_gap =
                joint_after == Joint::Apart || next.is_some_and(|next| next.breakable.is_some());
            if token.text == "/" && needs_gap {
                code.end_part(std::mem::take(&mut part));
                code.slash_line.get_or_insert(token.position.line);
                joint = Joint::Free;
                continue;
            }
            if joint == Joint::Apart {
                append(&mut part, SEPARATOR, true);
            }
            let may_break = joint == Joint::Free;
            let start = part.text.len();
            if token.text.is_ascii() {
                append(&mut part, token.text.as_bytes(), may_break);
            } else {
                append(&mut part, code.stand_in_for(&token.text).as_bytes(), may_break);
            }
            if token.text.len() >= SHORTEST_LONG_STRING && token.text.contains('"') {
                let (line, bytes) = (token.position.line, start..part.text.len());
                code.strings
                    .insert((code.parts.len(), start), LongString { line, bytes, breakable });
            }
            joint = joint_after;
        }
        // The last part fills whatever ink is left over, and so gets all the filler.
        part.filler.extend(code.parts.iter().flat_map(|earlier| &earlier.filler));
        code.end_part(part);
        code
    }

    fn end_part(&mut self, mut part: Code) {
        let is_safe_in_comment = |byte: &&u8| byte.is_ascii_graphic() && !b"*/!".contains(byte);
        part.filler.extend(part.text.iter().filter(is_safe_in_comment).take(MOST_FILLER));
        if part.filler.is_empty() {
            part.filler.extend(b"flipquine");
        }
        part.breaks.push(true);
        self.length += part.text.len() + 1;
        self.parts.push(part);
    }

    /// `text` with an ASCII stand-in for each word that is not ASCII, as wide as that word looks.
    fn stand_in_for(&mut self, text: &str) -> String {
        let words = foreign_words(text);
        let stand_ins = stand_ins(&Vec::from_iter(words.iter().map(|word| word.width().max(1))));
        let ascii = swap(text, &words, &stand_ins);
        self.foreign_words.extend(words);
        self.stand_ins.extend(stand_ins);
        ascii
    }
}

fn append(part: &mut Code, text: &[u8], may_break: bool) {
    part.breaks.push(may_break);
    part.text.extend(text);
    part.breaks.resize(part.text.len(), false);
}

fn joint_between(SolidToken { token, keeps_spacing, .. }: &SolidToken, next: &Token) -> Joint {
    let is_as_written = *keeps_spacing && spacing_shows(token, next);
    if would_merge(token, next) || is_as_written && !token.touches_next {
        Joint::Apart
    } else if is_as_written || token.text == "/" || is_one_operator(token, next) {
        Joint::Touching
    } else {
        Joint::Free
    }
}

/// Whether `stringify!` would show a gap between two tokens. It shows none in `f( a ) .b`.
fn spacing_shows(left: &Token, right: &Token) -> bool {
    let hangs_on_left =
        left.kind != TokenClass::Punctuation && matches!(&*right.text, "." | "," | ";");
    !(hangs_on_left || matches!(&*left.text, "(" | "[") || matches!(&*right.text, ")" | "]"))
}

/// Whether a procedural macro may read two tokens as one operator, such as `<=>`.
fn is_one_operator(left: &Token, right: &Token) -> bool {
    let is_mark =
        |token: &Token| token.kind == TokenClass::Punctuation && !matches!(&*token.text, "," | ";");
    // `#!` is no operator, and its `#` may have to fill a tip.
    left.touches_next && is_mark(left) && is_mark(right) && (left.text != "#" || right.text != "!")
}
