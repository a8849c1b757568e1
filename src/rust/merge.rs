//! Tells which neighbouring tokens must be kept apart.

use super::lex::{extends, Token, TokenClass};

/// Whether `left` and `right` would be read differently, in some edition, with
/// nothing between them.
pub fn would_merge(left: &Token, right: &Token) -> bool {
    let first = right.text.chars().next().unwrap_or(' ');
    let is_number = left.text.starts_with(|c: char| c.is_ascii_digit());
    match (left.kind, right.kind) {
        (TokenClass::Bracket, _) | (_, TokenClass::Bracket) => false,
        // Names, suffixes and prefixes: `let x`, `"a" b`, `match "a"`, `break 'l`.
        (TokenClass::Word | TokenClass::Literal, TokenClass::Word | TokenClass::Literal) => true,
        // `r #x`, `x.0 .1`, `1. ..2.`
        (TokenClass::Word | TokenClass::Literal, TokenClass::Punctuation) => {
            first == '#'
                || is_number && first == '.' && (right.text == "." || left.text.ends_with('.'))
        }
        (TokenClass::Punctuation, _) => match left.text.as_str() {
            // Edition 2024 reserves `##` and `#"`.
            "#" => matches!(first, '#' | '"'),
            "/" => matches!(first, '/' | '*' | '='),
            operator => right.kind == TokenClass::Punctuation && extends(operator, first),
        },
    }
}
