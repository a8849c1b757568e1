//! Notes where the pages' splitter and a real lexer disagree. A quine carries these notes,
//! and [acts on them](crate::templates::art::fixes).

use crate::templates::art::fixes::{ACTIONS, END_RUN, FLIP, SEPARATE};
use crate::templates::page::tokens::{Code, SEPARATOR};

/// The fixes that turn `rough`, which the splitter made of some code, into its true `parts`.
pub fn fixes_for(rough: &Code, parts: &[Code]) -> Vec<usize> {
    let (mut fixes, mut fixed) = (Vec::new(), 0);
    let mut fix = |offset: usize, action: usize| {
        fixes.push((offset - fixed) * ACTIONS + action);
        fixed = offset;
    };
    // `offset` in `rough` and `place` in a part always stand for the same byte.
    let mut offset = 0;
    for (index, part) in parts.iter().enumerate() {
        if index > 0 {
            fix(offset, END_RUN);
            offset += 1;
        }
        let mut place = 0;
        while place < part.text.len() {
            if part.text[place..].starts_with(SEPARATOR) && part.breaks[place] {
                if rough.text[offset..].starts_with(SEPARATOR) {
                    offset += SEPARATOR.len();
                } else {
                    fix(offset, SEPARATE);
                }
                place += SEPARATOR.len();
            } else if place > 0 && part.breaks[place] != rough.breaks[offset] {
                // A missing break between two operators costs less room than its fix would.
                let are_operators = part.text[place - 1..=place].iter().all(is_in_operator);
                if !(part.breaks[place] && are_operators) {
                    fix(offset, FLIP);
                }
            }
            (offset, place) = (offset + 1, place + 1);
        }
    }
    fixes
}

fn is_in_operator(byte: &u8) -> bool {
    b"!$%&*+-./:<=>?@^|~".contains(byte)
}
