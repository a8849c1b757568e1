//! Chooses the pages that a quick self-test must compile.

use crate::rust::lex::lex;
use std::collections::HashSet;
use std::thread;

/// The indices of the first page with each sequence of tokens, and of every page that may
/// hide something.
pub fn distinct(pages: &[&str], threads: usize) -> Vec<usize> {
    // Lexing is slow, so each thread first thins out a share of the pages.
    let all = Vec::from_iter(0..pages.len());
    let candidates: Vec<usize> = thread::scope(|scope| {
        let shares = all.chunks(all.len().div_ceil(threads).max(1));
        let running =
            Vec::from_iter(shares.map(|share| scope.spawn(|| distinct_among(share, pages))));
        running
            .into_iter()
            .flat_map(|thread| thread.join().expect("lexing does not panic"))
            .collect()
    });
    distinct_among(&candidates, pages)
}

fn distinct_among(indices: &[usize], pages: &[&str]) -> Vec<usize> {
    let mut known = HashSet::new();
    let mut chosen = indices.to_vec();
    chosen.retain(|&index| tokens_of(pages[index]).is_none_or(|tokens| known.insert(tokens)));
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
        assert_eq!(distinct(&["a == b", "a/* c */==\nb", "a = = b", "a==b"], 2), [0, 2]);
        assert_eq!(distinct(&["a", "a /*", "a /*", "a /* \u{202e} */"], 3), [0, 1, 2, 3]);
    }
}
