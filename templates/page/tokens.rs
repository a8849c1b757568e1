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
#[derive(Clone, Default)]
pub struct Code {
    /// The tokens, with a [`SEPARATOR`] wherever two of them would merge.
    pub text: Vec<u8>,
    /// For each offset in `text`, and for its end: may a gap or a comment go here?
    pub breaks: Vec<bool>,
    /// What comments are filled with: the small letters and braces of `text`. These cannot end
    /// a comment, and no search for a page's drawing finds them.
    pub filler: Vec<u8>,
}

const WORD: u8 = 0;
const OPERATOR: u8 = 1;
const DELIMITER: u8 = 2;

/// Neighbours of one class belong to one token, except for delimiters.
fn class_of(byte: u8) -> u8 {
    match byte {
        b'"' | b'0'..=b'9' | b'A'..=b'Z' | b'_'..=b'z' => WORD,
        b'$' | b'(' | b')' | b',' | b';' | b'[' | b']' | b'{' | b'}' => DELIMITER,
        _ => OPERATOR,
    }
}

/// Splits `source`, whose strings must hold neither whitespace nor `"`.
pub fn split(source: &str) -> Code {
    let mut code = Code { text: vec![], breaks: vec![], filler: vec![] };
    let mut previous_class = DELIMITER;
    let mut previous_symbol = 0;
    let mut previous_byte = 0;
    let mut in_string = false;
    for byte in source.bytes() {
        if byte > b' ' {
            let class = class_of(byte);
            let is_joined = class == previous_class && class != DELIMITER;
            if previous_byte <= b' ' && is_joined && class == WORD {
                code.text.extend(SEPARATOR);
                code.breaks.extend(&[true, false, false, false]);
            }
            // After `/`, a comment's own slash would make `//`.
            code.breaks.push(!(is_joined || in_string || previous_symbol == b'/'));
            code.text.push(byte);
            if byte > b']' {
                code.filler.push(byte);
            }
            in_string ^= byte == b'"';
            previous_symbol = byte;
            previous_class = class;
        }
        previous_byte = byte;
    }
    code.breaks.push(true);
    code
}
