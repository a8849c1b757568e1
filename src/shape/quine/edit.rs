//! Finds things in a program's text, and changes them so that every line keeps its number.

use crate::rust::lex::{text_at, text_back, Kind, Position, Token};
use crate::rust::quoted::Quoted;
use crate::shape::source::Source;
use crate::shape::ShapeError;
use std::collections::HashSet;
use std::ops::Range;
use std::path::{Path, PathBuf};

/// How a program asks for its own source without naming its file.
pub const CHEAT: &str = "include_str!(file!())";

/// A program as its author wrote it.
pub struct Original {
    pub source: Source,
    file: Option<PathBuf>,
}

/// Some tokens of the original.
pub struct Passage {
    positions: Range<Position>,
    /// The line of the file on which they start.
    pub line: usize,
}

/// A name, and the line of the file on which it stands.
pub struct Mention {
    pub name: String,
    pub line: usize,
}

impl Original {
    /// Reads `text`, with `allow` for every level that its crate gives a lint. Lints change nothing
    /// that it does, and would judge the engine too.
    pub fn read(text: &str) -> Result<Self, ShapeError> {
        let strict = Original { source: Source::read(text)?, file: None };
        let relaxed = Source::read(&strict.replace(&strict.lint_levels(), "allow"))?;
        Ok(Original { source: Source { header: strict.source.header, ..relaxed }, file: None })
    }

    /// The same program, known to lie in `file`, so that it can ask for its source by name.
    pub fn saved_as(self, file: Option<&Path>) -> Self {
        Original { file: file.map(Path::to_owned), ..self }
    }

    /// The code with `new` in place of each of `passages`, which are in order.
    pub fn replace(&self, passages: &[Passage], new: &str) -> String {
        let mut text = String::new();
        let mut passages = passages.iter().map(|passage| &passage.positions).peekable();
        for (line, letters) in (1..).zip(self.source.code.split_inclusive('\n')) {
            for (column, letter) in (1..).zip(letters.chars()) {
                let here = Position { line, column };
                passages.next_if(|passage| passage.end <= here);
                match passages.peek() {
                    Some(passage) if passage.start == here => text += new,
                    Some(passage) if passage.contains(&here) && letter != '\n' => {}
                    _ => text.push(letter),
                }
            }
        }
        text
    }

    /// Each `deny`, `forbid` and `warn` in the crate's attributes, even within `cfg_attr`.
    fn lint_levels(&self) -> Vec<Passage> {
        let tokens = &self.source.tokens;
        let is_level = |pair: &&[Token]| {
            matches!(&*pair[0].text, "deny" | "forbid" | "warn") && pair[1].text == "("
        };
        let levels = tokens[..inner_attributes(tokens)].windows(2).filter(is_level);
        levels.map(|pair| passage(&pair[..1])).collect()
    }

    /// Every `include_str!` of its own file, however it is spaced, bracketed or qualified.
    pub fn cheats(&self) -> Vec<Passage> {
        let tokens = &self.source.tokens;
        let cheat_at = |index: usize| {
            let end = index + self.length_of_cheat(&tokens[index..])?;
            Some(passage(&tokens[index - length_of_path(&tokens[..index])..end]))
        };
        (0..tokens.len()).filter_map(cheat_at).collect()
    }

    /// How many of `tokens` make a cheat, if they start with one.
    fn length_of_cheat(&self, tokens: &[Token]) -> Option<usize> {
        let text = |index: usize| text_at(tokens, index);
        if text(0) != "include_str" || text(1) != "!" {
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

    /// As rustc does, it reads the path in `literal` from the folder that the file is in.
    fn is_own_file(&self, literal: &str) -> bool {
        let (Some(file), Some(path)) = (&self.file, Quoted::text_of(literal)) else { return false };
        let named = file.with_file_name(path).canonicalize();
        matches!((named, file.canonicalize()), (Ok(named), Ok(own)) if named == own)
    }

    /// Each `mod name;`, and each macro but a cheat, that has rustc read another file.
    pub fn other_files(&self) -> Vec<Mention> {
        let tokens = &self.source.tokens;
        let mention_at = |index: usize| {
            let name = match [0, 1, 2].map(|ahead| text_at(tokens, index + ahead)) {
                _ if self.length_of_cheat(&tokens[index..]).is_some() => return None,
                [name @ ("include" | "include_bytes" | "include_str"), "!", _] => {
                    format!("{name}!")
                }
                ["mod", name, ";"] => format!("mod {name};"),
                _ => return None,
            };
            Some(Mention { name, line: tokens[index].position.line })
        };
        (0..tokens.len()).filter_map(mention_at).collect()
    }

    /// Each function of this name at the top of the file, with its attributes.
    pub fn functions(&self, name: &str) -> Vec<Passage> {
        let tokens = &self.source.tokens[inner_attributes(&self.source.tokens)..];
        let mut functions = Vec::new();
        let (mut start, mut is_wanted) = (0, false);
        for (index, token) in outermost(tokens) {
            is_wanted |= token.text == "fn" && text_at(tokens, index + 1) == name;
            if token.text == "}" && is_wanted {
                functions.push(passage(&tokens[start..=index]));
            }
            if token.text == "}" || token.text == ";" {
                (start, is_wanted) = (index + 1, false);
            }
        }
        functions
    }

    /// The first name that passes `test`.
    pub fn find_name(&self, test: impl Fn(&str) -> bool) -> Option<Mention> {
        let word = self.words().find(|word| test(&word.text))?;
        Some(Mention { name: word.text.clone(), line: word.position.line })
    }

    /// Every name that it mentions.
    pub fn names(&self) -> HashSet<&str> {
        self.words().map(|word| word.text.trim_start_matches("r#")).collect()
    }

    fn words(&self) -> impl Iterator<Item = &Token> {
        self.source.tokens.iter().filter(|token| token.kind == Kind::Word)
    }
}

/// How many of the first tokens belong to attributes such as `#![allow(…)]`.
pub fn inner_attributes(tokens: &[Token]) -> usize {
    let expected = ["#", "!", "]"].into_iter().cycle();
    let within =
        outermost(tokens).zip(expected).take_while(|((_, token), text)| token.text == *text);
    within.filter(|&(_, text)| text == "]").last().map_or(0, |((index, _), _)| index + 1)
}

/// The tokens that are in no brackets, with their indices. Of a group, only its closer is left.
fn outermost(tokens: &[Token]) -> impl Iterator<Item = (usize, &Token)> {
    let mut depth = 0;
    tokens.iter().enumerate().filter(move |(_, token)| {
        match token.text.as_str() {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth -= 1,
            _ => {}
        }
        depth == 0
    })
}

/// How many of the last `tokens` are a path such as `std::` or `::core::`.
fn length_of_path(tokens: &[Token]) -> usize {
    match [3, 2, 1].map(|distance| text_back(tokens, distance)) {
        ["::", "std" | "core", "::"] => 3,
        [_, "std" | "core", "::"] => 2,
        _ => 0,
    }
}

/// The last of `tokens` must lie within one line.
fn passage(tokens: &[Token]) -> Passage {
    let (start, last) = (tokens[0].position, &tokens[tokens.len() - 1]);
    let end =
        Position { column: last.position.column + last.text.chars().count(), ..last.position };
    Passage { positions: start..end, line: start.line }
}
