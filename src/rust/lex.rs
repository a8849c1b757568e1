//! Splits Rust source into the tokens that rustc sees.
//!
//! Ordinary comments vanish, a doc comment becomes a `#[doc = "…"]` attribute,
//! and punctuation is joined into operators: `==` is one token, `= =` is two.
//! Nothing is parsed: a keyword is a word like any other, and `>>` is always one token.

use proc_macro2::{Literal, TokenStream};
use rustc_lexer::{first_token, TokenKind};
use std::collections::VecDeque;
use std::fmt;
use unicode_ident::{is_xid_continue, is_xid_start};

/// The operators of more than one character.
const OPERATORS: [&str; 25] = [
    "::", "->", "<-", "=>", "==", "!=", "<=", ">=", "&&", "||", "..", "...", "..=", "<<", ">>",
    "+=", "-=", "*=", "/=", "%=", "^=", "&=", "|=", "<<=", ">>=",
];

/// What sort of thing a token is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TokenClass {
    /// `fn`, `r#type`, `größe`, `'a`
    Word,
    /// `1.5`, `'x'`, `br"raw"`
    Literal,
    /// `+`, `..=`, `#`, `;`
    Punctuation,
    /// `(`, `]`, `{`
    Bracket,
}

/// One token, and as much of its surroundings as can matter.
#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "the self-test reads only `text`"))]
pub struct Token {
    /// What sort of token it is.
    pub kind: TokenClass,
    /// Its spelling.
    pub text: String,
    /// Where it starts in the source that was given to [`lex`].
    pub position: Position,
    /// Where it starts in the source, in bytes.
    pub offset: usize,
    /// How many brackets are open just after it.
    pub depth: u32,
    /// Whether the next token follows with no space or comment between them.
    pub touches_next: bool,
    /// Whether it stands for part of a doc comment.
    pub in_doc_comment: bool,
}

impl Token {
    /// A token that touches nothing.
    pub fn new(kind: TokenClass, text: impl Into<String>) -> Self {
        let (text, position) = (text.into(), Position::default());
        Token {
            kind,
            text,
            position,
            offset: 0,
            depth: 0,
            touches_next: false,
            in_doc_comment: false,
        }
    }
}

/// A place in a source. Both figures count from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    /// The line.
    pub line: usize,
    /// The character within the line.
    pub column: usize,
}

impl fmt::Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "line {}, column {}", self.line, self.column)
    }
}

/// Where lexing stopped.
pub type LexError = Position;

/// Lexes `source`, which has no shebang and ends its lines in `\n`.
pub fn lex(source: &str) -> Result<Vec<Token>, LexError> {
    Lexer::new(source).collect()
}

/// The tokens of a `stream`.
#[allow(dead_code, reason = "only the compactor has such streams")]
pub fn flatten(stream: TokenStream) -> Vec<Token> {
    lex(&stream.to_string()).expect("a token stream prints as tokens")
}

/// Whether `operator` and the character `next` make one longer operator.
pub(super) fn extends(operator: &str, next: char) -> bool {
    // A quick check first: usually `next` is not the last character of any longer operator.
    matches!(next, ':' | '>' | '-' | '=' | '&' | '|' | '.' | '<')
        && OPERATORS.iter().any(|longer| longer.strip_suffix(next) == Some(operator))
}

/// Gives one token at a time, so that a source of any length can be read in little memory.
/// An error is the last thing that it gives.
pub struct Lexer<'a> {
    /// What has not been read.
    rest: &'a str,
    /// Where `rest` starts.
    position: Position,
    offset: usize,
    /// The brackets that have yet to be closed.
    open: Vec<OpenBracket>,
    /// The tokens of a doc comment that have yet to be given.
    waiting: VecDeque<Token>,
}

struct OpenBracket {
    position: Position,
    closer: &'static str,
}

impl<'a> Lexer<'a> {
    /// Starts on a `source` such as [`lex`] takes.
    pub fn new(source: &'a str) -> Self {
        let position = Position { line: 1, column: 1 };
        Lexer { rest: source, position, offset: 0, open: Vec::new(), waiting: VecDeque::new() }
    }

