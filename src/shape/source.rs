//! Reads a source file as rustc does: a header that is not Rust, and then tokens.

use super::macros::{contexts, Context};
use super::ShapeError;
use crate::rust::lex::{lex, LexError, Token};
use crate::rust::quoted::Quoted;

/// The shortest line that opens a Cargo script's front matter.
const FENCE: &str = "---";

/// A program as its author wrote it. Its code and its tokens have the lines of the file.
pub struct Source {
    /// Its shebang and front matter, in whole lines. They stay above the picture.
    pub header: String,
    /// Its text, with plain line breaks, and with empty lines for the header.
    pub code: String,
    pub tokens: Vec<Token>,
}

impl Source {
    pub fn read(text: &str) -> Result<Self, ShapeError> {
        // rustc does the same before it lexes, even inside literals.
        let text = text.strip_prefix('\u{feff}').unwrap_or(text).replace("\r\n", "\n");
        if text.contains('\r') && !text.contains('\n') {
            return Err(ShapeError::BareCarriageReturns);
        }
        let (header, code) = text.split_at(header_length(&text)?);
        let code = "\n".repeat(header.lines().count()) + code;
        let header = header.lines().flat_map(|line| [line, "\n"]).collect();
        match lex(&code) {
            Ok(tokens) => Ok(Source { header, code, tokens }),
            Err(LexError { line, column }) => Err(ShapeError::NotRust { line, column }),
        }
    }
}

/// Reads `shaped` back, and confirms that it has these `tokens`, however it spells literals.
pub fn confirm_tokens(shaped: &str, tokens: &[Token]) -> Result<(), ShapeError> {
    let mean_the_same = |(one, other): (&Token, &Token)| {
        one.text == other.text
            || Quoted::parse(&one.text).is_some_and(|it| Some(it) == Quoted::parse(&other.text))
    };
    match lex(shaped) {
        Ok(read) if read.len() == tokens.len() && read.iter().zip(tokens).all(mean_the_same) => {
            Ok(())
        }
        _ => Err(ShapeError::ReadsBackDifferently),
    }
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
/// Those inside macros stay even without `keep_docs`.
pub fn settle_doc_comments(tokens: &mut Vec<Token>, keep_docs: bool) -> bool {
    let mut contexts = contexts(tokens).into_iter();
    let mut dropped_docs = false;
    tokens.retain_mut(|token| match (contexts.next(), token.in_doc_comment) {
        (_, false) => true,
        // A pattern ignores a doc comment, but would demand an attribute.
        (Some(Context::Pattern), true) => false,
        (Some(Context::Arguments), true) => {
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
    let Some(text) = Quoted::text_of(&token.text) else { return };
    let hashes_needed =
        |after_quote: &str| 1 + after_quote.bytes().take_while(|&byte| byte == b'#').count();
    let hashes = "#".repeat(text.split('"').skip(1).map(hashes_needed).max().unwrap_or(0));
    token.text = format!("r{hashes}\"{text}\"{hashes}");
}
