//! Turns any program's tokens into the [parts](crate::templates::parts) that the pour takes.

use super::literals::{Breakable, SolidToken, SHORTEST_LONG_STRING};
use crate::rust::lex::{would_merge, Kind, Token};
use crate::templates::stand_ins::{foreign_words, stand_ins, swap};
use crate::templates::tokens::{Code, SEPARATOR};
use std::collections::HashMap;
use std::ops::Range;
use unicode_width::UnicodeWidthStr;

/// A program, ready to be laid out.
#[derive(Default)]
pub struct Prepared {
    parts: Vec<Code>,
    /// Its long strings, by the index of their part and their offset in it.
    pub strings: HashMap<(usize, usize), LongString>,
    /// Its words that are not ASCII, in order.
    pub foreign_words: Vec<String>,
    /// What the parts hold in place of each of those.
    pub stand_ins: Vec<String>,
    /// About how many cells it needs.
    pub length: usize,
}

/// A string that many runs are too narrow for.
pub struct LongString {
    /// Its line in the source.
    pub line: usize,
    /// Where it lies in its part's text.
    pub bytes: Range<usize>,
    pub breakable: Option<Breakable>,
}

impl Prepared {
    /// Joins `tokens`, with a separator wherever two of them would merge.
    pub fn new(tokens: impl Iterator<Item = SolidToken>) -> Self {
        let mut code = Prepared::default();
        let mut part = Code::default();
        let mut previous: Option<Token> = None;
        let mut tokens = tokens.peekable();
        while let Some(SolidToken { token, breakable }) = tokens.next() {
            let needs_gap =
                |next: &SolidToken| would_merge(&token, &next.token) || next.breakable.is_some();
            if token.text == "/" && tokens.peek().is_none_or(needs_gap) {
                code.end_part(std::mem::take(&mut part));
                previous = None;
                continue;
            }
            let mut may_break = true;
            if let Some(previous) = &previous {
                let merges = would_merge(previous, &token);
                if merges {
                    append(&mut part, SEPARATOR, true);
                }
                may_break = !merges && may_break_between(previous, &token);
            }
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
            previous = Some(token);
        }
        // The last part fills whatever ink is left over, and so gets all the filler.
        part.filler.extend(code.parts.iter().flat_map(|earlier| &earlier.filler));
        code.end_part(part);
        code
    }

    /// A copy of its parts, for a layout to use up.
    pub fn parts(&self) -> Vec<Code> {
        let copy = |Code { text, breaks, filler }: &Code| Code {
            text: text.clone(),
            breaks: breaks.clone(),
            filler: filler.clone(),
        };
        self.parts.iter().map(copy).collect()
    }

    fn end_part(&mut self, mut part: Code) {
        let is_safe_in_comment = |byte: &&u8| byte.is_ascii_graphic() && !b"*/!".contains(byte);
        part.filler.extend(part.text.iter().filter(is_safe_in_comment));
        if part.filler.is_empty() {
            part.filler.extend(b"flipquine");
        }
        part.breaks.push(true);
        self.length += part.text.len() + 1;
        self.parts.push(part);
    }

    /// `text` in ASCII, and as wide as it looks.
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

/// Whether a gap or a comment may stand between two tokens that would not merge.
fn may_break_between(previous: &Token, next: &Token) -> bool {
    // A procedural macro can tell `<=>` from `<= >`, so punctuation that touched stays so.
    // But `#!` is no operator, and its `#` may have to fill a tip.
    let touches = previous.touches_next
        && (previous.text != "#" || next.text != "!")
        && next.kind == Kind::Punctuation
        && ![previous, next].iter().any(|token| matches!(&*token.text, "," | ";"));
    !touches && previous.text != "/"
}