    fn read_token(&mut self) -> Result<Option<Token>, LexError> {
        while self.waiting.is_empty() && !self.rest.is_empty() {
            let (position, offset) = (self.position, self.offset);
            let Lexeme { kind, length } = first_lexeme(self.rest).ok_or(position)?;
            let text = self.advance(length);
            if let Some(kind) = kind {
                self.pair_brackets(text, position)?;
                let touches_next = !self.rest.starts_with(rustc_lexer::is_whitespace)
                    && !matches!(self.rest.as_bytes(), [b'/', b'/' | b'*', ..]);
                let (token, depth) = (Token::new(kind, text), self.open.len() as u32);
                return Ok(Some(Token { position, offset, depth, touches_next, ..token }));
            }
            for mut token in attribute_for(text).unwrap_or_default() {
                token.depth += self.open.len() as u32;
                self.waiting.push_back(Token { position, offset, in_doc_comment: true, ..token });
            }
        }
        match (self.waiting.pop_front(), self.open.last()) {
            (None, Some(unclosed)) => Err(unclosed.position),
            (token, _) => Ok(token),
        }
    }

    /// Takes the next `length` bytes off the source, and gives them.
    fn advance(&mut self, length: usize) -> &'a str {
        let text;
        (text, self.rest) = self.rest.split_at(length);
        self.offset += length;
        for letter in text.chars() {
            self.position.column += 1;
            if letter == '\n' {
                self.position = Position { line: self.position.line + 1, column: 1 };
            }
        }
        text
    }

    fn pair_brackets(&mut self, text: &str, position: Position) -> Result<(), LexError> {
        match text {
            "(" => self.open.push(OpenBracket { position, closer: ")" }),
            "[" => self.open.push(OpenBracket { position, closer: "]" }),
            "{" => self.open.push(OpenBracket { position, closer: "}" }),
            ")" | "]" | "}" => _ = self.open.pop_if(|open| open.closer == text).ok_or(position)?,
            _ => {}
        }
        Ok(())
    }
}

impl Iterator for Lexer<'_> {
    type Item = Result<Token, LexError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read_token().inspect_err(|_| *self = Lexer::new("")).transpose()
    }
}

/// A token, a comment or a stretch of whitespace.
struct Lexeme {
    /// `None` for a comment or whitespace.
    kind: Option<TokenClass>,
    length: usize,
}

/// What `text` starts with, if that is Rust.
fn first_lexeme(text: &str) -> Option<Lexeme> {
    use TokenKind::*;
    if let Some(length) = length_of_word(text) {
        return Some(Lexeme { kind: Some(TokenClass::Word), length });
    }
    // rustc_lexer is older than `c"text"`, and knows it without its first byte.
    let prefix = usize::from(matches!(text.as_bytes(), [b'c', ..]));
    let first = first_token(&text[prefix..]);
    let mut length = prefix + first.len;
    let kind = match first.kind {
        Unknown | Ident | RawIdent | Lifetime { .. } | BlockComment { terminated: false } => {
            return None
        }
        Whitespace | LineComment | BlockComment { .. } => None,
        Literal { .. } if is_sound_literal(&text[..length]) => Some(TokenClass::Literal),
        Literal { .. } => return None,
        OpenParen | CloseParen | OpenBracket | CloseBracket | OpenBrace | CloseBrace => {
            Some(TokenClass::Bracket)
        }
        Comma | Semi => Some(TokenClass::Punctuation),
        _ => {
            while text[length..].starts_with(|next: char| extends(&text[..length], next)) {
                length += 1;
            }
            Some(TokenClass::Punctuation)
        }
    };
    Some(Lexeme { kind, length })
}

/// The length of the name or label that `text` starts with, if it starts with one.
///
/// rustc_lexer knows neither `'r#label` nor any letter newer than Unicode 16.
fn length_of_word(text: &str) -> Option<usize> {
    let prefix = match text.as_bytes() {
        [b'\'', b'r', b'#', ..] => 3,
        [b'r', b'#', ..] => 2,
        [b'\'', ..] => 1,
        _ => 0,
    };
    let rest = text[prefix..].strip_prefix(starts_name)?.trim_start_matches(continues_name);
    let (word, rest) = text.split_at(text.len() - rest.len());
    let opens_literal = match (word.as_bytes(), rest.as_bytes()) {
        (b"b" | b"c", [b'"', ..]) | (b"b" | [b'\'', ..], [b'\'', ..]) => true,
        (b"r" | b"br" | b"cr", _) => rest.trim_start_matches('#').starts_with('"'),
        _ => false,
    };
    (!opens_literal).then_some(word.len())
}

