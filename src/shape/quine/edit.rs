//! Finds things in a program's text, and changes them so that every line keeps its number.

use crate::rust::lex::{Token, TokenClass};
use crate::rust::peek::{text_at, text_back};
use crate::rust::quoted::Quoted;
use crate::shape::items::items;
use crate::shape::source::Source;
use crate::shape::ShapeError;
use std::collections::HashSet;
use std::ops::Range;
use std::path::{Path, PathBuf};

/// A *cheat* is how a program asks for its own source. This form works in a file of any name.
pub const CHEAT: &str = "include_str!(file!())";

/// A program as its author wrote it.
pub struct Original {
    pub source: Source,
    tokens: Vec<Token>,
    file: Option<PathBuf>,
}

/// Some tokens of the original.
pub struct Passage {
    offsets: Range<usize>,
    /// The line of the file on which they start.
    pub line: usize,
}

impl Original {
    /// Reads `text`, and turns `deny`, `forbid` and `warn` in its `#![…]` attributes into `allow`.
    /// They change nothing that it does, and would judge the engine too.
    pub fn read(text: &str) -> Result<Self, ShapeError> {
        let strict = Original::of(Source::read(text)?);
        let mut relaxed = Source::read(&strict.replace(&strict.lint_levels(), "allow"))?;
        relaxed.header = strict.source.header;
        Ok(Original::of(relaxed))
    }

    fn of(source: Source) -> Self {
        Original { tokens: source.tokens().collect(), source, file: None }
    }

    /// Notes that the program lies in `file`, so that it can ask for its source by that name.
    pub fn saved_as(self, file: Option<&Path>) -> Self {
        Original { file: file.map(Path::to_owned), ..self }
    }

    /// The code with `new` in place of each of `passages`, which are in order.
    pub fn replace(&self, passages: &[Passage], new: &str) -> String {
        self.rewrite(passages, |_| new)
    }

    /// The code with `text` in place of each `include_str!` of its own file, and `bytes` in place
    /// of each `include_bytes!`.
    pub fn replace_cheats(&self, text: &str, bytes: &str) -> String {
        self.rewrite(&self.cheats(), |old| {
            let name = old.split('!').next().unwrap_or(old);
            if name.contains("include_bytes") {
                bytes
            } else {
                text
            }
        })
    }

    fn rewrite<'a>(&self, passages: &[Passage], new_for: impl Fn(&str) -> &'a str) -> String {
        let code = &self.source.code;
        let mut rewritten = String::new();
        let mut copied = 0;
        for Passage { offsets, .. } in passages {
            let old = &code[offsets.clone()];
            rewritten = rewritten + &code[copied..offsets.start] + new_for(old);
            rewritten.extend(old.matches('\n'));
            copied = offsets.end;
        }
        rewritten + &code[copied..]
    }

    /// Each `deny`, `forbid` and `warn` in the crate's attributes, even within `cfg_attr`.
    fn lint_levels(&self) -> Vec<Passage> {
        let end = self.tokens.partition_point(|it| it.offset < self.source.items_start);
        let is_level = |pair: &&[Token]| {
            matches!(&*pair[0].text, "deny" | "forbid" | "warn") && pair[1].text == "("
        };
        let levels = self.tokens[..end].windows(2).filter(is_level);
        levels.map(|pair| passage(&pair[..1])).collect()
    }

    /// Every `include_str!` or `include_bytes!` of its own file, however it is written.
    pub fn cheats(&self) -> Vec<Passage> {
        let tokens = &self.tokens;
        let cheat_at = |index: usize| {
            let end = index + self.length_of_cheat(&tokens[index..])?;
            Some(passage(&tokens[index - length_of_path(&tokens[..index])..end]))
        };
        (0..tokens.len()).filter_map(cheat_at).collect()
    }

    /// How many of `tokens` make a cheat, if they start with one.
    fn length_of_cheat(&self, tokens: &[Token]) -> Option<usize> {
        let text = |index: usize| text_at(tokens, index);
        if !matches!(text(0), "include_str" | "include_bytes") || text(1) != "!" {
            return None;
        }
        let argument = (3..).find(|&index| !matches!(text(index), "::" | "std" | "core"))?;
        let after = match (text(argument), text(argument + 1)) {
            ("file", "!") => argument + "file ! ( )".split(' ').count(),
            (literal, _) if self.is_own_file(literal) => argument + 1,
            _ => return None,
        };
        let closer = after + usize::from(text(after) == ",");
        matches!(text(closer), ")" | "]" | "}").then_some(closer + 1)
    }

    /// Whether `literal` is a path to the program's own file, starting from that file's folder.
    fn is_own_file(&self, literal: &str) -> bool {
        let (Some(file), Some(path)) = (&self.file, Quoted::text_of(literal)) else { return false };
        let named = file.with_file_name(path).canonicalize();
        matches!((named, file.canonicalize()), (Ok(named), Ok(own)) if named == own)
    }

    /// The first line that names its own file, by `file!()` or in a string.
    /// If the file is unknown, any name that ends in `.rs` counts.
    pub fn line_naming_own_file(&self) -> Option<usize> {
        let is_own_name = |path: String| match &self.file {
            Some(file) => Path::new(&path).file_name() == file.file_name(),
            None => path.ends_with(".rs"),
        };
        let names_it = |pair: &&[Token]| {
            pair[0].text == "file" && pair[1].text == "!"
                || Quoted::text_of(&pair[0].text).is_some_and(is_own_name)
        };
        Some(self.tokens.windows(2).find(names_it)?[0].position.line)
    }

    /// Each function of this name at the top of the file, with its attributes.
    pub fn functions(&self, name: &str) -> Vec<Passage> {
        items(self.source.tokens())
            .filter(|item| item.is_function(name))
            .map(|item| Passage { offsets: item.offsets, line: item.line })
            .collect()
    }

    /// Every name that it mentions.
    pub fn names(&self) -> HashSet<&str> {
        self.words().map(|word| word.text.trim_start_matches("r#")).collect()
    }

    /// Its names and keywords.
    pub fn words(&self) -> impl Iterator<Item = &Token> {
        self.tokens.iter().filter(|token| token.kind == TokenClass::Word)
    }
}

/// How many of the last `tokens` are a path such as `std::` or `::core::`.
fn length_of_path(tokens: &[Token]) -> usize {
    match [3, 2, 1].map(|distance| text_back(tokens, distance)) {
        ["::", "std" | "core", "::"] => 3,
        [_, "std" | "core", "::"] => 2,
        _ => 0,
    }
}

fn passage(tokens: &[Token]) -> Passage {
    let (first, last) = (&tokens[0], &tokens[tokens.len() - 1]);
    Passage { offsets: first.offset..last.offset + last.text.len(), line: first.position.line }
}
