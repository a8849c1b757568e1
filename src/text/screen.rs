//! Makes text fit to be shown in a terminal.

/// `text` with `?` for each control character that a terminal could act on.
pub fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n', "?")
}

/// `text` in lines of at most `width` characters. An option such as `--fit` stays in one piece.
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_item_is_cut() {
        let lists = [0, 7, 8, 99].map(|width| shortened("a b, c d, e", width));
        assert_eq!(lists, ["a b", "a b", "a b, c d", "a b, c d, e"]);
    }
}