// These two test for ASCII first, which is quicker than looking a letter up.

fn starts_name(letter: char) -> bool {
    letter == '_' || letter.is_ascii_alphabetic() || !letter.is_ascii() && is_xid_start(letter)
}

fn continues_name(letter: char) -> bool {
    letter == '_' || letter.is_ascii_alphanumeric() || !letter.is_ascii() && is_xid_continue(letter)
}

/// Whether `literal` is a number, or else has its closing quote and only escapes that exist.
fn is_sound_literal(literal: &str) -> bool {
    literal.starts_with(|first: char| first.is_ascii_digit()) || literal.parse::<Literal>().is_ok()
}

/// The attribute that `comment` stands for, if it is a doc comment.
fn attribute_for(comment: &str) -> Option<Vec<Token>> {
    let text = match comment.as_bytes() {
        [b'/', b'/', b'/', b'/', ..] | [b'/', b'*', b'*', b'*' | b'/', ..] => return None,
        [b'/', b'/', b'/' | b'!', ..] => &comment[3..],
        [b'/', b'*', b'*' | b'!', ..] => &comment[3..comment.len() - 2],
        _ => return None,
    };
    let inner_mark = if comment[2..].starts_with('!') { "!" } else { "" };
    lex(&format!("#{inner_mark}[doc={}]", Literal::string(text))).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(source: &str, expected: &str) {
        let spellings: Vec<_> = lex(source).unwrap().into_iter().map(|token| token.text).collect();
        assert_eq!(spellings.join(" "), expected);
    }

    #[test]
    fn punctuation_joins_as_in_rustc() {
        check("a==b", "a == b");
        check("a= =b", "a = = b");
        check("a=/**/=b", "a = = b");
        check("(a,|b|c)", "( a , | b | c )");
        check("a<<=b<=>c", "a <<= b <= > c");
        check("a....b..=c", "a ... . b ..= c");
        check("&'a&&x", "& 'a && x");
    }

    #[test]
    fn newer_literals_and_labels_are_whole() {
        check(r##"c"a" cr#"b"c"# 'r#fn 'r' cr"##, r##"c"a" cr#"b"c"# 'r#fn 'r' cr"##);
    }

    #[test]
    fn names_may_have_letters_of_unicode_17() {
        let words = "X aX _X r#X 'X 'aX 'X' b'a' br 'r#X".replace('X', "\u{a7ce}");
        check(&words, &words);
    }

    #[test]
    fn what_is_no_token_is_an_error() {
        for source in ["a `", "a (", "a )", "( ]", "a /*", r#"a "\q""#, "a 'bc'"] {
            assert_eq!(lex(source).unwrap_err().column, 3, "{source}");
        }
    }

    #[test]
    fn doc_comments_are_marked_attributes() {
        check("/**x*/ /* y */ //!z", r#"# [ doc = "x" ] # ! [ doc = "z" ]"#);
        let tokens = lex("//!a\n#[doc=\"b\"] /**c*/ x").unwrap();
        let kept = tokens.into_iter().filter(|token| !token.in_doc_comment);
        assert_eq!(kept.map(|token| token.text).collect::<String>(), "#[doc=\"b\"]x");
    }

    #[test]
    fn each_token_knows_how_many_brackets_it_leaves_open() {
        let depths = lex("a({/**b*/}c)").unwrap().into_iter().map(|token| token.depth);
        assert_eq!(Vec::from_iter(depths), [0, 1, 2, 2, 3, 3, 3, 3, 2, 1, 1, 0]);
    }

    #[test]
    fn tokens_and_errors_have_a_position() {
        let positions = lex("é(\n <<= 'a)").unwrap().into_iter().map(|token| token.position);
        let pairs = Vec::from_iter(positions.map(|Position { line, column }| (line, column)));
        assert_eq!(pairs, [(1, 1), (1, 2), (2, 2), (2, 6), (2, 8)]);
        assert_eq!(lex("fn f() {\n  é \"open").unwrap_err(), LexError { line: 2, column: 5 });
    }
}
