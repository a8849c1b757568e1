//! Respells literals so that they leave no holes, and decides which may be broken.
//!
//! `macro_rules!` compares literals by spelling, not by value, and one macro can write the
//! patterns of another. So within macros, equal spellings stay equal and others stay different.

use super::macros::{contexts, Context};
use super::ShapeError;
use crate::rust::lex::{Kind, Token};
use crate::rust::quoted::Quoted;
use std::collections::{BTreeMap, HashMap, HashSet};

/// A shorter string is a token like any other, and is never broken across lines.
pub const SHORTEST_LONG_STRING: usize = 16;

/// A string that needs no respelling is left whole up to this length: it may be a key
/// that a macro in another file matches on.
const LONGEST_KEY: usize = 40;

/// The most spellings that are tried for one value.
const MOST_SPELLINGS: usize = 64;

/// A token that holds no whitespace.
pub struct SolidToken {
    pub token: Token,
    pub breakable: Option<Breakable>,
}

/// A string that may be broken across lines.
pub struct Breakable {
    pub value: Quoted,
    /// The length of its shortest spelling with escapes, which is what gets broken.
    pub length: usize,
}

impl SolidToken {
    /// A `token` that is not to be broken.
    pub fn whole(token: Token) -> Self {
        SolidToken { token, breakable: None }
    }
}

/// Each of `tokens`, with the same meaning and without holes.
pub fn respell(tokens: &[Token]) -> Result<impl Iterator<Item = SolidToken> + '_, ShapeError> {
    let contexts = contexts(tokens);
    let mut compared = BTreeMap::new();
    for (value, indices) in literals_in_macros(tokens, &contexts) {
        if indices.len() > 1 || contexts[indices[0]] == Context::Pattern {
            let original = |&index: &usize| tokens[index].text.as_str();
            let spellings = spell_apart(&value, &Vec::from_iter(indices.iter().map(original)))?;
            compared.extend(indices.iter().map(|at| (*at, spellings[original(at)].clone())));
        }
    }
    Ok(tokens.iter().enumerate().map(move |(index, token)| match compared.remove(&index) {
        Some(spelling) => SolidToken::whole(token.respelled(spelling)),
        None => respell_alone(token),
    }))
}

fn is_solid(spelling: &str) -> bool {
    spelling.bytes().all(|byte| byte.is_ascii_graphic())
}

fn respell_alone(token: &Token) -> SolidToken {
    let quoted = if token.kind == Kind::Literal { Quoted::parse(&token.text) } else { None };
    let Some(value) = quoted else { return SolidToken::whole(token.clone()) };
    let spelling = value.spelling();
    let length = spelling.len();
    let (text, shortest_broken) = if is_solid(&token.text) {
        (token.text.clone(), LONGEST_KEY + 1)
    } else {
        (spelling, SHORTEST_LONG_STRING)
    };
    let may_be_broken = value.is_string() && text.len() >= shortest_broken && text.is_ascii();
    let breakable = may_be_broken.then_some(Breakable { value, length });
    SolidToken { token: token.respelled(text), breakable }
}

/// The value of each quoted literal within a macro, and the indices of the tokens that have it.
fn literals_in_macros(tokens: &[Token], contexts: &[Context]) -> BTreeMap<Quoted, Vec<usize>> {
    let mut indices: BTreeMap<Quoted, Vec<usize>> = BTreeMap::new();
    for (index, token) in tokens.iter().enumerate() {
        if token.kind == Kind::Literal && contexts[index] != Context::Code {
            if let Some(value) = Quoted::parse(&token.text) {
                indices.entry(value).or_default().push(index);
            }
        }
    }
    indices
}

/// Gives each of the `originals`, which all spell `value`, a solid spelling of its own.
fn spell_apart<'a>(
    value: &Quoted,
    originals: &[&'a str],
) -> Result<HashMap<&'a str, String>, ShapeError> {
    let solid_originals = originals.iter().filter(|original| is_solid(original));
    let mut taken: HashSet<String> = solid_originals.map(|&original| original.into()).collect();
    let mut candidates = value.spellings().take(MOST_SPELLINGS);
    let mut spellings = HashMap::new();
    for &original in originals {
        if spellings.contains_key(original) {
            continue;
        }
        let spelling = if is_solid(original) {
            Some(original.into())
        } else {
            candidates.find(|candidate| taken.insert(candidate.clone()))
        };
        let Some(spelling) = spelling else {
            let other = originals.iter().find(|&&other| other != original).unwrap_or(&original);
            return Err(ShapeError::SpelledAlike {
                one: original.into(),
                other: other.to_string(),
            });
        };
        spellings.insert(original, spelling);
    }
    Ok(spellings)
}
