//! Checks that a page's splitter, which knows little Rust, reads a program rightly.

use super::refusal::Reason;
use super::tokens::{join, tokens_of};
use crate::rust::lex::Token;
use crate::templates::page::tokens::{split, Code};

/// The longest stretch that an 18-column piece holds beside a comment. Anything
/// longer waits for a wider piece, and everything before that is wasted.
pub const LONGEST_UNBROKEN: usize = 14;

/// Says why `tokens` cannot travel, if they cannot.
pub fn check(tokens: &[Token]) -> Result<(), Reason> {
    if let Some(lifetime) = tokens.iter().find(|token| token.text.starts_with('\'')) {
        return Err(Reason::Missplit(lifetime.text.clone()));
    }
    let code = split(&join(tokens));
    let pieces = pieces_of(&code);
    let mut bare_pieces = pieces.iter().map(|piece| piece.trim_start_matches("/**/"));
    if let Some(long) = bare_pieces.find(|piece| piece.len() > LONGEST_UNBROKEN) {
        return Err(Reason::TooLong { piece: long.into(), limit: LONGEST_UNBROKEN });
    }
    // Try gaps at none of the breaks, at all of them, at the odd ones, and at the even ones.
    for gaps in [["", ""], [" ", " "], ["", " "], [" ", ""]] {
        let with_gaps =
            pieces.iter().zip(gaps.iter().cycle()).flat_map(|(piece, gap)| [piece.as_str(), gap]);
        let text = String::from_iter(with_gaps);
        let read_back = tokens_of(&text).map_err(|_| Reason::Missplit(text))?;
        let at = tokens.iter().zip(&read_back).take_while(|(a, b)| a.text == b.text).count();
        if at < tokens.len().max(read_back.len()) {
            let place = &tokens[at.saturating_sub(3)..tokens.len().min(at + 3)];
            return Err(Reason::Missplit(join(place)));
        }
    }
    // `stringify!` may put a space between any two tokens.
    let spellings: Vec<&str> = tokens.iter().map(|token| token.text.as_str()).collect();
    let spaced = pieces_of(&split(&spellings.join(" ")));
    match pieces.into_iter().zip(spaced).find(|(tight, spaced)| tight != spaced) {
        Some((piece, _)) => Err(Reason::Missplit(piece)),
        None => Ok(()),
    }
}

/// The stretches between one break and the next.
fn pieces_of(code: &Code) -> Vec<String> {
    let mut pieces: Vec<String> = Vec::new();
    for (&byte, &is_break) in code.text.iter().zip(&code.breaks) {
        match pieces.last_mut() {
            Some(piece) if !is_break => piece.push(byte.into()),
            _ => pieces.push(char::from(byte).into()),
        }
    }
    pieces
}
