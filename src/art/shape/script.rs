//! Turns any program's tokens into the [`Code`] that the pour takes.

use super::literals::Respelled;
use crate::rust::lex::{would_merge, Kind, Token};
use crate::rust::quoted::Quoted;
use crate::templates::tokens::SEPARATOR;
use std::collections::BTreeMap;
use unicode_width::UnicodeWidthStr;

/// Holds one column for a name that is not ASCII: the pour counts bytes.
pub const STAND_IN: u8 = 0x7f;

/// A program, ready to be laid out.
pub struct Script {
    /// Its code. Between each two parts stands a `/`, which must end a run: in `8 / *p`
    /// nothing but whitespace may follow it.
    pub parts: Vec<Part>,
    /// What comments are filled with.
    pub filler: Vec<u8>,
    /// The names that [`STAND_IN`] holds columns for, in order.
    pub wide_names: Vec<String>,
    /// About how many cells it needs.
    pub length: usize,
}

/// A stretch of code that the pour can handle alone.
#[derive(Default)]
pub struct Part {
    pub text: Vec<u8>,
    pub breaks: Vec<bool>,
    /// The strings that may be broken, by their offset, each with the offset of its end.
    pub strings: BTreeMap<usize, (Quoted, usize)>,
}

impl Part {
    fn append(&mut self, text: &[u8], may_break: bool) {
        self.breaks.push(may_break);
        self.text.extend(text);
        self.breaks.resize(self.text.len(), false);
    }
}

impl Script {
    pub fn new(respelled: &[Respelled]) -> Self {
        let mut wide_names = Vec::new();
        let mut parts = Vec::new();
        let mut part = Part::default();
        let mut previous: Option<&Token> = None;
        for (index, (token, string)) in respelled.iter().enumerate() {
            let needs_gap =
                |(next, string): &Respelled| would_merge(token, next) || string.is_some();
            if token.text == "/" && respelled.get(index + 1).is_none_or(needs_gap) {
                parts.push(std::mem::take(&mut part));
                previous = None;
                continue;
            }
            if previous.is_some_and(|previous| would_merge(previous, token)) {
                part.append(SEPARATOR, true);
            }
            let may_break = previous.is_none_or(|previous| may_break_between(previous, token));
            let offset = part.text.len();
            if token.text.is_ascii() {
                part.append(token.text.as_bytes(), may_break);
            } else {
                part.append(&vec![STAND_IN; token.text.width().max(1)], may_break);
                wide_names.push(token.text.clone());
            }
            part.strings.extend(string.clone().map(|string| (offset, (string, part.text.len()))));
            previous = Some(token);
        }
        parts.push(part);
        parts.iter_mut().for_each(|part| part.breaks.push(true));

        let is_safe = |byte: &&u8| byte.is_ascii_graphic() && !b"*/!".contains(byte);
        let mut filler: Vec<u8> =
            parts.iter().flat_map(|part| &part.text).filter(is_safe).copied().collect();
        if filler.is_empty() {
            filler.extend(b"flipquine");
        }
        let length = parts.iter().map(|part| part.text.len() + 1).sum();
        Script { parts, filler, wide_names, length }
    }
}

fn may_break_between(previous: &Token, next: &Token) -> bool {
    // A procedural macro can tell `<=>` from `<= >`, so punctuation that touched stays so.
    let touches = previous.touches_next
        && next.kind == Kind::Punctuation
        && ![previous, next].iter().any(|token| matches!(&*token.text, "," | ";"));
    !(touches || previous.text == "/" || would_merge(previous, next))
}
