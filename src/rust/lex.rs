//! Splits Rust source into the tokens that rustc sees.
//!
//! Ordinary comments vanish, a doc comment becomes a `#[doc = "…"]` attribute,
//! and punctuation is joined into operators: `==` is one token, `= =` is two.
//! Nothing is parsed: a keyword is a word like any other, and `>>` is always one token.

use proc_macro2::{token_stream, Delimiter, LineColumn, Spacing, Span, TokenStream, TokenTree};

/// The operators of more than one character.
const OPERATORS: [&str; 25] = [
    "::", "->", "<-", "=>", "==", "!=", "<=", ">=", "&&", "||", "..", "...", "..=", "<<", ">>",
    "+=", "-=", "*=", "/=", "%=", "^=", "&=", "|=", "<<=", ">>=",
];

/// What sort of thing a token is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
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
pub struct Token {
    /// Its sort.
    pub kind: Kind,
    /// Its spelling.
    pub text: String,
    /// Where it starts in the source that was given to [`lex`].
    pub position: Position,
    /// Whether it is punctuation that touches more punctuation, as `<=` does in `<=>`.
    /// Only procedural macros can tell.
    pub touches_next: bool,
    /// Whether it stands for part of a doc comment.
    pub in_doc_comment: bool,
}

impl Token {
    /// A token that touches nothing.
    pub fn new(kind: Kind, text: impl Into<String>) -> Self {
        let (text, position) = (text.into(), Position::default());
        Token { kind, text, position, touches_next: false, in_doc_comment: false }
    }

    /// A token that takes the place of this one.
    pub fn respelled(&self, text: impl Into<String>) -> Self {
        Token { text: text.into(), ..*self }
    }
}

/// A place in a source. Both figures count from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    /// The line.
    pub line: usize,
    /// The character within that line.
    pub column: usize,
}

/// Where lexing stopped.
pub type LexError = Position;

/// Lexes `source`, which has no shebang and ends its lines in `\n`.
pub fn lex(source: &str) -> Result<Vec<Token>, LexError> {
    let tokens = match source.parse::<TokenStream>() {
        Ok(stream) => Ok(tokens_of(stream, start_of)),
        Err(error) => Err(start_of(error.span())),
    };
    // Otherwise proc-macro2 keeps a copy of every source until the thread ends.
    proc_macro2::extra::invalidate_current_thread_spans();
    tokens
}

/// The tokens of a `stream` that comes from no one source, and so has no positions.
#[allow(dead_code, reason = "only the compactor has such streams")]
pub fn flatten(stream: TokenStream) -> Vec<Token> {
    tokens_of(stream, |_| Position::default())
}

/// The spelling of the token at `index`, or nothing beyond the end.
pub fn text_at(tokens: &[Token], index: usize) -> &str {
    tokens.get(index).map_or("", |token| &token.text)
}

/// The spelling of the token that is `distance` from the end of `tokens`, where the last is 1.
pub fn text_back(tokens: &[Token], distance: usize) -> &str {
    text_at(tokens, tokens.len().wrapping_sub(distance))
}

/// Whether `left` and `right` would be read differently, in some edition, with
/// nothing between them.
pub fn would_merge(left: &Token, right: &Token) -> bool {
    let first = right.text.chars().next().unwrap_or(' ');
    let is_number = left.text.starts_with(|c: char| c.is_ascii_digit());
    match (left.kind, right.kind) {
        (Kind::Bracket, _) | (_, Kind::Bracket) => false,
        // Names, suffixes and prefixes: `let x`, `"a" b`, `match "a"`, `break 'l`.
        (Kind::Word | Kind::Literal, Kind::Word | Kind::Literal) => true,
        // `r #x`, `x.0 .1`, `1. ..2.`
        (Kind::Word | Kind::Literal, Kind::Punctuation) => {
            first == '#'
                || is_number && first == '.' && (right.text == "." || left.text.ends_with('.'))
        }
        (Kind::Punctuation, _) => match left.text.as_str() {
            // Edition 2024 reserves `##` and `#"`.
            "#" => matches!(first, '#' | '"'),
            "/" => matches!(first, '/' | '*' | '='),
            operator => right.kind == Kind::Punctuation && extends(operator, first),
        },
    }
}

