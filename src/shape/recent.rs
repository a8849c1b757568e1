//! Looks back a few tokens, in a program that is read one token at a time.

use crate::rust::format::is_name;
use crate::rust::lex::Token;

/// How many tokens are remembered.
const REMEMBERED: usize = 4;

/// The keywords that an expression may follow. In `if !(a)`, `if` is no macro.
const BEFORE_EXPRESSION: [&str; 9] =
    ["break", "const", "else", "if", "in", "match", "mut", "return", "while"];

/// The spellings of the last few tokens.
#[derive(Default)]
pub struct Recent {
    ring: [String; REMEMBERED],
    /// How many tokens have been pushed.
    count: usize,
}

impl Recent {
    /// Remembers `token` as the last.
    pub fn push(&mut self, token: &Token) {
        self.ring[self.count % REMEMBERED].clone_from(&token.text);
        self.count += 1;
    }

    /// The spelling of an earlier token, where 1 is the last. It is empty before the program's start.
    pub fn back(&self, distance: usize) -> &str {
        &self.ring[(self.count + REMEMBERED - distance) % REMEMBERED]
    }

    /// The last three spellings, in the order in which they were read.
    pub fn last_three(&self) -> [&str; 3] {
        [self.back(3), self.back(2), self.back(1)]
    }

    /// The macro that is called, if a bracket opens next.
    pub fn called_macro(&self) -> Option<&str> {
        let name = self.back(2);
        let is_call = self.back(1) == "!" && is_name(name) && !BEFORE_EXPRESSION.contains(&name);
        is_call.then(|| name.trim_start_matches("r#"))
    }

    /// The macro that is defined, if a bracket opens next. It may be a variable of another macro,
    /// as in `macro_rules! $name`.
    pub fn defined_macro(&self) -> Option<&str> {
        let keyword = if self.back(2) == "$" { self.back(4) } else { self.back(3) };
        (keyword == "macro_rules").then(|| self.back(1).trim_start_matches("r#"))
    }
}
