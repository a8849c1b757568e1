//! Puts a program and an engine inside the macro that gives them their own tokens.
//!
//! ```text
//! the head: #![inner attributes] macro_rules! q { … } q!
//! {
//!     the program
//!     mod m { the link between the two, which spells the head again   the engine }
//! }
//! ```

use super::edit::Original;
use super::fixes::fixes_for;
use crate::rust::lex::{lex, Position, Token, TokenClass};
use crate::shape::literals::SolidToken;
use crate::shape::prepare::Prepared;
use crate::shape::rewrite::{Rewriter, Strings};
use crate::shape::source::Source;
use crate::shape::{Crate, ShapeError};
use crate::templates::art::stand_ins::swap;
use crate::templates::page::tokens::split;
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
    /// The program is the macro's input.
    One,
    /// The program stands outside the macro, and is spelled again for the engine. This is needed
    /// if one of its names hides one from a glob import, which rustc forbids inside a macro.
    Two,
}

/// A program that lacks only its engine.
pub struct Host {
    /// Everything up to the engine, with a space between each two tokens.
    opening: String,
    /// The `opening`, ready to be laid out.
    pub prepared: Prepared,
    /// Where the engine's splitter misreads the `opening`.
    pub fixes: Vec<usize>,
    /// The program's longest token, which needs a run of its own.
    pub longest_token: String,
}

impl Host {
    /// Wraps `code`. `link` is given an expression for the whole source, and writes the items
    /// that call the engine's `main` with it.
    pub fn new(
        copies: Copies,
        code: &str,
        keep_docs: bool,
        names: &Names,
        link: impl FnOnce(&str) -> String,
    ) -> Result<Self, ShapeError> {
        let source = Source::read(code)?;
        let rewriter = Rewriter::read(&source, keep_docs, Crate::StdOnly)?;
        let tokens: Vec<SolidToken> =
            rewriter.solid_tokens(Strings::Cut).map(as_rustc_spells).collect();
        let spellings = tokens.iter().map(|solid| &solid.token.text);
        let longest_token = spellings.max_by_key(|text| text.len()).cloned().unwrap_or_default();

        let (attributes, items) =
            tokens.into_iter().partition(|solid| solid.token.offset < source.items_start);
        let tokens = opening_for(attributes, items, copies, names, link);
        let opening = spelled(&tokens);
        let prepared = Prepared::new(tokens.into_iter());
        let rough = split(&swap(&opening, &prepared.foreign_words, &prepared.stand_ins));
        let fixes = fixes_for(&rough, &prepared.parts);
        Ok(Host { opening, prepared, fixes, longest_token })
    }

    /// The whole source, with `engine` in its place.
    pub fn around(&self, engine: &str) -> String {
        format!("{} {engine}}}}}", self.opening)
    }
}

/// Everything up to the engine. `head` holds the crate's `#![…]` attributes, which have to stay
/// outside the macro.
fn opening_for(
    mut head: Vec<SolidToken>,
    mut program: Vec<SolidToken>,
    copies: Copies,
    Names { quine, tokens, module }: &Names,
    link: impl FnOnce(&str) -> String,
) -> Vec<SolidToken> {
    let mentions =
        |tokens: &[SolidToken], word: &str| tokens.iter().any(|solid| solid.token.text == word);
    let prelude = if mentions(&head, "no_std") || mentions(&head, "no_implicit_prelude") {
        "extern crate std; use self::std::prelude::v1::*;"
    } else {
        ""
    };
    match copies {
        // A lint forbids paths to an exported macro that was defined inside another macro.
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

    let mut opening = head;
    opening.push(SolidToken::whole(Token::new(TokenClass::Bracket, "{")));
    opening.extend(program.into_iter().chain(engine_module));
    // The splitter takes any `"` to open or close a string, so the engine needs an even number
    // before it.
    if spelled(&opening).matches('"').count() % 2 == 1 {
        opening.extend(tokens_of(r#"const _: char = '"';"#));
    }
    opening
}

/// The token as the engine will get it: unbroken and, if it is a name, normalised by rustc.
/// The ohm sign becomes a Greek omega, for example.
fn as_rustc_spells(mut solid: SolidToken) -> SolidToken {
    if solid.token.kind == TokenClass::Word {
        solid.token.text = solid.token.text.nfc().collect();
    }
    SolidToken { breakable: None, ..solid }
}

/// The tokens of what is added to a program. They are on no line of its file.
fn tokens_of(code: &str) -> Vec<SolidToken> {
    let tokens = lex(code).expect("what is added to a program is Rust");
    let unplaced = |token: Token| Token { position: Position::default(), ..token };
    tokens.into_iter().map(unplaced).map(SolidToken::whole).collect()
}

fn spelled(tokens: &[SolidToken]) -> String {
    Vec::from_iter(tokens.iter().map(|solid| solid.token.text.as_str())).join(" ")
}
