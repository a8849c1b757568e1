//! Cuts long strings into the pieces of a `concat!`.
//!
//! `shape` breaks a string where the lines end. A quine cannot, as its tokens must not depend on
//! its layout; and whole, a usage text would need a picture thousands of columns wide.

use crate::art::shape::macros::{places, Place};
use crate::rust::lex::{lex, Kind, Token};
use crate::rust::quoted::Quoted;

/// A longer string is cut.
const LONGEST_WHOLE: usize = 32;

/// A piece ends once it has this many characters.
const PIECE: usize = 12;

/// Macros whose first string is a format string in every edition.
const FORMATTERS: [&str; 8] =
    ["eprint", "eprintln", "format", "format_args", "print", "println", "write", "writeln"];

/// What lies between a pair of brackets, as far as it has been read.
#[derive(Default)]
struct Group {
    in_attribute: bool,
    /// The macro whose arguments these are.
    called: Option<String>,
    has_string: bool,
    /// What its format string names. Inside `concat!`, those need arguments of their own.
    captured: Vec<String>,
}

/// `tokens` with every long string cut, wherever that changes nothing.
pub fn cut_long_strings(tokens: Vec<Token>) -> Vec<Token> {
    let mut cut: Vec<Token> = Vec::new();
    let (mut outer, mut group) = (Vec::new(), Group::default());
    for (place, token) in places(&tokens).into_iter().zip(tokens) {
        let back =
            |distance: usize| cut.iter().nth_back(distance - 1).map_or("", |token| &token.text);
        match token.text.as_str() {
            "(" | "[" | "{" => {
                let in_attribute = group.in_attribute || back(1) == "#" || back(2) == "#";
                let called = (back(1) == "!").then(|| back(2).to_owned());
                outer.push(std::mem::replace(
                    &mut group,
                    Group { in_attribute, called, ..Group::default() },
                ));
            }
            ")" | "]" | "}" => {
                let arguments =
                    String::from_iter(group.captured.iter().map(|name| format!(",{name}={name}")));
                cut.pop_if(|last| last.text == "," && !arguments.is_empty());
                cut.extend(lex(&arguments).unwrap_or_default());
                group = outer.pop().unwrap_or_default();
            }
            "=" if back(2) == "," => group.captured.retain(|name| name != back(1)),
            text if token.kind == Kind::Literal && place == Place::Code => {
                let may_be_computed = !group.in_attribute || back(2) == "doc";
                if let Some(pieces) = may_be_computed.then(|| group.pieces_of(text)).flatten() {
                    cut.extend(pieces);
                    continue;
                }
            }
            _ => {}
        }
        cut.push(token);
    }
    cut
}

impl Group {
    /// What to write instead of `literal`, if it is a long string that can be cut here.
    fn pieces_of(&mut self, literal: &str) -> Option<Vec<Token>> {
        let string = Quoted::parse(literal)
            .filter(|string| string.opener == "\"" && string.closer == "\"")?;
        let is_first = !std::mem::replace(&mut self.has_string, true);
        if literal.len() <= LONGEST_WHOLE {
            return None;
        }
        let text: String = string.values.iter().copied().filter_map(char::from_u32).collect();
        let names = names_in_format(&text);
        if let Some(called) = self.called.as_deref().filter(|_| !names.is_empty()) {
            if !is_first || !FORMATTERS.contains(&called) || names.iter().any(|name| name == "self")
            {
                return None;
            }
            self.captured = names;
        }
        lex(&concatenation(&text)).ok()
    }
}

/// An expression for `text` in tokens that are easy to pour.
pub fn concatenation(text: &str) -> String {
    let string = Quoted { opener: "\"", values: Vec::new(), closer: "\"".into() };
    let mut pieces = vec![String::new()];
    for spelling in text.chars().map(|letter| string.shortest(letter.into())) {
        match pieces.last_mut() {
            Some(piece) if piece.len() < PIECE => *piece += &spelling,
            _ => pieces.push(spelling),
        }
    }
    format!("::std::concat!(\"{}\")", pieces.join("\",\""))
}

/// The distinct names in a format string: those of `{name}`, and of `{:name$}`.
fn names_in_format(format: &str) -> Vec<String> {
    let is_in_name = |letter: char| letter.is_alphanumeric() || letter == '_';
    let mut names = Vec::new();
    for after_brace in format.replace("{{", "").split('{').skip(1) {
        let hole = after_brace.split('}').next().unwrap_or_default();
        let (argument, style) = hole.split_once(':').unwrap_or((hole, ""));
        names.push(argument.trim().to_owned());
        for before_dollar in style.split('$').rev().skip(1) {
            let word =
                before_dollar.rsplit(|letter| !is_in_name(letter)).next().unwrap_or_default();
            names.push(word.trim_start_matches('0').to_owned());
        }
    }
    names.retain(|name| {
        name.starts_with(|first: char| is_in_name(first) && !first.is_ascii_digit())
    });
    names.sort();
    names.dedup();
    names
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `LONG` stands for a long text, and `CUT` for the pieces that start with it.
    #[track_caller]
    fn check(source: &str, expected: &str) {
        let tokens = cut_long_strings(lex(&source.replace("LONG", &"x".repeat(36))).unwrap());
        let pieces = format!("::std::concat!({}", "\"xxxxxxxxxxxx\",".repeat(3));
        let text = String::from_iter(tokens.into_iter().map(|token| token.text));
        assert_eq!(text.replace(&pieces, "CUT").replace(&"x".repeat(36), "LONG"), expected);
    }

    #[test]
    fn a_string_is_cut_only_where_an_expression_will_do() {
        check(r#"f("LONG{a}", "short", b"LONG")"#, r#"f(CUT"{a}"),"short",b"LONG")"#);
        check(r#"#[doc = "LONG."] #[path = "LONG"]"#, r#"#[doc=CUT".")]#[path="LONG"]"#);
        check(r#"mine!("LONG"); panic!("LONG{a}")"#, r#"mine!("LONG");panic!("LONG{a}")"#);
    }

    #[test]
    fn a_format_string_keeps_what_it_names() {
        check(r#"print!("LONG{a:0b$}{{c}}", )"#, r#"print!(CUT"{a:0b$}{{c}}"),a=a,b=b)"#);
        check(r#"write!(f, "LONG{}{a}{b}", 1, a = 2)"#, r#"write!(f,CUT"{}{a}{b}"),1,a=2,b=b)"#);
    }
}
