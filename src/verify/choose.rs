//! Finds the pages that a quick self-test can skip, because an earlier one has the same tokens.

use crate::rust::lex::lex;
use std::collections::{BTreeMap, HashMap};
use std::thread::{self, ScopedJoinHandle};

/// Maps a page's index to that of its *original*: the first page with the same tokens.
pub type Originals = BTreeMap<usize, usize>;

/// The original of each of the `pages` that `indices` name.
pub fn originals(indices: &[usize], pages: &[&str], threads: usize) -> Originals {
    // Lexing is slow, so each thread first finds the originals within a share of the pages.
    let within_shares: Originals = thread::scope(|scope| {
        let running: Vec<ScopedJoinHandle<Originals>> = indices
            .chunks(indices.len().div_ceil(threads).max(1))
            .map(|share| scope.spawn(|| originals_among(share, pages)))
            .collect();
        running.into_iter().flat_map(|share| share.join().expect("lexing does not panic")).collect()
    });
    let across_shares = originals_among(&distinct(&within_shares), pages);
    within_shares.into_iter().map(|(index, original)| (index, across_shares[&original])).collect()
}

/// The pages that are their own originals, in order.
pub fn distinct(originals: &Originals) -> Vec<usize> {
    originals.keys().copied().filter(|index| originals[index] == *index).collect()
}

fn originals_among(indices: &[usize], pages: &[&str]) -> Originals {
    let mut first_with: HashMap<Vec<String>, usize> = HashMap::new();
    let mut originals = Originals::new();
    for &index in indices {
        let original = match tokens_of(pages[index]) {
            Some(tokens) => *first_with.entry(tokens).or_insert(index),
            None => index,
        };
        originals.insert(index, original);
    }
    originals
}

/// The page's tokens, if they are all that rustc could object to.
pub fn tokens_of(page: &str) -> Option<Vec<String>> {
    // rustc rejects some characters even in comments.
    if !page.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\n')) {
        return None;
    }
    Some(lex(page).ok()?.into_iter().map(|token| token.text).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(pages: [&str; 4], threads: usize) -> Vec<usize> {
        originals(&[0, 1, 2, 3], &pages, threads).into_values().collect()
    }

    #[test]
    fn only_layout_and_plain_comments_make_no_difference() {
        assert_eq!(check(["a == b", "a/* c */==\nb", "a = = b", "a==b"], 2), [0, 0, 2, 0]);
        assert_eq!(check(["b", "a", " a", "a "], 2), [0, 1, 1, 1]);
        assert_eq!(check(["a", "a /*", "a /*", "a /* \u{202e} */"], 3), [0, 1, 2, 3]);
    }
}
