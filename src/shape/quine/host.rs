//! Puts a program and an engine inside the macro that gives them their own tokens.
//!
//! ```text
//! the head: #![inner attributes] macro_rules! q { … } q!
//! {
//!     the program
//!     mod m { the link between the two, which spells the head again   the engine }
//! }
//! ```

use super::edit::{inner_attributes, Original};
use super::mends::mends_for;
use crate::rust::lex::{lex, Kind, Position, Token};
use crate::shape::concat::{cut_long_strings, Crate};
use crate::shape::literals::{respell, SolidToken};
use crate::shape::prepare::Prepared;
use crate::shape::source::{settle_doc_comments, Source};
use crate::shape::ShapeError;
use crate::templates::stand_ins::swap;
use crate::templates::tokens::split;
use unicode_normalization::UnicodeNormalization;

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
            let numbered = (0..).map(|number| format!("{letter}{number}"));
            let mut names = [letter.to_owned()].into_iter().chain(numbered);
            names.find(|name| !taken.contains(name.as_str())).unwrap_or_default()
        };
        Names { quine: free("q"), tokens: free("Q"), module: free("m") }
    }
}

/// How often a program stands in its quine.
#[derive(Clone, Copy)]
pub enum Copies {
    /// It is the macro's input.
    One,
    /// It is part of the head. That suits the few programs that rustc refuses inside a macro,
    /// where a name of theirs may not hide one from a glob import.
    Two,
}

/// A program that lacks only its engine.
pub struct Host {
    /// Everything up to the engine, with a space between each two tokens.
    opening: String,
    /// The same, as a real lexer splits it.
    pub prepared: Prepared,
    /// Where the pages' splitter misreads it.
    pub mends: Vec<usize>,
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
        Host::with_copies(Copies::One, code, keep_docs, names, link)
    }

    pub fn with_copies(
        copies: Copies,
        code: &str,
        keep_docs: bool,
        names: &Names,
        link: impl FnOnce(&str) -> String,
    ) -> Result<Self, ShapeError> {
        let mut tokens = Source::read(code)?.tokens;
        let dropped_docs = settle_doc_comments(&mut tokens, keep_docs);
        let tokens = cut_long_strings(&tokens, Crate::StdOnly);
        let program = Vec::from_iter(respell(&tokens)?.map(|solid| as_rustc_spells(solid.token)));
        let spellings = program.iter().map(|token| &token.text);
        let longest_token = spellings.max_by_key(|text| text.len()).cloned().unwrap_or_default();

        let tokens = opening_for(program, copies, names, link);
        let opening = spelled(&tokens);
        let prepared = Prepared::new(tokens.into_iter().map(SolidToken::whole));
        let rough = split(&swap(&opening, &prepared.foreign_words, &prepared.stand_ins));
        let mends = mends_for(&rough, &prepared.parts());
        Ok(Host { opening, prepared, mends, longest_token, dropped_docs })
    }

    /// The whole source, with `engine` in its place.
    pub fn around(&self, engine: &str) -> String {
        format!("{} {engine}}}}}", self.opening)
    }
}

/// Everything up to the engine.
fn opening_for(
    mut program: Vec<Token>,
    copies: Copies,
    Names { quine, tokens, module }: &Names,
    link: impl FnOnce(&str) -> String,
) -> Vec<Token> {
    let mentions = |tokens: &[Token], word: &str| tokens.iter().any(|token| token.text == word);
    // A macro cannot expand to a crate's attributes.
    let mut head = Vec::from_iter(program.drain(..inner_attributes(&program)));
    let prelude = if mentions(&head, "no_std") || mentions(&head, "no_implicit_prelude") {
        "extern crate std; use self::std::prelude::v1::*;"
    } else {
        ""
    };
    match copies {
        // rustc frowns on paths to a macro that another macro exports.
        Copies::One if mentions(&program, "macro_export") => {
            head.extend(tokens_of("#![allow(future_incompatible)]"));
        }
        Copies::One => {}
        Copies::Two => head.append(&mut program),
    }
    head.extend(tokens_of(&format!(
        "macro_rules! {quine} {{ ($($t:tt)*) => {{
            const {tokens}: &str = ::std::stringify!({{$($t)*}}); $($t)*
        }} }} {quine}!"
    )));
    let link =
        link(&format!("&(std::stringify!({}).to_owned() + super::{tokens})", spelled(&head)));
    let mut engine_module =
        tokens_of(&format!("#[allow(warnings)] mod {module} {{ {prelude} {link} }}"));
    // The engine follows, before the module's closing brace.
    engine_module.pop();

    let mut opening = [head, vec![Token::new(Kind::Bracket, "{")], program, engine_module].concat();
    // The splitter takes every quote for a string's, and must not meet the engine inside one.
    if spelled(&opening).matches('"').count() % 2 == 1 {
        opening.extend(tokens_of(r#"const _: char = '"';"#));
    }
    opening
}

/// rustc normalises names, and `stringify!` gives that spelling: Greek omega for the ohm sign.
fn as_rustc_spells(token: Token) -> Token {
    match token.kind {
        Kind::Word => token.respelled(String::from_iter(token.text.nfc())),
        _ => token,
    }
}

/// The tokens of what is added to a program. They are on no line of its file.
fn tokens_of(code: &str) -> Vec<Token> {
    let tokens = lex(code).expect("what is added to a program is Rust");
    tokens.into_iter().map(|token| Token { position: Position::default(), ..token }).collect()
}

fn spelled(tokens: &[Token]) -> String {
    Vec::from_iter(tokens.iter().map(|token| token.text.as_str())).join(" ")
}
