//! Respells literals so that they leave no holes, and decides which may be broken.
//!
//! `macro_rules!` compares literals by spelling, not by value. So a literal that a macro
//! matches on must come out the same way everywhere, and unlike any other.

use crate::error::{refusal, Error};
use crate::rust::lex::{Kind, Token};
use crate::rust::quoted::Quoted;
use std::collections::{HashMap, HashSet};

/// A respelled string shorter than this is never broken across lines.
const SHORTEST_BROKEN: usize = 16;

/// A string that needs no respelling is left whole up to this length: it may be a key
/// that a macro in another file matches on.
const LONGEST_KEY: usize = 40;

/// A token without holes, and its value if it is a string that may be broken.
pub type Respelled = (Token, Option<Quoted>);

pub fn respell(tokens: &[Token]) -> Result<Vec<Respelled>, Error> {
    let mut respelled: Vec<Respelled> = tokens.iter().map(respell_one).collect();
    let matched: HashSet<String> =
        in_matchers(tokens).map(|index| respelled[index].0.text.clone()).collect();
    let mut originals = HashMap::new();
    for ((token, string), original) in respelled.iter_mut().zip(tokens) {
        if matched.contains(&token.text) {
            *string = None;
            let other = originals.entry(token.text.clone()).or_insert(&original.text);
            if **other != original.text {
                return Err(refusal(format!(
                    "a macro tells {other} from {}, but shaping must spell them alike; \
                     use one spelling",
                    original.text
                )));
            }
        }
    }
    Ok(respelled)
}

fn respell_one(token: &Token) -> Respelled {
    let quoted = (token.kind == Kind::Literal).then(|| Quoted::parse(&token.text)).flatten();
    let Some(quoted) = quoted else { return (token.clone(), None) };
    let (text, shortest_broken) = if token.text.bytes().all(|byte| byte.is_ascii_graphic()) {
        (token.text.clone(), LONGEST_KEY + 1)
    } else {
        (quoted.spelling(), SHORTEST_BROKEN)
    };
    let may_be_broken = quoted.is_string() && text.len() >= shortest_broken && text.is_ascii();
    (Token::new(Kind::Literal, text), may_be_broken.then_some(quoted))
}

/// Where literals stand in the patterns of `macro_rules!` definitions.
fn in_matchers(tokens: &[Token]) -> impl Iterator<Item = usize> + '_ {
    let text = |index: usize| tokens.get(index).map_or("", |token| token.text.as_str());
    // For each open bracket: does it hold a macro's rules, and does it lie within a pattern?
    let mut open = vec![(false, false)];
    (0..tokens.len()).filter(move |&index| {
        let (holds_rules, is_pattern) = open[open.len() - 1];
        let before = |distance: usize| text(index.wrapping_sub(distance));
        match text(index) {
            "(" | "[" | "{" => {
                // The name may be a macro's own variable: `macro_rules! $name {`.
                let opens_rules =
                    before(3) == "macro_rules" || before(4) == "macro_rules" && before(2) == "$";
                open.push((opens_rules, is_pattern || holds_rules && before(1) != "=>"));
            }
            ")" | "]" | "}" => drop(open.pop()),
            _ => {}
        }
        is_pattern && tokens[index].kind == Kind::Literal
    })
}
