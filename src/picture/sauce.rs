//! The SAUCE record at the end of ANSI art, which says at what width the art's lines wrap.
//!
//! Its layout is that of Olivier Reubens's specification, at acid.org/info/sauce.

use std::borrow::Cow;

/// What follows the art: DOS's end of file, and then the record or the comments that precede it.
pub const MARKS: [&str; 2] = ["\x1aSAUCE00", "\x1aCOMNT"];

const RECORD_START: &str = "SAUCE00";
const RECORD_LENGTH: usize = 128;

/// Where the record has a byte for the type of data, one for the type of file, and then a width.
const TYPES_OFFSET: usize = 94;

/// The width of a record that gives none.
const USUAL_COLUMNS: usize = 80;

/// The bytes from 128 up in code page 437, which is the record's encoding.
const UPPER_HALF: &str = "\
    ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐\
    └┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u{a0}";

/// `file` with its record in UTF-8, as `iconv` would leave it. The record's binary numbers would
/// otherwise keep the file from being decoded.
pub fn with_record_as_text(file: &[u8]) -> Cow<'_, [u8]> {
    let record = &file[file.len().saturating_sub(RECORD_LENGTH)..];
    let end_of_art = file[..file.len() - record.len()].iter().position(|&byte| byte == 0x1a);
    let Some(end_of_art) = end_of_art.filter(|_| record.starts_with(RECORD_START.as_bytes()))
    else {
        return file.into();
    };
    let to_character = |&byte: &u8| match byte.checked_sub(128) {
        Some(index) => UPPER_HALF.chars().nth(index.into()).expect("there are 128"),
        None => byte.into(),
    };
    let record = String::from_iter(record.iter().map(to_character));
    [&file[..=end_of_art], record.as_bytes()].concat().into()
}

/// A text file without its record.
pub struct Art<'a> {
    pub text: &'a str,
    /// The width at which its lines wrap, if it had a record.
    pub columns: Option<usize>,
}

/// Separates the art from its record.
pub fn split(text: &str) -> Art<'_> {
    let Some(end) = MARKS.iter().filter_map(|mark| text.find(mark)).min() else {
        return Art { text: text.trim_end_matches('\x1a'), columns: None };
    };
    let record = text[end..].rfind(RECORD_START).map_or("", |start| &text[end + start..]);
    let to_byte = |character: char| match UPPER_HALF.chars().position(|upper| upper == character) {
        Some(index) => 128 + index,
        None => character as usize,
    };
    let columns = match Vec::from_iter(record.chars().skip(TYPES_OFFSET).take(4).map(to_byte))[..] {
        // Characters: plain, with terminal codes, or animated.
        [1, 0..=2, low, high] if low + high > 0 => high << 8 | low,
        _ => USUAL_COLUMNS,
    };
    Art { text: &text[..end], columns: Some(columns) }
}