fn extends(operator: &str, next: char) -> bool {
    OPERATORS.iter().any(|longer| longer.strip_suffix(next) == Some(operator))
}

fn start_of(span: Span) -> Position {
    let LineColumn { line, column } = span.start();
    Position { line, column: column + 1 }
}

/// What is left of a group, and the bracket that will close it.
struct OpenGroup {
    trees: token_stream::IntoIter,
    closer: Token,
}

/// The tokens of `stream` in order, with brackets as tokens of their own.
fn tokens_of(stream: TokenStream, locate: fn(Span) -> Position) -> Vec<Token> {
    let token_at = |span, kind, text| Token { position: locate(span), ..Token::new(kind, text) };
    let mut tokens: Vec<Token> = Vec::new();
    // A stack, so that no depth of nesting can overflow ours.
    let closer = Token::new(Kind::Bracket, "");
    let mut open = vec![OpenGroup { trees: stream.into_iter(), closer }];
    let mut doc_tokens_left = 0;
    while let Some(OpenGroup { trees, closer }) = open.last_mut() {
        let touched = tokens.last_mut().filter(|last| last.touches_next);
        let mut token = match trees.next() {
            None => {
                let closer = closer.clone();
                open.pop();
                closer
            }
            Some(TokenTree::Group(group)) => {
                let (opener, closer) = brackets(group.delimiter());
                let closer = token_at(group.span_close(), Kind::Bracket, closer.into());
                open.push(OpenGroup { trees: group.stream().into_iter(), closer });
                token_at(group.span_open(), Kind::Bracket, opener.into())
            }
            Some(TokenTree::Literal(text)) => {
                token_at(text.span(), Kind::Literal, text.to_string())
            }
            Some(TokenTree::Ident(name)) => match touched {
                Some(last) if last.text == "'" => {
                    last.text += &name.to_string();
                    (last.kind, last.touches_next) = (Kind::Word, false);
                    continue;
                }
                _ => token_at(name.span(), Kind::Word, name.to_string()),
            },
            Some(TokenTree::Punct(mark)) => {
                let (symbol, touches_next) = (mark.as_char(), mark.spacing() == Spacing::Joint);
                if let Some(last) = touched.filter(|last| extends(&last.text, symbol)) {
                    last.text.push(symbol);
                    last.touches_next = touches_next;
                    continue;
                }
                // A doc comment's `#` spans the whole comment.
                if symbol == '#' && mark.span().byte_range().len() > 1 {
                    doc_tokens_left = "# [ doc = text ]".split(' ').count();
                }
                Token { touches_next, ..token_at(mark.span(), Kind::Punctuation, symbol.into()) }
            }
        };
        token.in_doc_comment = doc_tokens_left > 0;
        if token.in_doc_comment && token.text != "!" {
            doc_tokens_left -= 1;
        }
        if !token.text.is_empty() {
            tokens.push(token);
        }
    }
    tokens
}

fn brackets(delimiter: Delimiter) -> (&'static str, &'static str) {
    match delimiter {
        Delimiter::Parenthesis => ("(", ")"),
        Delimiter::Bracket => ("[", "]"),
        Delimiter::Brace => ("{", "}"),
        Delimiter::None => ("", ""),
    }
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
    fn doc_comments_are_marked_attributes() {
        check("/**x*/ /* y */ //!z", r#"# [ doc = "x" ] # ! [ doc = "z" ]"#);
        let tokens = lex("//!a\n#[doc=\"b\"] /**c*/ x").unwrap();
        let kept = tokens.into_iter().filter(|token| !token.in_doc_comment);
        assert_eq!(kept.map(|token| token.text).collect::<String>(), "#[doc=\"b\"]x");
    }

    #[test]
    fn tokens_and_errors_have_a_position() {
        let positions = lex("é(\n <<= 'a)").unwrap().into_iter().map(|token| token.position);
        let pairs = Vec::from_iter(positions.map(|Position { line, column }| (line, column)));
        assert_eq!(pairs, [(1, 1), (1, 2), (2, 2), (2, 6), (2, 8)]);
        assert_eq!(lex("fn f() {\n  é \"open").unwrap_err(), LexError { line: 2, column: 5 });
    }
}
