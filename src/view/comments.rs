//! Tells comments from code, so that they can be drawn dimmer.

use rustc_lexer::TokenKind;

/// For each byte of `source`: is it part of a comment? Whitespace goes with what comes before it.
///
/// The crate's own lexer skips comments, and stops at the first thing that is not Rust.
pub fn in_comment(source: &str) -> Vec<bool> {
    let mut marks = Vec::with_capacity(source.len());
    let mut is_comment = false;
    for token in rustc_lexer::tokenize(source) {
        if token.kind != TokenKind::Whitespace {
            is_comment =
                matches!(token.kind, TokenKind::LineComment | TokenKind::BlockComment { .. });
        }
        marks.resize(marks.len() + token.len, is_comment);
    }
    marks
}

/// The spelling of each token of `source` that is neither a comment nor whitespace.
pub fn code_of(source: &str) -> impl Iterator<Item = &str> {
    let mut rest = source;
    rustc_lexer::tokenize(source).filter_map(move |token| {
        let spelling;
        (spelling, rest) = rest.split_at(token.len);
        match token.kind {
            TokenKind::Whitespace | TokenKind::LineComment | TokenKind::BlockComment { .. } => None,
            _ => Some(spelling),
        }
    })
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
        check("/**/\"\\", "----cc");
        check("'\"'/*/**/*/r#\"\"//\"#", "ccc--------cccccccc");
    }
}
