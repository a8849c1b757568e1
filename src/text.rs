//! Small things that every reader and writer of text needs.

use std::fmt::Display;

/// `text` without a byte-order mark, and with every line ending in `\n`.
pub fn clean(text: &str) -> String {
    text.strip_prefix('\u{feff}').unwrap_or(text).replace("\r\n", "\n").replace('\r', "\n")
}

/// `1 page`, `2 pages`, `1,000 pages`.
pub fn count(number: usize, noun: impl Display) -> String {
    let digits = number.to_string();
    let mut grouped = String::new();
    for (index, digit) in digits.char_indices() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            grouped.push(',');
        }
        grouped.push(digit);
    }
    format!("{grouped} {noun}{}", if number == 1 { "" } else { "s" })
}

/// `text` with `?` for each control character that a terminal could act on.
pub fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n', "?")
}

/// `text` in lines of at most `width` characters. An option such as `--fit` stays in one piece.
#[cfg(feature = "cli")]
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    use textwrap::{Options, WordSplitter};
    let options = Options::new(width).word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

/// As many whole items of a `list` with commas as fit `width` characters, and at least the first.
pub fn shortened(list: &str, width: usize) -> &str {
    let mut ends = list.match_indices(", ").map(|(end, _)| end).chain([list.len()]);
    let first = ends.next().unwrap_or_default();
    &list[..ends.take_while(|&end| end <= width).last().unwrap_or(first)]
}

/// The value that occurs most often. Of several, the one that comes last.
pub fn commonest(values: &[usize]) -> Option<usize> {
    let mut counts = std::collections::HashMap::new();
    values.iter().for_each(|value| *counts.entry(value).or_insert(0) += 1);
    values.iter().max_by_key(|value| counts[value]).copied()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_item_is_cut() {
        let lists = [0, 7, 8, 99].map(|width| shortened("a b, c d, e", width));
        assert_eq!(lists, ["a b", "a b", "a b, c d", "a b, c d, e"]);
    }

    #[test]
    fn counts_read_well() {
        let counts = [0, 1, 999, 1000, 1_234_567].map(|number| count(number, "page"));
        assert_eq!(counts, ["0 pages", "1 page", "999 pages", "1,000 pages", "1,234,567 pages"]);
    }
}
