//! Finds the tokens that a macro gets to see as they are written.

use crate::rust::lex::{text_back, Kind, Token};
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
pub enum Context {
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
    context: Context,
    /// Whether it is the body of a `macro_rules!` definition.
    holds_rules: bool,
}

/// The context of each of `tokens`, whose brackets are balanced.
pub fn contexts(tokens: &[Token]) -> Vec<Context> {
    let plain_macros = plain_macros(tokens);
    let mut contexts = Vec::with_capacity(tokens.len());
    let mut outer = Vec::new();
    let mut group = Group { context: Context::Code, holds_rules: false };
    for (index, token) in tokens.iter().enumerate() {
        match token.text.as_str() {
            "(" | "[" | "{" => {
                outer.push(group);
                group = open_group(group, &tokens[..index], &plain_macros);
            }
            ")" | "]" | "}" => group = outer.pop().unwrap_or(group),
            _ => {}
        }
        contexts.push(group.context);
    }
    contexts
}

/// The group that opens within `outer`, after the tokens `before`.
fn open_group(outer: Group, before: &[Token], plain_macros: &HashSet<&str>) -> Group {
    let text = |distance: usize| text_back(before, distance);
    // The name may be a macro's own variable: `macro_rules! $name {`.
    let holds_rules = text(3) == "macro_rules" || text(4) == "macro_rules" && text(2) == "$";
    let is_call =
        text(1) == "!" && before.iter().nth_back(1).is_some_and(|name| name.kind == Kind::Word);
    let is_plain = plain_macros.contains(text(2)) && text(3) != "::";

    let context = if outer.context == Context::Pattern || outer.holds_rules && text(1) != "=>" {
        Context::Pattern
    } else if holds_rules || is_call && !is_plain {
        Context::Arguments
    } else {
        outer.context
    };
    Group { context, holds_rules }
}

/// Those of [`PLAIN_MACROS`] that `tokens` cannot have defined or imported: they only call
/// them, or have a function or a field of the same name.
pub fn plain_macros(tokens: &[Token]) -> HashSet<&'static str> {
    let mut names = HashSet::from(PLAIN_MACROS);
    for (index, pair) in tokens.windows(2).enumerate() {
        let name = pair[0].text.trim_start_matches("r#");
        if pair[0].kind == Kind::Word
            && pair[1].text != "!"
            && PLAIN_MACROS.contains(&name)
            && !matches!(text_back(&tokens[..index], 1), "." | "fn")
        {
            names.remove(name);
        }
    }
    names
}
