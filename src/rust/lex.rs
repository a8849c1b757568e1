//! Splits Rust source into the tokens that rustc sees.
//!
//! Ordinary comments vanish, a doc comment becomes a `#[doc = "…"]` attribute,
//! and punctuation is joined into operators: `==` is one token, `= =` is two.

use proc_macro2::{token_stream, Delimiter, LineColumn, Spacing, TokenStream, TokenTree};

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
    /// Whether it is punctuation that touches more punctuation, as `<=` does in `<=>`.
    /// Only procedural macros can tell.
    pub touches_next: bool,
    /// Whether it stands for part of a doc comment.
    pub in_doc_comment: bool,
}

impl Token {
    /// A token that touches nothing.
    pub fn new(kind: Kind, text: impl Into<String>) -> Self {
        Token { kind, text: text.into(), touches_next: false, in_doc_comment: false }
    }
}

/// Where lexing stopped. Both figures count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LexError {
    /// The line.
    pub line: usize,
    /// The character within that line.
    pub column: usize,
}

/// Lexes `source`, which has no shebang and ends its lines in `\n`.
pub fn lex(source: &str) -> Result<Vec<Token>, LexError> {
    let tokens = source.parse().map(flatten).map_err(|error: proc_macro2::LexError| {
        let LineColumn { line, column } = error.span().start();
        LexError { line, column: column + 1 }
    });
    // Otherwise proc-macro2 keeps a copy of every source until the thread ends.
    proc_macro2::extra::invalidate_current_thread_spans();
    tokens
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

/// What is left of a group, and the bracket that will close it.
struct OpenGroup {
    trees: token_stream::IntoIter,
    closer: &'static str,
}

/// The tokens of `stream` in order, with brackets as tokens of their own.
pub fn flatten(stream: TokenStream) -> Vec<Token> {
    let mut tokens: Vec<Token> = Vec::new();
    // A stack, so that no depth of nesting can overflow ours.
    let mut open = vec![OpenGroup { trees: stream.into_iter(), closer: "" }];
    let mut doc_tokens_left = 0;
    while let Some(OpenGroup { trees, closer }) = open.last_mut() {
        let touched = tokens.last_mut().filter(|last| last.touches_next);
        let mut token = match trees.next() {
            None => {
                let closer = Token::new(Kind::Bracket, *closer);
                open.pop();
                closer
            }
            Some(TokenTree::Group(group)) => {
                let (opener, closer) = brackets(group.delimiter());
                open.push(OpenGroup { trees: group.stream().into_iter(), closer });
                Token::new(Kind::Bracket, opener)
            }
            Some(TokenTree::Literal(literal)) => Token::new(Kind::Literal, literal.to_string()),
            Some(TokenTree::Ident(name)) => match touched {
                Some(last) if last.text == "'" => {
                    *last = Token::new(Kind::Word, format!("'{name}"));
                    continue;
                }
                _ => Token::new(Kind::Word, name.to_string()),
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
                Token { touches_next, ..Token::new(Kind::Punctuation, symbol) }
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
    fn an_error_has_a_place() {
        assert_eq!(lex("fn f() {\n  é \"open").unwrap_err(), LexError { line: 2, column: 5 });
    }
}
