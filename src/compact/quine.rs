//! Wraps a page's code in the macros that give it its own source.
//!
//! ```text
//! HEAD {(
//!     ($p:tt, $q:tt, $u:tt) => { the code, with stringify!(HEAD {$p}) for its source };
//!     ($p:tt) => { i!{$p, starts_with, String} };
//!     the rule that binds variables
//! )}
//! ```

use super::names::{Names, Role};
use super::refusal::Reason;
use super::statements::{bind_rule, BIND, BIND_RULE};
use super::tokens::{join, tokens_of};
use crate::rust::lex::{Token, TokenClass};
use crate::rust::merge::would_merge;
use crate::templates::page::tokens::SEPARATOR;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// Makes its argument the rules of the macro [`BIND`], and calls that with the same argument.
const HEAD: &str = "macro_rules! f { ($l:tt) => { macro_rules! i $l; i!{$l} } } f!";

/// The letters for abbreviations. The first five follow `f`, `l`, `i` and `p` on the page.
const LETTERS: &str = "quineabcdfghjkmorstvwxyz";

/// The expressions that are frequent enough to abbreviate.
const EMPTIES: [&str; 2] = ["vec![]", "String::new()"];

pub fn make_quine(tokens: &[Token], names: &Names) -> Result<Vec<Token>, Reason> {
    let rule = bind_rule(tokens);
    let mut code = Vec::new();
    for token in tokens {
        match names.role(&token.text) {
            Some(Role::Source) => code.extend(tokens_of(&format!("stringify!({HEAD}{{$p}})"))?),
            _ => code.push(token.clone()),
        }
    }
    let Abbreviated { parameters, arguments, code } = abbreviate(code, names);
    tokens_of(&format!(
        "{HEAD}{{(
            ($p:tt{parameters}) => {{ {code} }};
            ($p:tt) => {{ {BIND}!{{$p{arguments}}} }};
            {rule}
        )}}"
    ))
}

/// An engine is given its source, and needs the macro only for the room that it saves.
pub fn make_engine(tokens: Vec<Token>, names: &Names) -> Result<Vec<Token>, Reason> {
    let Abbreviated { parameters, arguments, code } = abbreviate(tokens, names);
    tokens_of(&format!(
        "macro_rules! {BIND} {{ ({parameters}) => {{ {code} }}; {BIND_RULE} }} {BIND}!{{{arguments}}}"
    ))
}

/// Code in which frequent words are a macro's parameters. Each list starts with a comma.
struct Abbreviated {
    parameters: String,
    arguments: String,
    code: String,
}

fn abbreviate(code: Vec<Token>, names: &Names) -> Abbreviated {
    let mut code = glue_empties(code);
    let (mut parameters, mut arguments) = (String::new(), String::new());
    for (word, letter) in worth_abbreviating(&code, names).iter().zip(LETTERS.chars()) {
        parameters += &format!(",${letter}:{}", fragment_of(word));
        arguments += &format!(",{word}");
        for token in code.iter_mut().filter(|token| token.text == *word) {
            token.text = format!("${letter}");
        }
    }
    Abbreviated { parameters, arguments, code: join(&code) }
}

/// Makes one word of each of the [`EMPTIES`], so that it can be abbreviated whole.
fn glue_empties(code: Vec<Token>) -> Vec<Token> {
    let mut glued: Vec<Token> = Vec::new();
    for token in code {
        glued.push(token);
        for start in (glued.len().saturating_sub(5)..glued.len()).rev() {
            let (before, last) = (glued[..start].last(), join(&glued[start..]));
            if EMPTIES.contains(&&*last) && before.is_none_or(|before| before.text != "::") {
                glued.splice(start.., [Token::new(TokenClass::Word, &last)]);
            }
        }
    }
    glued
}

/// How a macro takes `word` as a parameter.
fn fragment_of(word: &str) -> &'static str {
    if EMPTIES.contains(&word) {
        "expr"
    } else {
        "tt"
    }
}

/// `a.starts_with(b) && c.starts_with(d)` becomes `a.$q(b) && c.$q(d)`, if that saves room.
/// The word that saves most comes first.
fn worth_abbreviating(code: &[Token], names: &Names) -> Vec<String> {
    let mut savings: BTreeMap<&str, usize> = BTreeMap::new();
    for pair in code.windows(2) {
        let word = pair[1].text.as_str();
        // What looks like one operator may be two that were glued, as in `Vec<Vec<u8>>=`.
        if pair[1].kind != TokenClass::Punctuation
            && word.len() > "$q".len()
            && names.role(&word).is_none()
        {
            // A `$` separates two words as well as a separator does.
            let separator = if would_merge(&pair[0], &pair[1]) { SEPARATOR.len() } else { 0 };
            *savings.entry(word).or_default() += word.len() - "$q".len() + separator;
        }
    }
    let cost = |word: &str| format!(",$q:{},{word}", fragment_of(word)).len();
    savings.retain(|word, saved| *saved > cost(word));
    let mut words = Vec::from_iter(savings.keys().copied());
    words.sort_by_key(|word| Reverse(savings[word] - cost(word)));
    words.into_iter().map(String::from).collect()
}
