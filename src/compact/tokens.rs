//! From text to tokens, and back.

use super::refusal::Reason;
use crate::rust::lex::{flatten, Token};
use crate::rust::merge::would_merge;

/// Unlike `lex`, this leaves the spans of the parsed templates valid.
pub fn tokens_of(text: &str) -> Result<Vec<Token>, Reason> {
    text.parse().map(flatten).map_err(|_| Reason::Syntax(format!("`{text}` is no Rust")))
}

/// The tokens on one line, with a space only where two would merge.
pub fn join(tokens: &[Token]) -> String {
    let mut text = String::new();
    for (index, token) in tokens.iter().enumerate() {
        if index > 0 && would_merge(&tokens[index - 1], token) {
            text.push(' ');
        }
        text += &token.text;
    }
    text
}
