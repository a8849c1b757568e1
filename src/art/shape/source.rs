//! Reads a source file as rustc does: a header that is not Rust, and then tokens.

use super::macros::{places, Place};
use super::ShapeError;
use crate::rust::lex::{lex, Kind, LexError, Token};
use crate::rust::quoted::Quoted;

/// The shortest line that opens a Cargo script's front matter.
const FENCE: &str = "---";

/// A program, without its comments.
pub struct Source {
    /// Its shebang and front matter, in whole lines. They stay above the picture.
    pub header: String,
    /// Its code.
    pub tokens: Vec<Token>,
    /// Whether doc comments that were worth keeping were left out.
    pub dropped_docs: bool,
}

/// A source file's text, with plain line breaks.
pub struct Text {
    /// Its shebang and front matter, in whole lines.
    pub header: String,
    pub code: String,
}

impl Text {
    pub fn read(text: &str) -> Result<Self, ShapeError> {
        // rustc does the same before it lexes, even inside literals.
        let text = text.strip_prefix('\u{feff}').unwrap_or(text).replace("\r\n", "\n");
        if text.contains('\r') && !text.contains('\n') {
            return Err(ShapeError::BareCarriageReturns);
        }
        let (header, code) = text.split_at(header_length(&text)?);
        Ok(Text {
            header: header.lines().flat_map(|line| [line, "\n"]).collect(),
            code: code.into(),
        })
    }
}

impl Source {
    /// Reads `text`. Doc comments inside macros are kept even without `keep_docs`.
    pub fn read(text: &str, keep_docs: bool) -> Result<Self, ShapeError> {
        let Text { header, code } = Text::read(text)?;
        let mut tokens = lex(&code).map_err(|LexError { line, column }| ShapeError::NotRust {
            line: header.lines().count() + line,
            column,
        })?;
        let dropped_docs = settle_doc_comments(&mut tokens, keep_docs);
        Ok(Source { header, tokens, dropped_docs })
    }

    /// Whether `code` has the same tokens, however its literals are spelled.
    pub fn has_the_tokens_of(&self, code: &str) -> bool {
        let Ok(others) = lex(code) else { return false };
        self.tokens.len() == others.len()
            && self.tokens.iter().zip(&others).all(|(one, other)| mean_the_same(one, other))
    }
}

fn mean_the_same(one: &Token, other: &Token) -> bool {
    one.text == other.text
        || Quoted::parse(&one.text).is_some_and(|value| Some(value) == Quoted::parse(&other.text))
}

/// How many bytes the shebang and the front matter take.
fn header_length(text: &str) -> Result<usize, ShapeError> {
    let mut lines = text.split_inclusive('\n').zip(1..);
    let shebang = if has_shebang(text) { lines.next() } else { None };
    let shebang_length = shebang.map_or(0, |(line, _)| line.len());

    let dashes = |line: &str| line.bytes().take_while(|&byte| byte == b'-').count();
    let mut length = shebang_length;
    while let Some((opening, number)) = lines.next() {
        length += opening.len();
        if opening.starts_with(FENCE) {
            for (line, _) in lines {
                length += line.len();
                if dashes(line) == dashes(opening) {
                    return Ok(length);
                }
            }
            return Err(ShapeError::UnclosedFrontMatter { line: number });
        } else if !opening.trim().is_empty() {
            break;
        }
    }
    Ok(shebang_length)
}

/// `#![…]` is an attribute and no shebang, even with comments inside.
fn has_shebang(text: &str) -> bool {
    let Some(rest) = text.strip_prefix("#!") else { return false };
    if rest.trim_start().starts_with('[') {
        return false;
    }
    let tokens = lex(rest).unwrap_or_default();
    tokens.first().is_none_or(|first| first.text != "[")
}

/// Removes the doc comments that are to go, and says whether any of them documented something.
fn settle_doc_comments(tokens: &mut Vec<Token>, keep_docs: bool) -> bool {
    let mut places = places(tokens).into_iter();
    let mut dropped_docs = false;
    tokens.retain_mut(|token| match (places.next(), token.in_doc_comment) {
        (_, false) => true,
        // A pattern ignores a doc comment, but would demand an attribute.
        (Some(Place::Pattern), true) => false,
        (Some(Place::Arguments), true) => {
            spell_as_macros_see_it(token);
            true
        }
        (_, true) => {
            dropped_docs |= !keep_docs;
            keep_docs
        }
    });
    dropped_docs
}

/// A macro gets a doc comment's text as a raw string, with no more `#` than it needs.
fn spell_as_macros_see_it(token: &mut Token) {
    let Some(quoted) = Quoted::parse(&token.text) else { return };
    let text: String = quoted.values.into_iter().filter_map(char::from_u32).collect();
    let hashes_needed =
        |after_quote: &str| 1 + after_quote.bytes().take_while(|&byte| byte == b'#').count();
    let hashes = "#".repeat(text.split('"').skip(1).map(hashes_needed).max().unwrap_or(0));
    *token = Token::new(Kind::Literal, format!("r{hashes}\"{text}\"{hashes}"));
}
