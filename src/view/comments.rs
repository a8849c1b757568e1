//! Tells comments from code, so that they can be drawn dimmer.

use crate::rust::lex::{lex, Position};

/// For each byte of `source`: is it part of a comment? That is whatever lies in no token.
/// Whitespace goes with what comes before it, and text that is no Rust has no comments.
pub fn in_comment(source: &str) -> Vec<bool> {
    let Ok(tokens) = lex(source) else { return vec![false; source.len()] };
    let mut tokens = tokens.iter().filter(|token| !token.in_doc_comment).peekable();
    let mut marks = Vec::with_capacity(source.len());
    let (mut token_end, mut is_comment) = (0, false);
    for (line, letters) in (1..).zip(source.split_inclusive('\n')) {
        for (column, letter) in (1..).zip(letters.chars()) {
            if let Some(token) = tokens.next_if(|token| token.position == Position { line, column })
            {
                token_end = marks.len() + token.text.len();
            }
            if !letter.is_whitespace() {
                is_comment = marks.len() >= token_end;
            }
            marks.resize(marks.len() + letter.len_utf8(), is_comment);
        }
    }
    marks
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(text: &str, expected: &str) {
        let marks =
            in_comment(text).into_iter().map(|is_comment| if is_comment { '-' } else { 'c' });
        assert_eq!(String::from_iter(marks), expected);
    }

    #[test]
    fn comments_are_told_from_code() {
        check("a/*\"*/b", "c-----c");
        check("é* /**/ b", "cccc-----c");
        check("\"/*\n*/\"b", "cccccccc");
        check("/// a\n(b)// 1/2\nc", "------ccc-------c");
        check("/**/\"\\", "cccccc");
    }
}
