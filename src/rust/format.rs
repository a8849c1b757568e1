//! Finds where a format string, as `format!` takes it, refers to its arguments.
//!
//! It reads the string's value, not its spelling, and does not check flags or types.

use std::ops::Range;

/// One `{…}`. Each range is the bytes of a name or an index, unless it says otherwise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hole {
    /// What is shown: `a` in `{a:5}`. In `{:5}` it is empty, and means the next argument.
    pub argument: Range<usize>,
    /// What gives the width and the precision: `w` and `1` in `{:w$.1$}`, or `*` in `{:.*}`.
    pub counts: Vec<Range<usize>>,
}

/// The holes of `format` in order, or `None` if it cannot be a format string.
pub fn holes(format: &str) -> Option<Vec<Hole>> {
    let mut holes = Vec::new();
    let mut read = 0;
    while let Some(distance) = format[read..].find('{') {
        read += distance + 1;
        if format[read..].starts_with('{') {
            read += 1;
            continue;
        }
        read = skip(format, read, char::is_whitespace);
        let argument = read..skip(format, read, is_in_word);
        read = skip(format, argument.end, char::is_whitespace);
        let style = match format[read..].chars().next()? {
            '}' => read..read,
            ':' => style_after_fill(format, read + 1)?,
            _ => return None,
        };
        read = style.end + 1;
        holes.push(Hole { argument, counts: counts_in(format, style) });
    }
    Some(holes)
}

/// Whether what a [`Hole`] points at is a name, and not an index, a `*` or nothing.
pub fn is_name(argument: &str) -> bool {
    argument.starts_with(|first: char| is_in_word(first) && !first.is_ascii_digit())
}

fn is_in_word(letter: char) -> bool {
    letter == '_' || letter.is_ascii_alphanumeric() || !letter.is_ascii() && !letter.is_whitespace()
}

/// The offset after the characters from `start` on that pass `test`.
fn skip(text: &str, start: usize, test: fn(char) -> bool) -> usize {
    text.len() - text[start..].trim_start_matches(test).len()
}

/// The style that begins at `start`, without its fill, which may be any character: even `}`.
fn style_after_fill(format: &str, mut start: usize) -> Option<Range<usize>> {
    let mut letters = format[start..].chars();
    if let (Some(fill), Some('<' | '^' | '>')) = (letters.next(), letters.next()) {
        start += fill.len_utf8();
    }
    Some(start..start + format[start..].find('}')?)
}

fn counts_in(format: &str, style: Range<usize>) -> Vec<Range<usize>> {
    let mut counts = Vec::new();
    for (distance, mark) in format[style.clone()].match_indices(['$', '*']) {
        let offset = style.start + distance;
        if mark == "*" {
            counts.push(offset..offset + 1);
            continue;
        }
        let start = format[..offset].trim_end_matches(is_in_word).len();
        // `{:0w$}` pads with zeros, where `{:0$}` takes its width from argument 0.
        let has_flag = format[start..].starts_with('0') && offset - start > 1;
        counts.push(start + usize::from(has_flag)..offset);
    }
    counts
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `expected` has each hole's argument and counts, between commas.
    #[track_caller]
    fn check(format: &str, expected: &[&str]) {
        let spell = |Hole { argument, counts }| {
            Vec::from_iter([argument].into_iter().chain(counts).map(|at| &format[at])).join(",")
        };
        assert_eq!(Vec::from_iter(holes(format).unwrap().into_iter().map(spell)), expected);
    }

    #[test]
    fn arguments_and_counts_are_found() {
        check("{{a}} {} {{{b}}} {1:?} {größe }", &["", "b", "1", "größe"]);
        check("{a:0w$.p$e} {:0$} {:01$} {:05.*}", &["a,w,p", ",0", ",1", ",*"]);
    }

    #[test]
    fn a_fill_is_no_mark() {
        check("{a:}>w$} {b:{<5} {c:$^w$} {d:*<5} {e:é>w$}", &["a,w", "b", "c,w", "d", "e,w"]);
    }

    #[test]
    fn other_text_has_no_holes() {
        assert_eq!([r#"{"a": 1}"#, "{a", "{a:5", "{a b}"].map(holes), [None, None, None, None]);
    }
}
