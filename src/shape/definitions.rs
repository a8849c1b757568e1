//! Reads a file's `macro_rules!` definitions, to see which other macros each one calls.

use super::recent::Recent;
use crate::rust::lex::Token;
use std::collections::{HashMap, HashSet};

/// What the rules of a macro do, including those of any macro that they define.
#[derive(Default)]
pub struct Definition {
    /// The macros that they call. `stringify!` of one name is left out: a name has one spelling.
    pub calls: HashSet<String>,
    /// Whether they hold a `macro_rules!` of their own.
    pub defines_macros: bool,
}

/// One `macro_rules!`, as it is written.
struct MacroRules {
    name: String,
    /// The tokens between its brackets.
    body: Vec<Token>,
}

/// The macros that `tokens` define, by name. Definitions that share a name count as one.
pub fn definitions(tokens: impl Iterator<Item = Token>) -> HashMap<String, Definition> {
    let mut definitions = HashMap::<String, Definition>::new();
    let mut unread = outermost_definitions(tokens);
    while let Some(MacroRules { name, body }) = unread.pop() {
        let definition = definitions.entry(name).or_default();
        definition.calls.extend(rules_in(&body).flat_map(calls_in));
        let nested = outermost_definitions(body.into_iter());
        definition.defines_macros |= !nested.is_empty();
        unread.extend(nested);
    }
    definitions
}

/// Each `macro_rules!` among `tokens` that stands within no other.
fn outermost_definitions(mut tokens: impl Iterator<Item = Token>) -> Vec<MacroRules> {
    let mut found = Vec::new();
    let mut recent = Recent::default();
    while let Some(token) = tokens.next() {
        if let Some(name) = recent.defined_macro().filter(|_| opens_group(&token)) {
            let body = tokens.by_ref().take_while(|inner| inner.depth >= token.depth).collect();
            found.push(MacroRules { name: name.into(), body });
        }
        recent.push(&token);
    }
    found
}

fn opens_group(token: &Token) -> bool {
    matches!(token.text.as_str(), "(" | "[" | "{")
}

/// Each `(pattern) => { expansion }` in a definition's `body`.
fn rules_in(body: &[Token]) -> impl Iterator<Item = &[Token]> {
    let depth = body.last().map(|token| token.depth);
    body.split(move |token| Some(token.depth) == depth && token.text == ";")
}

/// The macros that one `rule` calls, but for `stringify!($name)` where it has `$name:ident`.
fn calls_in(rule: &[Token]) -> Vec<String> {
    let spellings = Vec::from_iter(rule.iter().map(|token| token.text.as_str()));
    let is_name = |variable| spellings.windows(4).any(|four| four == ["$", variable, ":", "ident"]);
    let mut calls = Vec::new();
    let mut recent = Recent::default();
    for (index, token) in rule.iter().enumerate() {
        match (recent.called_macro(), &spellings[index..]) {
            (Some("stringify"), &["(", "$", variable, ")", ..]) if is_name(variable) => {}
            (Some(called), _) if opens_group(token) => calls.push(called.to_owned()),
            _ => {}
        }
        recent.push(token);
    }
    calls
}
