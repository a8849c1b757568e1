//! Splits a page's own source into tokens, ignoring how it is spaced.
//!
//! `stringify!` keeps a program's tokens, but spaces them differently for each
//! layout and each compiler. Every page must end up with the same [`Code`].
//!
//! This is no Rust lexer. It knows just enough for compacted templates, and the
//! build refuses a template that it would get wrong.

/// Keeps two words apart. A space would be a hole in the picture.
/// The code may break before it, but not after. Where it does, the gap replaces the separator.
pub const SEPARATOR: &[u8; 4] = b"/**/";

/// A program as one string without whitespace, ready to be poured.
#[derive(Default)]
pub struct Code {
    /// The tokens, with a [`SEPARATOR`] wherever two of them would merge.
    pub text: Vec<u8>,
    /// For each offset in `text`, and for its end: may a gap or a comment go here?
    pub breaks: Vec<bool>,
    /// What comments are filled with: `text` without the characters that would
    /// close a comment, nest one, or make it a doc comment.
    pub filler: Vec<u8>,
}

const WORD: u8 = 0;
const OPERATOR: u8 = 1;
const DELIMITER: u8 = 2;

/// Neighbours of one class belong to one token, except for delimiters.
fn class_of(byte: u8) -> u8 {
    match byte {
        b'"' | b'0'..=b'9' | b'A'..=b'Z' | b'_' | b'a'..=b'z' => WORD,
        b'$' | b'(' | b')' | b',' | b';' | b'[' | b']' | b'{' | b'}' => DELIMITER,
        _ => OPERATOR,
    }
}

/// Splits `source`, whose strings must hold neither whitespace nor `"`.
pub fn split(source: &str) -> Code {
    let mut code = Code { text: vec![], breaks: vec![], filler: vec![] };
    let mut previous_class = DELIMITER;
    let mut after_slash = false;
    let mut after_space = false;
    let mut in_string = false;
    for byte in source.bytes() {
        if byte > b' ' {
            let class = class_of(byte);
            let is_joined = class == previous_class && class != DELIMITER;
            if after_space && is_joined && class == WORD {
                code.text.extend(SEPARATOR);
                code.breaks.extend(&[true, false, false, false]);
            }
            // After `/`, a comment's own slash would make `//`.
            code.breaks.push(!(is_joined || in_string || after_slash));
            code.text.push(byte);
            if !b"*/!".contains(&byte) {
                code.filler.push(byte);
            }
            in_string ^= byte == b'"';
            after_slash = byte == b'/';
            previous_class = class;
        }
        after_space = byte <= b' ';
    }
    code.breaks.push(true);
    code
}
