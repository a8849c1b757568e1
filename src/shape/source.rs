//! Reads a source file as rustc does, and sets aside what stays above the picture.

use super::error::ShapeError;
use super::items::items;
use crate::rust::lex::{LexError, Lexer, Token};
use crate::rust::quoted::Quoted;

/// The shortest line that opens a Cargo script's front matter.
const FENCE: &str = "---";

/// A comment that holds one of these, in capitals or not, is a legal notice.
const NOTICE_WORDS: [&str; 7] =
    ["copyright", "©", "rights reserved", "licence", "license", "spdx-", "public domain"];

/// A program as its author wrote it. Its code and its tokens have the lines of the file.
pub struct Source {
    /// What stays above the picture, in whole lines: a shebang, front matter and a legal notice.
    pub header: String,
    /// Its text, with plain line breaks, and with empty lines for a shebang and front matter.
    pub code: String,
    /// The offset in `code` of its first item. Only comments and `#![…]` attributes come before.
    pub items_start: usize,
    /// Whether `header` holds the comments before the first item, `//!` included.
    has_notice: bool,
}

impl Source {
    /// Reads `text`, which must consist of Rust's tokens.
    pub fn read(text: &str) -> Result<Self, ShapeError> {
        // rustc does the same before it lexes, even inside literals.
        let text = text.strip_prefix('\u{feff}').unwrap_or(text).replace("\r\n", "\n");
        if text.contains('\r') && !text.contains('\n') {
            return Err(ShapeError::BareCarriageReturns);
        }
        let (header, code) = text.split_at(header_length(&text)?);
        let code = "\n".repeat(header.lines().count()) + code;
        let mut header: String = header.lines().flat_map(|line| [line, "\n"]).collect();
        if let Some(LexError { line, column }) = Lexer::new(&code).find_map(Result::err) {
            return Err(ShapeError::NotRust { line, column });
        }
        let Opening { comments, length } = opening_of(&code);
        let has_notice = is_legal_notice(&comments);
        if has_notice {
            header = header + comments.trim() + "\n";
        }
        Ok(Source { header, code, items_start: length, has_notice })
    }

    /// Its tokens, but for those that the header holds.
    ///
    /// They are lexed anew each time, since a list of them would be up to 80 times the source.
    pub fn tokens(&self) -> impl Iterator<Item = Token> + '_ {
        Lexer::new(&self.code).flatten().filter(|token| {
            !(self.has_notice && token.in_doc_comment && token.offset < self.items_start)
        })
    }

    /// Refuses a file with no code, or whose tokens do not form Rust items: a C file, for example.
    pub fn expect_items(&self) -> Result<(), ShapeError> {
        self.tokens().next().ok_or(ShapeError::NoCode)?;
        match items(self.tokens()).find(|item| !item.is_rust()) {
            Some(item) => Err(ShapeError::NoItem { line: item.line }),
            None => Ok(()),
        }
    }
}

/// What comes before a file's first item.
struct Opening {
    /// Its text, without the attributes.
    comments: String,
    length: usize,
}

fn opening_of(code: &str) -> Opening {
    let mut comments = String::new();
    let (mut copied, mut length) = (0, code.len());
    for item in items(Lexer::new(code).flatten()) {
        if !item.is_inner_attribute() {
            length = item.offsets.start;
            break;
        }
        if code[item.offsets.start..].starts_with('#') {
            comments += &code[copied..item.offsets.start];
            copied = item.offsets.end;
        }
    }
    Opening { comments: comments + &code[copied..length], length }
}

/// Whether the text of a comment speaks of copyright or a licence.
pub fn is_legal_notice(comment: &str) -> bool {
    let comment = comment.to_lowercase();
    NOTICE_WORDS.iter().any(|word| comment.contains(word))
}

/// Reads `shaped` back, and confirms that it has these `tokens`, however it spells literals.
pub fn confirm_tokens(shaped: &str, tokens: impl Iterator<Item = Token>) -> Result<(), ShapeError> {
    let mut read_back = Lexer::new(shaped);
    for token in tokens {
        let Some(Ok(read)) = read_back.next() else { return Err(ShapeError::ReadsBackDifferently) };
        if read.text != token.text && !have_one_value(&read.text, &token.text) {
            return Err(ShapeError::ReadsBackDifferently);
        }
    }
    read_back.next().map_or(Ok(()), |_| Err(ShapeError::ReadsBackDifferently))
}

fn have_one_value(literal: &str, other: &str) -> bool {
    Quoted::parse(literal).is_some_and(|value| Some(value) == Quoted::parse(other))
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
    !rest.trim_start().starts_with('[')
        && Lexer::new(rest).flatten().next().is_none_or(|first| first.text != "[")
}
