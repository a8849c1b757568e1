//! Pours any Rust program into any picture.

mod layout;
mod literals;
mod script;

use crate::art::picture::{check_size, Picture};
use crate::error::{no, refusal, Error};
use crate::rust::lex::{lex, LexError, Token};
use crate::rust::quoted::Quoted;
use layout::{lay_out, Misfit};
use script::Script;

/// How to shape a program.
#[derive(Clone, Copy, Debug, Default)]
pub struct Shaping {
    /// The picture's width in columns. Without one, it grows until the code fits.
    pub width: Option<usize>,
    /// Keep doc comments, as `#[doc]` attributes.
    pub keep_docs: bool,
    /// Chooses the filler.
    pub seed: u64,
}

/// A program in the shape of a picture.
#[derive(Clone, Debug)]
pub struct Shaped {
    /// Its source.
    pub text: String,
    /// How many columns wide the picture came out.
    pub width: usize,
    /// Whether a narrower picture failed only for a tip too narrow to open or close a comment.
    pub widened_for_tip: bool,
    /// Whether doc comments were left out.
    pub dropped_docs: bool,
}

impl From<LexError> for Error {
    fn from(LexError { line, column }: LexError) -> Self {
        refusal(format!(
            "line {line}, column {column}: this is not Rust: look for a stray character, \
             a bad escape, or a bracket, quote or comment without its partner"
        ))
    }
}

/// Lays the tokens of `source` out on the ink of `picture`, and confirms that they read back.
pub fn shape(source: &str, picture: &Picture, shaping: Shaping) -> Result<Shaped, Error> {
    // rustc does the same before it lexes, even inside literals.
    let source = source.strip_prefix('\u{feff}').unwrap_or(source).replace("\r\n", "\n");
    if source.contains('\r') && !source.contains('\n') {
        return Err(refusal(
            "its lines end in a bare CR, which ends no `//` comment; save it with LF or CRLF",
        ));
    }
    let (shebang, code) = split_shebang(&source);
    let mut tokens = lex(code)?;
    let dropped_docs = !shaping.keep_docs && tokens.iter().any(|token| token.in_doc_comment);
    tokens.retain(|token| shaping.keep_docs || !token.in_doc_comment);

    let (body, width, widened_for_tip) =
        fit(&Script::new(&literals::respell(&tokens)?), picture, shaping)?;
    if !lex(&body).is_ok_and(|read_back| mean_the_same(&tokens, &read_back)) {
        return Err(refusal(
            "the shaped code does not read back as the source; please report this bug",
        ));
    }
    let text = if shebang.is_empty() { body } else { format!("{shebang}\n{body}") };
    Ok(Shaped { text, width, widened_for_tip, dropped_docs })
}

/// The shebang line, if any, and the rest. `#![…]` is an attribute, even with comments inside.
fn split_shebang(source: &str) -> (&str, &str) {
    let Some(rest) = source.strip_prefix("#!") else { return ("", source) };
    let opens_attribute =
        |tokens: Vec<Token>| tokens.first().is_some_and(|first| first.text == "[");
    if rest.trim_start().starts_with('[') || lex(rest).is_ok_and(opens_attribute) {
        return ("", source);
    }
    source.split_at(source.find('\n').unwrap_or(source.len()))
}

fn mean_the_same(tokens: &[Token], others: &[Token]) -> bool {
    let same_value = |one: &str, other: &str| {
        Quoted::parse(one).is_some_and(|value| Some(value) == Quoted::parse(other))
    };
    tokens.len() == others.len()
        && tokens
            .iter()
            .zip(others)
            .all(|(one, other)| one.text == other.text || same_value(&one.text, &other.text))
}

/// The laid-out text, its width, and whether a tip was what made it that wide.
fn fit(
    script: &Script,
    picture: &Picture,
    shaping: Shaping,
) -> Result<(String, usize, bool), Error> {
    picture.expect_ink()?;
    let density = picture.density();
    let attempt = |width: usize| {
        let size = picture.size_at(width);
        check_size(size, 1)?;
        // Far too little ink is plain without drawing anything.
        if density * ((size.width * size.height) as f64) < script.length as f64 / 2.0 {
            return Ok(Err(Misfit::Full));
        }
        Ok::<_, Error>(lay_out(script, picture.sample(size).paint(size), shaping.seed))
    };
    let grow = |least: Option<usize>| {
        let mut after_tip = false;
        for width in picture.widths(least) {
            match attempt(width).map_err(|limit| no(format!("the code does not fit: {limit}")))? {
                Ok(text) => return Ok((text, width, after_tip)),
                Err(misfit) => after_tip = misfit == Misfit::Tip,
            }
        }
        unreachable!("the widths never end")
    };
    let Some(width) = shaping.width else { return grow(None) };
    let cause = match attempt(width)? {
        Ok(text) => return Ok((text, width, false)),
        Err(Misfit::Full) => "the code does not fit the picture",
        Err(Misfit::Tip) => "the picture's first or last run of ink is too narrow",
    };
    Err(no(format!("{cause} at width {width}; --width {} works", grow(Some(width + 1))?.1)))
}

#[cfg(test)]
mod tests;
