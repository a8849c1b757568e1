//! Chooses the pages that a quick self-test must compile.

use crate::rust::lex::lex;
use std::collections::HashSet;

/// The indices of the first page with each sequence of tokens, and of every page that may
/// hide something.
pub fn distinct(pages: &[&str]) -> Vec<usize> {
    let mut known = HashSet::new();
    let mut chosen = Vec::new();
    for (index, page) in pages.iter().enumerate() {
        if tokens_of(page).is_none_or(|tokens| known.insert(tokens)) {
            chosen.push(index);
        }
    }
    chosen
}

/// The page's tokens, if they are all that rustc could object to.
fn tokens_of(page: &str) -> Option<Vec<String>> {
    // rustc rejects some characters even in comments.
    if !page.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\n')) {
        return None;
    }
    Some(lex(page).ok()?.into_iter().map(|token| token.text).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_layout_and_plain_comments_make_no_difference() {
        assert_eq!(distinct(&["a == b", "a/* c */==\nb", "a = = b", "a==b"]), [0, 2]);
        assert_eq!(distinct(&["a", "a /*", "a /*", "a /* \u{202e} */"]), [0, 1, 2, 3]);
    }
}
