//! Decides which doc comments stay: those that a lint, a derive or an attribute may read.

use super::items::{items, Item};
use super::macros::{Context, Placed};
use super::recent::Recent;
use super::source::{is_legal_notice, Source};
use super::survey::Crate;
use crate::rust::lex::{Token, TokenClass};
use crate::rust::quoted::Quoted;
use std::ops::Range;

/// Rust's own attributes that a program often has, none of which reads docs.
const PLAIN_ATTRIBUTES: &str =
    "allow cfg cold deny derive doc expect forbid inline macro_use must_use path repr test warn";

/// The derives of std, none of which reads docs.
const PLAIN_DERIVES: &str = "Clone Copy Debug Default Eq Hash Ord PartialEq PartialOrd";

const WHOLE_SOURCE: Range<usize> = 0..usize::MAX;

/// What becomes of one program's doc comments.
pub struct Docs {
    /// The stretches of the source in which doc comments stay, in order.
    kept: Vec<Range<usize>>,
    /// Whether a derive or an attribute may read any of the docs.
    pub are_read_by_macros: bool,
}

impl Docs {
    /// Decides which doc comments of `source` stay. With `keep_all`, they all do.
    pub fn of(source: &Source, mut keep_all: bool, within: Crate) -> Self {
        // A quine has only std's derives, and its crate's lints are allowed.
        let is_quine = within == Crate::StdOnly;
        // The offsets of the tokens that make their item keep its docs.
        let mut reasons = Vec::new();
        let mut are_read_by_macros = false;
        let mut has_docs = false;
        let mut attributes = Attributes::default();
        for token in source.tokens() {
            let is_in_opening = token.offset < source.items_start;
            keep_all |= token.text.starts_with("missing_docs") && !(is_quine && is_in_opening);
            let names_macro = attributes.names_macro(&token) && !is_in_opening;
            // Cargo.toml may set `missing_docs`, which reads the crate's docs and public ones.
            let is_linted = token.text == "pub" || token.in_doc_comment && is_in_opening;
            let is_notice = token.in_doc_comment && is_legal_notice(&token.text);
            if is_notice || !is_quine && (names_macro || is_linted) {
                reasons.push(token.offset);
            }
            are_read_by_macros |= names_macro && !is_quine;
            has_docs |= token.in_doc_comment;
        }
        let everywhere = Docs { kept: vec![WHOLE_SOURCE], are_read_by_macros };
        if keep_all || !has_docs {
            return everywhere;
        }

        let mut kept = Vec::new();
        let mut has_main = false;
        for item in items(source.tokens()) {
            has_main |= item.is_function("main");
            let Item { offsets, .. } = item;
            let first_reason = reasons.partition_point(|&at| at < offsets.start);
            if reasons.get(first_reason).is_some_and(|at| offsets.contains(at)) {
                kept.push(offsets);
            }
        }
        // A file without `main` is a library or a module, and another file may set its lints.
        if !has_main && !is_quine {
            return everywhere;
        }
        Docs { kept, are_read_by_macros }
    }

    /// The token as it is to be poured, unless it is part of a doc comment that goes.
    pub fn settle(&self, mut placed: Placed) -> Option<Placed> {
        if !placed.token.in_doc_comment {
            return Some(placed);
        }
        match placed.context {
            // A pattern ignores a doc comment, but would demand an attribute.
            Context::Pattern => None,
            Context::Arguments | Context::Verbatim => {
                spell_as_macros_see_it(&mut placed.token);
                Some(Placed { context: Context::Arguments, ..placed })
            }
            Context::Code => {
                let offset = placed.token.offset;
                let index = self.kept.partition_point(|kept| kept.end <= offset);
                self.kept.get(index)?.contains(&offset).then_some(placed)
            }
        }
    }
}

/// Follows a program through its `#[…]` attributes.
#[derive(Default)]
struct Attributes {
    recent: Recent,
    in_derive: bool,
}

impl Attributes {
    /// Whether the next `token` is the name of an attribute or a derive that is not a plain one.
    fn names_macro(&mut self, token: &Token) -> bool {
        let is_among = |names: &str| names.split(' ').any(|name| name == token.text);
        let starts_attribute = self.recent.back(2) == "#" && self.recent.back(1) == "[";
        self.recent.push(token);
        if starts_attribute {
            self.in_derive = token.text == "derive";
            return !is_among(PLAIN_ATTRIBUTES);
        }
        self.in_derive &= token.text != "]";
        self.in_derive && token.kind == TokenClass::Word && !is_among(PLAIN_DERIVES)
    }
}

/// A macro gets a doc comment's text as a raw string, with no more `#` than it needs.
fn spell_as_macros_see_it(token: &mut Token) {
    let Some(text) = Quoted::text_of(&token.text) else { return };
    let hashes_needed =
        |after_quote: &str| 1 + after_quote.bytes().take_while(|&byte| byte == b'#').count();
    let hashes = "#".repeat(text.split('"').skip(1).map(hashes_needed).max().unwrap_or(0));
    token.text = format!("r{hashes}\"{text}\"{hashes}");
}
