//! Notes where the pages' splitter and a real lexer disagree. `templates/mend.rs` acts on that.

use crate::art::shape::prepare::may_break_between;
use crate::rust::lex::{would_merge, Kind, Token};
use crate::templates::mend::{ACTIONS, END_RUN, FLIP, SEPARATE};
use crate::templates::programs::shaped_quine::narrow;
use crate::templates::tokens::{split, SEPARATOR};
use unicode_width::UnicodeWidthChar;

/// The columns of each letter in `text` that is not ASCII.
pub fn columns_of(text: &str) -> Vec<usize> {
    text.chars()
        .filter(|letter| !letter.is_ascii())
        .map(|letter| letter.width().unwrap_or(0))
        .collect()
}

/// The mends for `tokens`, which `text` spells with spaces between them.
pub fn mends_for(tokens: &[Token], text: &str, columns: &[usize]) -> Vec<usize> {
    let rough = split(&narrow(text, columns).ascii);
    let (mut mends, mut mended) = (Vec::new(), 0);
    let mut mend = |offset: usize, action: usize| {
        mends.push((offset - mended) * ACTIONS + action);
        mended = offset;
    };
    let mut offset = 0;
    for (index, token) in tokens.iter().enumerate() {
        let previous = index.checked_sub(1).map(|before| &tokens[before]);
        match previous {
            _ if ends_run(token, tokens.get(index + 1)) => mend(offset, END_RUN),
            None => {}
            Some(previous) if ends_run(previous, Some(token)) => {}
            Some(previous) if would_merge(previous, token) => {
                if rough.text[offset..].starts_with(SEPARATOR) {
                    offset += SEPARATOR.len();
                } else {
                    mend(offset, SEPARATE);
                }
            }
            Some(previous) => {
                // Operators that stay together lose little, and would take many mends.
                let are_operators =
                    previous.kind == Kind::Punctuation && token.kind == previous.kind;
                let may_break = may_break_between(previous, token);
                if rough.breaks[offset] != may_break && !(may_break && are_operators) {
                    mend(offset, FLIP);
                }
            }
        }
        let ascii = token.text.bytes().filter(u8::is_ascii).count();
        let end = offset + ascii + columns_of(&token.text).iter().sum::<usize>();
        (offset + 1..end)
            .filter(|&inside| rough.breaks[inside])
            .for_each(|inside| mend(inside, FLIP));
        offset = end;
    }
    mends
}

/// Whether this is a `/` that needs a separator after it, whose own slash would make `//`.
fn ends_run(token: &Token, next: Option<&Token>) -> bool {
    token.text == "/" && next.is_some_and(|next| would_merge(token, next))
}
