//! Reads a file's `macro_rules!` definitions, to see which other macros each one calls.

use super::recent::Recent;
use crate::rust::lex::Token;
use std::collections::{HashMap, HashSet};

/// What a variable may stand for, other than a name.
const OTHER_FRAGMENTS: &str =
    "block expr expr_2021 item lifetime literal meta pat pat_param path stmt tt ty vis";

/// What the rules of a macro do, including those of any macro that they define.
#[derive(Default)]
pub struct Definition {
    /// The macros that they call. `stringify!` of one name is left out: a name has one spelling.
    pub calls: HashSet<String>,
    /// Whether they hold a `macro_rules!` of their own.
    pub defines_macros: bool,
}

/// One `macro_rules!`, as it is written.
struct Rules {
    name: String,
    /// The tokens between its brackets.
    body: Vec<Token>,
}

/// The macros that `tokens` define, by name. Definitions that share a name count as one.
pub fn definitions(tokens: impl Iterator<Item = Token>) -> HashMap<String, Definition> {
    let mut definitions = HashMap::<String, Definition>::new();
    let mut unread = outermost_rules(tokens);
    while let Some(Rules { name, body }) = unread.pop() {
        let definition = definitions.entry(name).or_default();
        definition.calls.extend(calls_in(&body));
        let nested = outermost_rules(body.into_iter());
        definition.defines_macros |= !nested.is_empty();
        unread.extend(nested);
    }
    definitions
}

/// Each `macro_rules!` among `tokens` that stands within no other.
fn outermost_rules(mut tokens: impl Iterator<Item = Token>) -> Vec<Rules> {
    let mut found = Vec::new();
    let mut recent = Recent::default();
    while let Some(token) = tokens.next() {
        if let Some(name) = recent.defined_macro().filter(|_| opens_group(&token)) {
            found.push(Rules { name: name.into(), body: rest_of_group(&mut tokens) });
        }
        recent.push(&token);
    }
    found
}

/// The tokens up to the bracket that closes the group which has just been opened.
fn rest_of_group(tokens: &mut impl Iterator<Item = Token>) -> Vec<Token> {
    let mut group = Vec::new();
    let mut depth = 0;
    for token in tokens {
        match token.text.as_str() {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" if depth == 0 => break,
            ")" | "]" | "}" => depth -= 1,
            _ => {}
        }
        group.push(token);
    }
    group
}

fn opens_group(token: &Token) -> bool {
    matches!(token.text.as_str(), "(" | "[" | "{")
}

/// The macros that a definition's `body` calls, but for `stringify!($name)`.
fn calls_in(body: &[Token]) -> Vec<String> {
    let spellings = Vec::from_iter(body.iter().map(|token| token.text.as_str()));
    let names = name_variables(&spellings);
    let mut calls = Vec::new();
    let mut recent = Recent::default();
    for (index, token) in body.iter().enumerate() {
        match (recent.called_macro(), &spellings[index..]) {
            (Some("stringify"), ["(", "$", variable, ")", ..]) if names.contains(variable) => {}
            (Some(called), _) if opens_group(token) => calls.push(called.to_owned()),
            _ => {}
        }
        recent.push(token);
    }
    calls
}

/// The variables that are declared as `$name:ident`, and in no rule as anything else.
fn name_variables<'a>(body: &[&'a str]) -> HashSet<&'a str> {
    let (mut names, mut others) = (HashSet::new(), HashSet::new());
    for window in body.windows(4) {
        match *window {
            ["$", variable, ":", "ident"] => _ = names.insert(variable),
            ["$", variable, ":", kind] if OTHER_FRAGMENTS.split(' ').any(|other| other == kind) => {
                others.insert(variable);
            }
            _ => {}
        }
    }
    &names - &others
}
