//! Puts a program and an engine inside the macro that gives them their own tokens.
//!
//! ```text
//! #![inner attributes]
//! macro_rules! q { … } q! {
//!     the program
//!     mod m { the link between the two   the engine }
//! }
//! ```

use super::edit::Original;
use super::mends::{columns_of, mends_for};
use super::strings::cut_long_strings;
use crate::art::shape::literals::respell;
use crate::art::shape::source::Source;
use crate::art::shape::ShapeError;
use crate::rust::lex::{lex, Kind, Token};

/// Names for what is added to a program, which it does not use itself.
pub struct Names {
    /// The macro.
    quine: String,
    /// The constant that holds the macro's input.
    tokens: String,
    /// The engine's module.
    pub module: String,
}

impl Names {
    pub fn beside(original: &Original) -> Self {
        let taken = original.names();
        let free = |letter: &str| {
            let mut numbered = (0..).map(|number| format!("{letter}{number}"));
            let name = Some(letter.to_owned()).filter(|name| !taken.contains(name));
            name.or_else(|| numbered.find(|name| !taken.contains(name))).unwrap_or_default()
        };
        Names { quine: free("q"), tokens: free("Q"), module: free("m") }
    }
}

/// A program that lacks only its engine.
pub struct Host {
    /// Everything up to the engine, with a space between each two tokens.
    opening: String,
    /// Where the pages' splitter misreads that.
    pub mends: Vec<usize>,
    /// The columns of each of its letters that is not ASCII.
    pub columns: Vec<usize>,
    /// The program's longest token, which needs a run of its own.
    pub longest_token: String,
    /// Whether doc comments were left out.
    pub dropped_docs: bool,
}

impl Host {
    /// Wraps `code`. `link` is given an expression for the whole source, and writes the items
    /// that call the engine's `main` with it.
    pub fn new(
        code: &str,
        keep_docs: bool,
        names: &Names,
        link: impl FnOnce(&str) -> String,
    ) -> Result<Self, ShapeError> {
        let source = Source::read(code, keep_docs)?;
        let solid = respell(&source.tokens)?.into_iter().map(|solid| solid.token);
        let mut program = cut_long_strings(solid.collect());
        let longest_token = program
            .iter()
            .map(|token| &token.text)
            .max_by_key(|text| text.len())
            .cloned()
            .unwrap_or_default();
        // A macro cannot expand to a crate's attributes, so they stay above it.
        let mut head = Vec::from_iter(program.drain(..inner_attributes(&program)));
        if exports_by_path(&program) {
            head.extend(tokens_of(
                "#![allow(macro_expanded_macro_exports_accessed_by_absolute_paths)]",
            ));
        }
        let Names { quine, tokens, module } = names;
        head.extend(tokens_of(&format!(
            "macro_rules! {quine} {{ ($($t:tt)*) => {{
                const {tokens}: &str = ::std::stringify!({{$($t)*}}); $($t)*
            }} }} {quine}!"
        )));
        let own_source =
            format!("&(std::stringify!({}).to_owned() + super::{tokens})", spelled(&head));
        let lacks_prelude =
            head.iter().any(|token| matches!(&*token.text, "no_std" | "no_implicit_prelude"));
        let prelude =
            if lacks_prelude { "extern crate std; use self::std::prelude::v1::*;" } else { "" };
        let link = link(&own_source);
        let mut engine_module =
            tokens_of(&format!("#[allow(warnings)] mod {module} {{ {prelude} {link} }}"));
        // The engine follows, before the module's closing brace.
        engine_module.pop();

        let brace = vec![Token::new(Kind::Bracket, "{")];
        let mut opening = [head, brace, program, engine_module].concat();
        // The splitter takes every quote for a string's, and must not meet the engine inside one.
        if spelled(&opening).matches('"').count() % 2 == 1 {
            opening.extend(tokens_of(r#"const _: char = '"';"#));
        }
        let text = spelled(&opening);
        let columns = columns_of(&text);
        let mends = mends_for(&opening, &text, &columns);
        Ok(Host { opening: text, mends, columns, longest_token, dropped_docs: source.dropped_docs })
    }

    /// The whole source, with `engine` in its place.
    pub fn around(&self, engine: &str) -> String {
        format!("{} {engine}}}}}", self.opening)
    }
}

fn tokens_of(code: &str) -> Vec<Token> {
    lex(code).expect("what is added to a program is Rust")
}

fn spelled(tokens: &[Token]) -> String {
    Vec::from_iter(tokens.iter().map(|token| token.text.as_str())).join(" ")
}

/// How many of the first tokens belong to attributes such as `#![allow(…)]`.
fn inner_attributes(tokens: &[Token]) -> usize {
    let (mut length, mut depth) = (0, 0);
    for (index, token) in tokens.iter().enumerate() {
        match (token.text.as_str(), index - length) {
            ("#", 0) | ("!", 1) => continue,
            (_, 0 | 1) => break,
            ("[", _) => depth += 1,
            ("]", _) => depth -= 1,
            _ => {}
        }
        if depth == 0 {
            length = index + 1;
        }
    }
    length
}

/// Whether an exported macro may be called as `crate::name!`, which rustc frowns on inside a macro.
fn exports_by_path(tokens: &[Token]) -> bool {
    let is_call_by_path = |call: &[Token]| call[0].text == "::" && call[2].text == "!";
    tokens.iter().any(|token| token.text == "macro_export")
        && tokens.windows(3).any(is_call_by_path)
}
