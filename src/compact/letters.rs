//! Gives every name that the templates declare a single letter.

use super::Reason;
use crate::rust::lex::{Kind, Token};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// Three are missing: a page has `P` for its position, `Q` for its source and `U` for `usize`.
const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNORSTVWXYZ";

/// Renames. An item keeps its letter, and a variable's is free again after its last mention.
pub fn shorten_names(mut tokens: Vec<Token>) -> Result<Vec<Token>, Reason> {
    let is_ours = |token: &Token| {
        token.kind == Kind::Word && token.text.contains("__") && !token.text.starts_with("__")
    };
    let mut extents: BTreeMap<String, RangeInclusive<usize>> = BTreeMap::new();
    for (index, token) in tokens.iter().enumerate().filter(|(_, token)| is_ours(token)) {
        let first = extents.get(&token.text).map_or(index, |extent| *extent.start());
        let extent = if token.text.contains("__item") { 0..=tokens.len() } else { first..=index };
        extents.insert(token.text.clone(), extent);
    }
    let mut by_first_mention = Vec::from_iter(extents);
    by_first_mention.sort_by_key(|(_, extent)| *extent.start());

    let mut free_from: BTreeMap<char, usize> = BTreeMap::new();
    let mut letters = BTreeMap::new();
    for (name, extent) in by_first_mention {
        let is_free =
            |letter: &char| free_from.get(letter).is_none_or(|free| free <= extent.start());
        let letter = LETTERS.chars().find(is_free).ok_or(Reason::TooManyNames)?;
        free_from.insert(letter, extent.end() + 1);
        letters.insert(name, letter);
    }
    for token in tokens.iter_mut().filter(|token| is_ours(token)) {
        token.text = letters[&token.text].to_string();
    }
    Ok(tokens)
}
