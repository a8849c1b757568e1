//! Respells literals so that they leave no holes, and decides which may be broken.
//!
//! `macro_rules!` compares literals by spelling, not by value, and one macro can write the
//! patterns of another. So within macros, equal spellings stay equal and others stay different.
//! Where another file or `stringify!` may see a spelling, it is kept, spaces and all.

use super::error::ShapeError;
use super::macros::{Context, Placed};
use super::survey::Crate;
use crate::rust::lex::{Token, TokenClass};
use crate::rust::quoted::Quoted;
use std::collections::{BTreeMap, HashMap, HashSet};

/// A string that is shorter than this is never broken across lines.
pub const SHORTEST_LONG_STRING: usize = 16;

/// A string that needs no respelling is left as it is, on one line, up to this length.
const LONGEST_LEFT_ALONE: usize = 40;

/// The most spellings that are tried for one value.
const MOST_SPELLINGS: usize = 64;

/// A token that is ready to be poured.
pub struct SolidToken {
    pub token: Token,
    pub breakable: Option<Box<Breakable>>,
    /// Whether the gap before the next token, or the lack of one, must stay as in the source.
    pub keeps_spacing: bool,
}

/// A string that may be broken across lines.
pub struct Breakable {
    pub value: Quoted,
    /// The length of its shortest spelling with escapes, which is what gets broken.
    pub length: usize,
}

impl SolidToken {
    /// A `token` that is not to be broken, and may be spaced in any way.
    pub fn whole(token: Token) -> Self {
        SolidToken { token, breakable: None, keeps_spacing: false }
    }
}

/// The new spelling of each literal that a macro may compare, by its old one.
pub struct Spellings(HashMap<String, String>);

/// One place at which a macro sees a literal.
struct Sighting {
    spelling: String,
    in_pattern: bool,
    must_stay: bool,
}

impl Spellings {
    /// Chooses the spellings for a program's `tokens`. If it `shares_macros` with other files, the
    /// literals in its patterns stay as they are.
    pub fn choose(
        tokens: impl Iterator<Item = Placed>,
        shares_macros: bool,
        within: Crate,
    ) -> Result<Self, ShapeError> {
        let mut by_value: BTreeMap<Quoted, Vec<Sighting>> = BTreeMap::new();
        for Placed { token, context, .. } in tokens {
            if token.kind != TokenClass::Literal || context == Context::Code {
                continue;
            }
            let Some(value) = Quoted::parse(&token.text) else { continue };
            let in_pattern = context == Context::Pattern;
            // Before edition 2021, `cr"a"` is a name and a string. As `c"a"` it has another name.
            let is_raw_c_string = token.text.starts_with("cr");
            let must_stay =
                context == Context::Verbatim || is_raw_c_string || in_pattern && shares_macros;
            if must_stay {
                expect_pourable(&token, within)?;
            }
            let sighting = Sighting { spelling: token.text, in_pattern, must_stay };
            by_value.entry(value).or_default().push(sighting);
        }
        let mut spellings = HashMap::new();
        for (value, sightings) in by_value {
            if sightings.len() > 1 || sightings[0].in_pattern || sightings[0].must_stay {
                spell_apart(&value, &sightings, &mut spellings)?;
            }
        }
        Ok(Spellings(spellings))
    }

    /// The token with the same meaning and, if it can be, without holes.
    pub fn respell(&self, Placed { token, context, .. }: Placed) -> SolidToken {
        let keeps_spacing = context == Context::Verbatim;
        if token.kind != TokenClass::Literal {
            return SolidToken { token, breakable: None, keeps_spacing };
        }
        let solid = match self.0.get(&token.text) {
            Some(spelling) if context != Context::Code => {
                SolidToken::whole(Token { text: spelling.clone(), ..token })
            }
            _ => respell_alone(token),
        };
        SolidToken { keeps_spacing, ..solid }
    }
}

/// Refuses a `literal` that cannot be poured as it is. A quine's engine cannot even pour a space.
fn expect_pourable(literal: &Token, within: Crate) -> Result<(), ShapeError> {
    let is_obstacle = |letter: &char| match within {
        Crate::StdOnly => !letter.is_ascii_graphic(),
        Crate::Unknown | Crate::Template => letter.is_control(),
    };
    match literal.text.chars().find(is_obstacle) {
        Some(letter) => Err(ShapeError::MustStay { line: literal.position.line, letter }),
        None => Ok(()),
    }
}

fn is_solid(spelling: &str) -> bool {
    spelling.bytes().all(|byte| byte.is_ascii_graphic())
}

fn respell_alone(mut token: Token) -> SolidToken {
    let Some(value) = Quoted::parse(&token.text) else { return SolidToken::whole(token) };
    let spelling = value.spelling();
    let length = spelling.len();
    if !is_solid(&token.text) {
        token.text = spelling;
    } else if token.text.len() <= LONGEST_LEFT_ALONE {
        return SolidToken::whole(token);
    }
    let may_be_broken =
        value.is_string() && token.text.len() >= SHORTEST_LONG_STRING && token.text.is_ascii();
    let breakable = may_be_broken.then(|| Box::new(Breakable { value, length }));
    SolidToken { breakable, ..SolidToken::whole(token) }
}

/// Adds a new spelling to `spellings` for each way in which `sightings` spell `value`.
fn spell_apart(
    value: &Quoted,
    sightings: &[Sighting],
    spellings: &mut HashMap<String, String>,
) -> Result<(), ShapeError> {
    let mut taken = HashSet::new();
    for Sighting { spelling, must_stay, .. } in sightings {
        if *must_stay || is_solid(spelling) {
            taken.insert(spelling.clone());
            spellings.insert(spelling.clone(), spelling.clone());
        }
    }
    let mut candidates = value.spellings().take(MOST_SPELLINGS);
    for Sighting { spelling: old, .. } in sightings {
        if spellings.contains_key(old) {
            continue;
        }
        let Some(new) = candidates.find(|candidate| taken.insert(candidate.clone())) else {
            let other = sightings.iter().map(|it| &it.spelling).find(|&other| other != old);
            let other = other.unwrap_or(old).clone();
            return Err(ShapeError::SpelledAlike { one: old.clone(), other });
        };
        spellings.insert(old.clone(), new);
    }
    Ok(())
}
