//! Tells comments from code, so that they can be drawn dimmer. It never fails, whatever the text.

/// For each byte of `source`: is it part of a comment?
pub fn in_comment(source: &str) -> Vec<bool> {
    let source = source.as_bytes();
    let mut marks = Vec::with_capacity(source.len());
    while marks.len() < source.len() {
        let rest = &source[marks.len()..];
        let (length, is_comment) = match rest {
            [b'/', b'/', ..] => (rest.iter().take_while(|&&byte| byte != b'\n').count(), true),
            [b'/', b'*', ..] => (block_comment(rest), true),
            [b'"', ..] => (string(rest), false),
            [b'r', b'"' | b'#', ..] => (raw_string(rest), false),
            [b'\'', b'\\', _, b'\'', ..] => (4, false),
            [b'\'', _, b'\'', ..] => (3, false),
            _ => (1, false),
        };
        marks.resize(source.len().min(marks.len() + length), is_comment);
    }
    marks
}

// Each of these gives the length of what `text` starts with.

fn block_comment(text: &[u8]) -> usize {
    let (mut length, mut depth) = (2, 1);
    while depth > 0 && length < text.len() {
        (length, depth) = match text[length..] {
            [b'/', b'*', ..] => (length + 2, depth + 1),
            [b'*', b'/', ..] => (length + 2, depth - 1),
            _ => (length + 1, depth),
        };
    }
    length
}

fn string(text: &[u8]) -> usize {
    let mut length = 1;
    while length < text.len() && text[length] != b'"' {
        length += if text[length] == b'\\' { 2 } else { 1 };
    }
    length + 1
}

fn raw_string(text: &[u8]) -> usize {
    let hashes = text[1..].iter().take_while(|&&byte| byte == b'#').count();
    let Some(body) = text[1 + hashes..].strip_prefix(b"\"") else { return 1 + hashes };
    let closer = [b"\"", &text[1..=hashes]].concat();
    let inside = body.windows(closer.len()).position(|bytes| bytes == closer);
    1 + 2 * closer.len() + inside.unwrap_or(body.len())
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
        check("a*/**/b", "cc----c");
        check(r#""/*\"*/"b"#, "ccccccccc");
        check("/*/**/*/b// 1/2\nc", "--------c------cc");
        check(r#"'"'/**/'\"'/**/'a/**/"#, "ccc----cccc----cc----");
        check(r##"r"\"/**/r#""//"#//"##, "cccc----cccccccc--");
        check("r#fn/*", "cccc--");
        check("\"\\", "cc");
    }
}
