//! Finds the tokens that a macro gets to see as they are written.

use crate::rust::lex::{Kind, Token};
use std::collections::HashSet;

/// Macros of std that take their arguments as ordinary expressions and patterns.
const PLAIN_MACROS: [&str; 21] = [
    "assert",
    "assert_eq",
    "assert_ne",
    "concat",
    "debug_assert",
    "debug_assert_eq",
    "debug_assert_ne",
    "eprint",
    "eprintln",
    "format",
    "format_args",
    "matches",
    "panic",
    "print",
    "println",
    "todo",
    "unimplemented",
    "unreachable",
    "vec",
    "write",
    "writeln",
];

/// Where a token stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// In ordinary code, where only its meaning matters.
    Code,
    /// In what a macro is given or expands to. It may be passed on to any other macro.
    Arguments,
    /// In a pattern of a `macro_rules!` definition.
    Pattern,
}

/// What lies between a pair of brackets.
#[derive(Clone, Copy)]
struct Group {
    place: Place,
    /// Whether it is the body of a `macro_rules!` definition.
    holds_rules: bool,
}

/// The place of each of `tokens`, whose brackets are balanced.
pub fn places(tokens: &[Token]) -> Vec<Place> {
    let plain_macros = plain_macros(tokens);
    let mut places = Vec::with_capacity(tokens.len());
    let mut outer = Vec::new();
    let mut group = Group { place: Place::Code, holds_rules: false };
    for (index, token) in tokens.iter().enumerate() {
        match token.text.as_str() {
            "(" | "[" | "{" => {
                outer.push(group);
                group = open_group(group, &tokens[..index], &plain_macros);
            }
            ")" | "]" | "}" => group = outer.pop().unwrap_or(group),
            _ => {}
        }
        places.push(group.place);
    }
    places
}

/// The group that opens within `outer`, after the tokens `before`.
fn open_group(outer: Group, before: &[Token], plain_macros: &HashSet<&str>) -> Group {
    let back = |distance: usize| before.iter().nth_back(distance - 1);
    let text = |distance: usize| back(distance).map_or("", |token| token.text.as_str());
    // The name may be a macro's own variable: `macro_rules! $name {`.
    let holds_rules = text(3) == "macro_rules" || text(4) == "macro_rules" && text(2) == "$";
    let is_call = text(1) == "!" && back(2).is_some_and(|name| name.kind == Kind::Word);
    let is_plain = plain_macros.contains(text(2)) && text(3) != "::";

    let place = if outer.place == Place::Pattern || outer.holds_rules && text(1) != "=>" {
        Place::Pattern
    } else if holds_rules || is_call && !is_plain {
        Place::Arguments
    } else {
        outer.place
    };
    Group { place, holds_rules }
}

/// Those of [`PLAIN_MACROS`] that `tokens` only call, and so cannot have defined or imported.
fn plain_macros(tokens: &[Token]) -> HashSet<&'static str> {
    let mut names = HashSet::from(PLAIN_MACROS);
    for pair in tokens.windows(2) {
        let name = pair[0].text.trim_start_matches("r#");
        if pair[0].kind == Kind::Word && pair[1].text != "!" && PLAIN_MACROS.contains(&name) {
            names.remove(name);
        }
    }
    names
}
