//! Turns any program's tokens into the text and the breaks that the pour takes.

use super::literals::SolidToken;
use crate::rust::lex::{would_merge, Kind, Token};
use crate::rust::quoted::Quoted;
use crate::templates::mend::STAND_IN;
use crate::templates::tokens::SEPARATOR;
use std::collections::BTreeMap;
use unicode_width::UnicodeWidthStr;

/// A program, ready to be laid out.
#[derive(Default)]
pub struct Prepared {
    /// Its code. Between each two parts stands a `/`, which must end a run: in `8 / *p`
    /// nothing but whitespace may follow it.
    pub parts: Vec<Part>,
    /// What comments are filled with.
    pub filler: Vec<u8>,
    /// The names that [`STAND_IN`] holds columns for, in order.
    pub wide_names: Vec<String>,
    /// About how many cells it needs.
    pub length: usize,
    /// The cells that its longest token needs within one run.
    pub longest_token: usize,
    /// The cells that its longest string needs, if it is broken across lines.
    pub longest_string: usize,
}

/// A stretch of code that the pour can handle alone.
#[derive(Default)]
pub struct Part {
    pub text: Vec<u8>,
    pub breaks: Vec<bool>,
    /// The strings that may be broken, by their offset in `text`.
    pub strings: BTreeMap<usize, LongString>,
}

/// A string that may be broken across lines.
pub struct LongString {
    pub value: Quoted,
    /// Its length in its part's text.
    pub length: usize,
    /// The length of its shortest spelling with escapes, which is what gets broken.
    pub broken_length: usize,
}

impl Part {
    fn append(&mut self, text: &[u8], may_break: bool) {
        self.breaks.push(may_break);
        self.text.extend(text);
        self.breaks.resize(self.text.len(), false);
    }
}

impl Prepared {
    /// Joins `tokens`, with a separator wherever two of them would merge.
    pub fn new(tokens: Vec<SolidToken>) -> Self {
        let mut code = Prepared::default();
        let mut part = Part::default();
        let mut previous: Option<Token> = None;
        let mut tokens = tokens.into_iter().peekable();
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
                if would_merge(previous, &token) {
                    part.append(SEPARATOR, true);
                }
                may_break = may_break_between(previous, &token);
            }
            let offset = part.text.len();
            if token.text.is_ascii() {
                part.append(token.text.as_bytes(), may_break);
            } else {
                part.append(&vec![STAND_IN; token.text.width().max(1)], may_break);
                code.wide_names.push(token.text.clone());
            }
            let length = part.text.len() - offset;
            if let Some(value) = breakable {
                let broken_length = value.spelling().len();
                code.longest_string = code.longest_string.max(length.min(broken_length));
                part.strings.insert(offset, LongString { value, length, broken_length });
            } else {
                code.longest_token = code.longest_token.max(length);
            }
            previous = Some(token);
        }
        code.end_part(part);
        if code.filler.is_empty() {
            code.filler.extend(b"flipquine");
        }
        code
    }

    fn end_part(&mut self, mut part: Part) {
        let is_safe_in_comment = |byte: &&u8| byte.is_ascii_graphic() && !b"*/!".contains(byte);
        self.filler.extend(part.text.iter().filter(is_safe_in_comment));
        self.length += part.text.len() + 1;
        part.breaks.push(true);
        self.parts.push(part);
    }

    /// `canvas` as text, with the names that are not ASCII where their stand-ins are.
    pub fn restore_names(&self, mut canvas: &[u8]) -> String {
        let mut text = String::with_capacity(canvas.len());
        let mut names = self.wide_names.iter();
        while let Some(&byte) = canvas.first() {
            let name = if byte == STAND_IN { names.next() } else { None };
            match name {
                Some(name) => text += name,
                None => text.push(byte.into()),
            }
            canvas = &canvas[name.map_or(1, |name| name.width().max(1))..];
        }
        text
    }
}

/// Whether a gap or a comment may stand between two tokens, with no separator before it.
pub fn may_break_between(previous: &Token, next: &Token) -> bool {
    // A procedural macro can tell `<=>` from `<= >`, so punctuation that touched stays so.
    let touches = previous.touches_next
        && next.kind == Kind::Punctuation
        && ![previous, next].iter().any(|token| matches!(&*token.text, "," | ";"));
    !(touches || previous.text == "/" || would_merge(previous, next))
}
