//! Splits a file into its items, and tells Rust's from those of other languages.
//!
//! It reads how each item begins and ends, and nothing that stands in brackets.

use crate::rust::lex::Token;
use std::iter::{from_fn, Peekable};
use std::ops::Range;

/// This many tokens are enough to tell what an item is.
const LONGEST_OUTLINE: usize = 32;

/// A function, a type or the like with its attributes, or else one `#![…]` attribute.
pub struct Item {
    /// The line on which it starts.
    pub line: usize,
    /// Its bytes in the source.
    pub offsets: Range<usize>,
    /// Its first tokens after any `#[…]`. Of a pair of brackets, only the opening one is here.
    outline: Vec<String>,
    /// Whether it ends before the file does.
    is_finished: bool,
}

/// The items at the top level of `tokens`, whose brackets are balanced.
pub fn items(tokens: impl Iterator<Item = Token>) -> impl Iterator<Item = Item> {
    let mut tokens = tokens.peekable();
    from_fn(move || read_item(&mut tokens))
}

fn read_item(tokens: &mut Peekable<impl Iterator<Item = Token>>) -> Option<Item> {
    let &Token { position, offset, .. } = tokens.peek()?;
    let mut item = Item {
        line: position.line,
        offsets: offset..offset,
        outline: Vec::new(),
        is_finished: false,
    };
    let mut is_outside = true;
    while let Some(token) = tokens.next() {
        if is_outside && item.outline.len() < LONGEST_OUTLINE {
            item.outline.push(token.text.clone());
        }
        if item.outline == ["#", "["] {
            item.outline.clear();
        }
        is_outside = token.depth == 0;
        item.offsets.end = token.offset + token.text.len();
        if is_outside && item.ends_at(&token.text, tokens.peek()) {
            item.is_finished = true;
            break;
        }
    }
    Some(item)
}

impl Item {
    /// Whether it is a `#![…]` attribute or a `//!` comment.
    pub fn is_inner_attribute(&self) -> bool {
        self.outline == ["#", "!", "["]
    }

    /// Whether it is the function of this `name`.
    pub fn is_function(&self, name: &str) -> bool {
        self.unqualified().starts_with(&["fn", name])
    }

    /// Whether it begins and ends as one of Rust's items does.
    pub fn is_rust(&self) -> bool {
        let begins_well = match self.unqualified()[..] {
            ["fn", _, "<", ..] | ["fn", _, "(", "{" | "->" | "where" | ";", ..] => true,
            ["const" | "static", _, ":", ..] | ["static", "mut", _, ":", ..] => true,
            ["struct" | "enum" | "union" | "trait" | "type" | "mod" | "macro", _, after, ..] => {
                matches!(after, "{" | "(" | "<" | ";" | ":" | "=" | "where")
            }
            ["use" | "impl", _, _, ..] | ["crate", _, ";" | "as", ..] => true,
            ["{"] => self.outline.iter().any(|word| word == "extern"),
            ["macro_rules", "!", _, "{" | "(" | "[", ..] => true,
            _ => self.is_inner_attribute(),
        };
        (begins_well || is_macro_call(&self.unqualified())) && self.is_finished
    }

    /// Whether the token `last`, which is in no brackets, ends it.
    fn ends_at(&self, last: &str, next: Option<&Token>) -> bool {
        match last {
            ";" => true,
            "]" => self.is_inner_attribute(),
            "}" => {
                let needs_semicolon =
                    matches!(self.unqualified()[..], ["const" | "static" | "type" | "use", ..]);
                // As in `Grid<{ N + 1 }>`.
                let is_in_generics = next.is_some_and(|next| next.text.starts_with(['>', ',']));
                !needs_semicolon && !is_in_generics
            }
            _ => false,
        }
    }

    /// Its outline without `pub`, `unsafe`, `extern "C"` and the like.
    fn unqualified(&self) -> Vec<&str> {
        let mut outline: Vec<&str> = self.outline.iter().map(String::as_str).collect();
        loop {
            let qualifiers = match outline[..] {
                [_, "!" | "::", ..] if outline[0] != "use" => return outline,
                ["pub", "(", ..] => 2,
                ["extern", abi, ..] if abi.ends_with(['"', '#']) => 2,
                ["const", "fn" | "async" | "unsafe" | "extern" | "trait" | "impl", ..] => 1,
                ["pub" | "async" | "unsafe" | "extern" | "auto", ..] => 1,
                _ => return outline,
            };
            outline.drain(..qualifiers);
        }
    }
}

fn is_macro_call(outline: &[&str]) -> bool {
    match outline {
        ["::", rest @ ..] | [_, "::", rest @ ..] => is_macro_call(rest),
        _ => matches!(outline, [_, "!", "{"] | [_, "!", "(" | "[", ";"]),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rust::lex::lex;

    fn verdicts(source: &str) -> Vec<bool> {
        items(lex(source).unwrap().into_iter()).map(|item| item.is_rust()).collect()
    }

    #[test]
    fn every_kind_of_item_is_rust() {
        let source = r#"//! Docs.
            #![no_std]
            #[a] /** Docs. */ pub(crate) const unsafe extern "C" fn f() -> A<{ 1 }, { 2 }> {}
            async fn g<T>() where T: A {}
            const _: A = A {}.b();
            static mut B: [u8; 1] = [0];
            use ::a::{b, c};
            extern crate a as b;
            unsafe extern "C" {}
            struct A(u8);
            unsafe impl ::a::B for C {}
            mod a;
            macro_rules! m (() => {});
            ::a::m! {}
            union![];"#;
        assert_eq!(verdicts(source), [true; 15]);
    }

    #[test]
    fn other_languages_are_not() {
        for source in [
            "#include <stdio.h>\nint main(void) { return 0; }",
            "struct point { int x; };",
            "const x = 1;",
            "pub fn main() void {}",
            "def main():\n  print(1)",
            "package main\nfunc main() {}",
            r#"{"a": 1}"#,
            "[package]\nname = \"a\"",
            "use the stairs",
            "Hello, world!",
        ] {
            assert!(verdicts(source).contains(&false), "{source}");
        }
    }
}
