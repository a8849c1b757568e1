//! Small things that every reader and writer of text needs.

#[cfg(feature = "cli")]
mod screen;

#[cfg(feature = "cli")]
pub use screen::{printable, shortened, wrap};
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
    fn counts_read_well() {
        let counts = [0, 1, 999, 1000, 1_234_567].map(|number| count(number, "page"));
        assert_eq!(counts, ["0 pages", "1 page", "999 pages", "1,000 pages", "1,234,567 pages"]);
    }
}
