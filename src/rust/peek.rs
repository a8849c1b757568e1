//! Looks at a list of tokens without running off either end.

use super::lex::Token;

/// The spelling of the token at `index`, or nothing beyond the end.
pub fn text_at(tokens: &[Token], index: usize) -> &str {
    tokens.get(index).map_or("", |token| &token.text)
}

/// The spelling of the token that is `distance` from the end of `tokens`, where the last is 1.
pub fn text_back(tokens: &[Token], distance: usize) -> &str {
    text_at(tokens, tokens.len().wrapping_sub(distance))
}
