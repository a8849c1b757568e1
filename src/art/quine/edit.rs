//! Finds things in a program's text, and changes them so that every line keeps its number.

use crate::art::shape::source::Text;
use crate::art::shape::ShapeError;
use proc_macro2::{Delimiter, LineColumn, TokenStream, TokenTree};
use std::collections::HashSet;
use std::ops::Range;

/// How a program asks for its own source.
pub const CHEAT: &str = "include_str!(file!())";

/// A program as its author wrote it.
pub struct Original {
    /// Its shebang and front matter, in whole lines.
    pub header: String,
    code: String,
    trees: Vec<TokenTree>,
}

/// Some tokens of the original.
pub struct Passage {
    bytes: Range<usize>,
    /// The line of the file on which they start.
    pub line: usize,
}

/// A name, and the line of the file on which it stands.
pub struct Mention {
    pub name: String,
    pub line: usize,
}

impl Original {
    /// Reads `text` without its crate's stricter lints. They change nothing that it does, and
    /// would judge the engine too.
    pub fn read(text: &str) -> Result<Self, ShapeError> {
        let Text { header, code } = Text::read(text)?;
        let whole = Original::parse(header, code)?;
        let code = whole.replace(&whole.strict_lints(), "").split_off(whole.header.lines().count());
        Original::parse(whole.header, code)
    }

    fn parse(header: String, code: String) -> Result<Self, ShapeError> {
        let stream = code.parse::<TokenStream>().map_err(|error| {
            let LineColumn { line, column } = error.span().start();
            ShapeError::NotRust { line: header.lines().count() + line, column: column + 1 }
        })?;
        Ok(Original { header, code, trees: stream.into_iter().collect() })
    }

    /// The code with `new` in place of each passage, below as many empty lines as the header had.
    pub fn replace(&self, passages: &[Passage], new: &str) -> String {
        let mut text = "\n".repeat(self.header.lines().count());
        let mut copied = 0;
        for Passage { bytes, .. } in passages {
            let line_breaks = self.code[bytes.clone()].matches('\n').count();
            text = text + &self.code[copied..bytes.start] + new + &"\n".repeat(line_breaks);
            copied = bytes.end;
        }
        text + &self.code[copied..]
    }

    fn strict_lints(&self) -> Vec<Passage> {
        let mut lints = Vec::new();
        for attribute in
            self.trees.windows(3).filter(|trees| is(&trees[0], "#") && is(&trees[1], "!"))
        {
            let TokenTree::Group(inside) = &attribute[2] else { continue };
            let name = inside.stream().into_iter().next();
            if name
                .is_some_and(|name| ["deny", "forbid", "warn"].iter().any(|level| is(&name, level)))
            {
                lints.push(self.passage(attribute));
            }
        }
        lints
    }

    /// Every [`CHEAT`], in order, however it is spaced, bracketed or qualified.
    pub fn cheats(&self) -> Vec<Passage> {
        let mut cheats = Vec::new();
        self.each_list(|trees| {
            for (index, call) in trees.windows(3).enumerate() {
                let [TokenTree::Ident(name), _, TokenTree::Group(arguments)] = call else {
                    continue;
                };
                if name == "include_str" && is(&call[1], "!") && is_file_macro(arguments.stream()) {
                    cheats.push(self.passage(&trees[start_of_path(trees, index)..index + 3]));
                }
            }
        });
        cheats.sort_by_key(|cheat| cheat.bytes.start);
        cheats
    }

    /// Each function of this name at the top of the file, with its attributes.
    pub fn functions(&self, name: &str) -> Vec<Passage> {
        let mut functions = Vec::new();
        let mut start = 0;
        for (index, tree) in self.trees.iter().enumerate() {
            let item = &self.trees[start..=index];
            let is_inner_attribute =
                matches!(item, [hash, bang, _] if is(hash, "#") && is(bang, "!"));
            let is_body =
                matches!(tree, TokenTree::Group(body) if body.delimiter() == Delimiter::Brace);
            if is_body && item.windows(2).any(|pair| is(&pair[0], "fn") && is(&pair[1], name)) {
                functions.push(self.passage(item));
            }
            if is_body || is_inner_attribute || is(tree, ";") {
                start = index + 1;
            }
        }
        functions
    }

    /// The first name that passes `test`.
    pub fn find_name(&self, test: impl Fn(&str) -> bool) -> Option<Mention> {
        let mut found = Vec::new();
        self.each_list(|trees| {
            for tree in trees.iter().filter(|tree| matches!(tree, TokenTree::Ident(_))) {
                if test(&tree.to_string()) {
                    let line = self.passage(std::slice::from_ref(tree)).line;
                    found.push(Mention { name: tree.to_string(), line });
                }
            }
        });
        found.into_iter().min_by_key(|mention| mention.line)
    }

    /// Every name that it mentions.
    pub fn names(&self) -> HashSet<String> {
        let mut names = HashSet::new();
        self.each_list(|trees| {
            let idents = trees.iter().filter(|tree| matches!(tree, TokenTree::Ident(_)));
            names.extend(idents.map(|name| name.to_string().trim_start_matches("r#").into()));
        });
        names
    }

    /// Shows `visit` the top of the file, and the inside of every bracket.
    fn each_list(&self, mut visit: impl FnMut(&[TokenTree])) {
        let mut lists = vec![self.trees.clone()];
        while let Some(trees) = lists.pop() {
            visit(&trees);
            for tree in trees {
                if let TokenTree::Group(group) = tree {
                    lists.push(group.stream().into_iter().collect());
                }
            }
        }
    }

    fn passage(&self, trees: &[TokenTree]) -> Passage {
        let (first, last) = (trees[0].span(), trees[trees.len() - 1].span());
        let line = self.header.lines().count() + first.start().line;
        Passage { bytes: first.byte_range().start..last.byte_range().end, line }
    }
}

fn is(tree: &TokenTree, spelling: &str) -> bool {
    !matches!(tree, TokenTree::Group(_)) && tree.to_string() == spelling
}

fn is_file_macro(arguments: TokenStream) -> bool {
    let spelling: String = arguments.to_string().split_whitespace().collect();
    let call = spelling.trim_end_matches(',').rsplit("::").next().unwrap_or_default();
    ["file!()", "file![]", "file!{}"].contains(&call)
}

/// Where the path begins whose last part is at `index`: `std::` or `::core::` may come before.
fn start_of_path(trees: &[TokenTree], mut index: usize) -> usize {
    let follows_colons = |at: usize| {
        matches!(&trees[..at], [.., TokenTree::Punct(one), other]
            if one.as_char() == ':' && one.spacing() == proc_macro2::Spacing::Joint && is(other, ":"))
    };
    while follows_colons(index) {
        index -= 2;
        if index > 0 && (is(&trees[index - 1], "std") || is(&trees[index - 1], "core")) {
            index -= 1;
        }
    }
    index
}
