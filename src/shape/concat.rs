//! Cuts long strings into the pieces of a `concat!`.
//!
//! A string can be broken only at the end of a line, so in a picture full of gaps it needs one run
//! that holds it all. A quine cannot break strings at all: its tokens must not depend on its layout.
//! Breaking is still needed, since `concat!` cannot stand in a macro's arguments or a byte string.

use super::macros::{Context, Placed};
use super::recent::Recent;
use crate::rust::format::{holes, is_name};
use crate::rust::lex::{lex, Token, TokenClass};
use crate::rust::quoted::Quoted;
use std::collections::BTreeSet;
use std::iter::{from_fn, once};

/// A string is cut if its spelling is longer than this.
const LONGEST_WHOLE: usize = 24;

/// A piece ends once it has this many characters.
const PIECE: usize = 12;

/// How to call `concat!` where its bare name may be hidden, or out of scope.
pub const CONCAT_BY_PATH: &str = "::std::concat";

/// How one program's strings may be cut.
#[derive(Clone, Copy)]
pub struct Cutting {
    /// The name or path by which the program can call `concat!`.
    pub concat: &'static str,
    /// Whether docs may be cut too. A derive reads only those that are literals.
    pub cuts_docs: bool,
}

/// Goes through a program token by token.
#[derive(Default)]
struct Cutter {
    recent: Recent,
    group: Group,
    outer_groups: Vec<Group>,
}

/// What lies between a pair of brackets, as far as it has been read.
#[derive(Default)]
struct Group {
    in_attribute: bool,
    /// The macro whose arguments these are.
    called: Option<String>,
    commas: usize,
    /// The variables that a format string here names, as in `{a}`. Once the string is a `concat!`,
    /// each needs an argument of its own.
    captured: BTreeSet<String>,
}

/// `tokens` with every long string cut, wherever rustc sees no difference.
pub fn cut_long_strings(
    tokens: impl Iterator<Item = Placed>,
    cutting: Cutting,
) -> impl Iterator<Item = Placed> {
    let mut cutter = Cutter::default();
    tokens.flat_map(move |placed| {
        let code = cutter.code_for(&placed, cutting);
        cutter.recent.push(&placed.token);
        tokens_in_place_of(placed, code)
    })
}

impl Cutter {
    /// The code that replaces a token, in pieces, unless the token stays.
    fn code_for(
        &mut self,
        Placed { token, context, .. }: &Placed,
        Cutting { concat, cuts_docs }: Cutting,
    ) -> Option<Box<dyn Iterator<Item = String>>> {
        let (earlier, previous) = (self.recent.back(2), self.recent.back(1));
        match token.text.as_str() {
            "(" | "[" | "{" => {
                let inner = Group {
                    in_attribute: self.group.in_attribute || previous == "#" || earlier == "#",
                    called: (previous == "!").then(|| earlier.to_owned()),
                    ..Group::default()
                };
                self.outer_groups.push(std::mem::replace(&mut self.group, inner));
            }
            closer @ (")" | "]" | "}") => {
                let closed = std::mem::replace(&mut self.group, self.outer_groups.pop()?);
                if !closed.captured.is_empty() {
                    let comma = if previous == "," { "" } else { "," };
                    let named: Vec<String> = closed.captured.iter().map(argument_for).collect();
                    return Some(Box::new(
                        once(format!("{comma}{}", named.join(","))).chain([closer.to_owned()]),
                    ));
                }
            }
            "," => self.group.commas += 1,
            "=" if earlier == "," => {
                self.group.captured.remove(previous.trim_start_matches("r#"));
            }
            literal if token.kind == TokenClass::Literal && *context == Context::Code => {
                let is_doc_to_cut = earlier == "doc" && cuts_docs;
                if previous == "extern" || self.group.in_attribute && !is_doc_to_cut {
                    return None;
                }
                let text = long_text(literal).filter(|text| self.group.lets_cut(text))?;
                let call = [format!("{concat}!"), "(".into()].into_iter();
                return Some(Box::new(call.chain(pieces_of(text)).chain([")".into()])));
            }
            _ => {}
        }
        None
    }
}

impl Group {
    /// Whether the string `text` means the same here once it is cut. If it is a format string, the
    /// variables that it names are noted in `captured`.
    fn lets_cut(&mut self, text: &str) -> bool {
        let names = names_in(text);
        let Some(called) = self.called.as_deref().filter(|_| !names.is_empty()) else {
            return true;
        };
        let starts_with_format = matches!(
            called,
            "eprint" | "eprintln" | "format" | "format_args" | "print" | "println"
        );
        match (called, self.commas) {
            (_, 0) if starts_with_format => self.captured = names,
            ("write" | "writeln", 1) => self.captured = names,
            // `panic!("{a}")` names something only since edition 2021.
            _ => return starts_with_format || matches!(called, "concat" | "matches" | "vec"),
        }
        true
    }
}

/// The text of a `&str` literal that is worth cutting.
fn long_text(literal: &str) -> Option<String> {
    Quoted::parse(literal).filter(|string| string.spelling().len() > LONGEST_WHOLE)?;
    Quoted::text_of(literal)
}

/// Arguments for `concat!` that make `text` and are easy to pour, each with its comma if it has one.
pub fn pieces_of(text: String) -> impl Iterator<Item = String> {
    let string =
        Quoted { opener: "\"", values: Vec::new(), holds_bytes: false, closer: "\"".into() };
    let mut taken = 0;
    from_fn(move || {
        let mut piece = String::new();
        for letter in text[taken..].chars() {
            if piece.len() >= PIECE {
                return Some(format!("\"{piece}\","));
            }
            piece += &string.shortest(letter.into());
            taken += letter.len_utf8();
        }
        (!piece.is_empty()).then(|| format!("\"{piece}\""))
    })
}

/// What `text` names if it is a format string: `a` and `b` in `{a:b$}`.
fn names_in(text: &str) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for hole in holes(text).unwrap_or_default() {
        let arguments = hole.counts.into_iter().chain([hole.argument]).map(|bytes| &text[bytes]);
        names.extend(arguments.filter(|argument| is_name(argument)).map(String::from));
    }
    names
}

/// A format string says `{type}` for the variable `r#type`.
fn argument_for(name: &String) -> String {
    let raw = if matches!(&**name, "self" | "Self" | "crate" | "super" | "_") { "" } else { "r#" };
    format!("{name}={raw}{name}")
}

/// The tokens of `code`, placed where `old` stood. Without any code, `old` stays.
fn tokens_in_place_of(
    old: Placed,
    code: Option<impl Iterator<Item = String>>,
) -> impl Iterator<Item = Placed> {
    let Token { position, offset, .. } = old.token;
    let unchanged = code.is_none().then_some(old);
    let tokens = code.into_iter().flatten().flat_map(|piece| match piece.as_str() {
        "(" | ")" | "]" | "}" => vec![Token::new(TokenClass::Bracket, piece)],
        // A name such as `€` does not lex, and then rustc refuses its format string anyway.
        _ => lex(&piece).unwrap_or_default(),
    });
    let tokens = tokens.map(move |new| Token { position, offset, ..new });
    tokens.map(|token| Placed { token, context: Context::Code }).chain(unchanged)
}
