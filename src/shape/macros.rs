//! Says of each token how much of its spelling a macro gets to see.

use super::recent::Recent;
use super::survey::Survey;
use crate::rust::lex::Token;

/// Where a token stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Context {
    /// In ordinary code, where only its meaning matters.
    Code,
    /// In what a macro is given or expands to. A pattern in this file may be compared with it.
    Arguments,
    /// In a pattern of a `macro_rules!` definition.
    Pattern,
    /// In what `stringify!` or a macro from another file may be given. It must stay as written.
    Verbatim,
}

/// A token, and where it stands.
pub struct Placed {
    pub token: Token,
    pub context: Context,
}

/// What lies between a pair of brackets.
#[derive(Clone, Copy)]
struct Group {
    context: Context,
    /// Whether it is the body of a definition, whose own groups are patterns and expansions.
    holds_rules: bool,
}

/// Each of `tokens` with its context. Their brackets must be balanced.
pub fn place<'a>(
    tokens: impl Iterator<Item = Token> + 'a,
    survey: &'a Survey,
) -> impl Iterator<Item = Placed> + 'a {
    let mut recent = Recent::default();
    let mut outer = Vec::new();
    let mut group = Group { context: Context::Code, holds_rules: false };
    tokens.map(move |token| {
        match token.text.as_str() {
            "(" | "[" | "{" => {
                outer.push(group);
                group = open_group(group, &recent, survey);
            }
            ")" | "]" | "}" => group = outer.pop().unwrap_or(group),
            _ => {}
        }
        recent.push(&token);
        Placed { token, context: group.context }
    })
}

/// The group that opens within `outer`, after the `recent` tokens.
fn open_group(outer: Group, recent: &Recent, survey: &Survey) -> Group {
    let holds_rules = recent.defined_macro().is_some();
    let is_pattern =
        outer.context == Context::Pattern || outer.holds_rules && recent.back(1) != "=>";
    let context = match recent.called_macro() {
        _ if is_pattern => Context::Pattern,
        _ if outer.context == Context::Verbatim => Context::Verbatim,
        _ if holds_rules => Context::Arguments,
        Some(name) if survey.sees_spelling(name) => Context::Verbatim,
        Some(name) if !survey.is_plain(name) || recent.back(3) == "::" => Context::Arguments,
        _ => outer.context,
    };
    Group { context, holds_rules }
}
