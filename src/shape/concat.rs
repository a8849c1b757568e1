//! Cuts long strings into the pieces of a `concat!`.
//!
//! A string can be broken only at the end of a line, so in a picture full of gaps it needs one run
//! that holds it all. And a quine can break none, as its tokens must not depend on its layout.

use super::macros::{contexts, plain_macros, Context};
use crate::rust::format::{holes, is_name};
use crate::rust::lex::{lex, text_back, Kind, Token};
use crate::rust::quoted::Quoted;
use std::collections::BTreeSet;

/// A string that is spelled longer is cut.
const LONGEST_WHOLE: usize = 24;

/// A piece ends once it has this many characters.
const PIECE: usize = 12;

/// The macro, for where its name alone might mean another or none.
pub const CONCAT_BY_PATH: &str = "::std::concat";

/// What is known of the crate that the tokens belong to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Crate {
    /// It may lack std, and use derives that read a `#[doc]` only if it is a literal.
    Unknown,
    /// It uses std, and no other crate.
    StdOnly,
}

/// What lies between a pair of brackets, as far as it has been read.
#[derive(Default)]
struct Group {
    in_attribute: bool,
    /// The macro whose arguments these are.
    called: Option<String>,
    commas: usize,
    /// What its format string names. Inside `concat!`, those need arguments of their own.
    captured: BTreeSet<String>,
}

/// `tokens` with every long string cut, wherever rustc sees no difference.
pub fn cut_long_strings(tokens: &[Token], within: Crate) -> Vec<Token> {
    let is_in_scope = plain_macros(tokens).contains("concat")
        && !tokens.iter().any(|token| token.text == "no_implicit_prelude");
    let concat = match within {
        _ if is_in_scope => "concat",
        Crate::StdOnly => CONCAT_BY_PATH,
        Crate::Unknown => return tokens.to_vec(),
    };
    let mut cut: Vec<Token> = Vec::new();
    let (mut outer, mut group) = (Vec::new(), Group::default());
    for (context, token) in contexts(tokens).into_iter().zip(tokens) {
        let (earlier, previous) = (text_back(&cut, 2), text_back(&cut, 1));
        match token.text.as_str() {
            "(" | "[" | "{" => {
                let in_attribute = group.in_attribute || previous == "#" || earlier == "#";
                let called = (previous == "!").then(|| earlier.to_owned());
                let inner = Group { in_attribute, called, ..Group::default() };
                outer.push(std::mem::replace(&mut group, inner));
            }
            ")" | "]" | "}" => {
                for name in &group.captured {
                    cut.pop_if(|last| last.text == ",");
                    cut.extend(tokens_at(token, &argument_for(name)));
                }
                group = outer.pop().unwrap_or_default();
            }
            "," => group.commas += 1,
            "=" if earlier == "," => {
                group.captured.remove(previous.trim_start_matches("r#"));
            }
            literal if token.kind == Kind::Literal && context == Context::Code => {
                let is_doc_to_cut = earlier == "doc" && within == Crate::StdOnly;
                let must_be_literal = previous == "extern" || group.in_attribute && !is_doc_to_cut;
                if let Some(text) = long_text(literal).filter(|_| !must_be_literal) {
                    if group.lets_cut(&text) {
                        cut.extend(tokens_at(token, &format!("{concat}!({})", pieces_of(&text))));
                        continue;
                    }
                }
            }
            _ => {}
        }
        cut.push(token.clone());
    }
    cut
}

impl Group {
    /// Whether `text` means the same here once it is cut. If that takes arguments, it notes them.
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

/// Arguments for `concat!` that make `text`, and are easy to pour.
pub fn pieces_of(text: &str) -> String {
    let string = Quoted { opener: "\"", values: Vec::new(), closer: "\"".into() };
    let mut pieces = vec![String::new()];
    for spelling in text.chars().map(|letter| string.shortest(letter.into())) {
        match pieces.last_mut() {
            Some(piece) if piece.len() < PIECE => *piece += &spelling,
            _ => pieces.push(spelling),
        }
    }
    format!("\"{}\"", pieces.join("\",\""))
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
fn argument_for(name: &str) -> String {
    let raw = if matches!(name, "self" | "Self" | "crate" | "super" | "_") { "" } else { "r#" };
    format!(",{name}={raw}{name}")
}

/// The tokens of `code`, which is written where `token` stood.
fn tokens_at(token: &Token, code: &str) -> Vec<Token> {
    // A name such as `€` does not lex, and then rustc refuses its format string anyway.
    let tokens = lex(code).unwrap_or_default();
    tokens.into_iter().map(|new| Token { position: token.position, ..new }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `LONG` stands for a long text, and `CUT` for the pieces that start with it.
    #[track_caller]
    fn check(source: &str, expected: &str) {
        let tokens = cut_long_strings(
            &lex(&source.replace("LONG", &"x".repeat(36))).unwrap(),
            Crate::StdOnly,
        );
        let pieces = format!("concat!({}", "\"xxxxxxxxxxxx\",".repeat(3));
        let text = String::from_iter(tokens.into_iter().map(|token| token.text));
        assert_eq!(text.replace(&pieces, "CUT").replace(&"x".repeat(36), "LONG"), expected);
    }

    #[test]
    fn a_string_is_cut_only_where_an_expression_will_do() {
        check(r#"f("LONG{a}", "short", b"LONG")"#, r#"f(CUT"{a}"),"short",b"LONG")"#);
        check(r#"#[doc = "LONG."] #[path = "LONG"]"#, r#"#[doc=CUT".")]#[path="LONG"]"#);
        check(r#"mine!("LONG"); panic!("LONG{a}")"#, r#"mine!("LONG");panic!("LONG{a}")"#);
        check(r#"use a::concat; "LONG.""#, r#"usea::concat;::std::CUT".")"#);
    }

    #[test]
    fn an_unknown_crate_keeps_its_docs_and_gets_no_path_to_std() {
        for source in ["#[doc = LONG]", "use a::concat; LONG"] {
            let tokens = lex(&source.replace("LONG", &format!("{:?}", "x".repeat(36)))).unwrap();
            assert_eq!(cut_long_strings(&tokens, Crate::Unknown).len(), tokens.len());
        }
    }

    #[test]
    fn a_format_string_keeps_what_it_names() {
        check(r#"print!("LONG{a:0b$}{{c}}", )"#, r#"print!(CUT"{a:0b$}{{c}}"),a=r#a,b=r#b)"#);
        check(
            r#"write!(f, "LONG{a}{self}", r#a = 2)"#,
            r#"write!(f,CUT"{a}{self}"),r#a=2,self=self)"#,
        );
    }

    #[test]
    fn an_argument_is_no_format_string() {
        check(r#"print!(concat!("{}"), "LONG{a}")"#, r#"print!(concat!("{}"),CUT"{a}"))"#);
        check(r#"write!(f, concat!("{}"), "LONG{a}")"#, r#"write!(f,concat!("{}"),"LONG{a}")"#);
    }
}
