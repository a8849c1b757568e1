//! Spells string and character literals without whitespace, keeping their value.

use std::ops::RangeInclusive;
use syn::Lit;

/// From `\x61` to `\u{000061}`.
const ESCAPE_LENGTHS: RangeInclusive<usize> = 4..=10;

/// The value of a quoted literal, however it was spelled.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Quoted {
    /// `"`, `b"`, `c"`, `'` or `b'`.
    pub opener: &'static str,
    /// Its characters or its bytes.
    pub values: Vec<u32>,
    /// Whether `values` are bytes. A C string holds characters if it can: before edition 2021 it
    /// is a `c` and an ordinary string, which allows `\u{e9}` but not `\xc3`.
    pub holds_bytes: bool,
    /// The closing quote, and any suffix.
    pub closer: String,
}

impl Quoted {
    /// Reads a literal token. A number gives `None`.
    pub fn parse(literal: &str) -> Option<Self> {
        if !literal.contains(['"', '\'']) {
            return None;
        }
        let literal = Lit::new(literal.parse().ok()?);
        let (opener, bytes) = match &literal {
            Lit::Str(text) => ("\"", text.value().into_bytes()),
            Lit::ByteStr(text) => ("b\"", text.value()),
            Lit::CStr(text) => ("c\"", text.value().into_bytes()),
            Lit::Char(character) => ("'", character.value().to_string().into_bytes()),
            Lit::Byte(byte) => ("b'", vec![byte.value()]),
            _ => return None,
        };
        let text = std::str::from_utf8(&bytes).ok().filter(|_| !opener.starts_with('b'));
        let values = match text {
            Some(text) => text.chars().map(u32::from).collect(),
            None => bytes.iter().copied().map(u32::from).collect(),
        };
        let closer = format!("{}{}", &opener[opener.len() - 1..], literal.suffix());
        Some(Quoted { opener, values, holds_bytes: text.is_none(), closer })
    }

    /// The text of a literal that is a `&str`.
    pub fn text_of(literal: &str) -> Option<String> {
        let Quoted { opener, values, closer, .. } = Quoted::parse(literal)?;
        let is_str = opener == "\"" && closer == "\"";
        is_str.then(|| values.into_iter().filter_map(char::from_u32).collect())
    }

    /// Whether this is a string, which may continue on the next line after a `\`.
    pub fn is_string(&self) -> bool {
        self.opener.ends_with('"')
    }

    /// The whole literal, in printable ASCII without spaces.
    pub fn spelling(&self) -> String {
        format!("{}{}{}", self.opener, self.spell(&self.values), self.closer)
    }

    /// [`Quoted::spelling`], and then others like it, each with one value written as an escape.
    pub fn spellings(&self) -> impl Iterator<Item = String> + '_ {
        let escaped = (0..self.values.len()).flat_map(move |index| {
            ESCAPE_LENGTHS.filter_map(move |length| self.spelling_with_escape(index, length))
        });
        std::iter::once(self.spelling()).chain(escaped)
    }

    fn spelling_with_escape(&self, index: usize, length: usize) -> Option<String> {
        let escape = self.escape(self.values[index], length)?;
        let (before, after) =
            (self.spell(&self.values[..index]), self.spell(&self.values[index + 1..]));
        Some(format!("{}{before}{escape}{after}{}", self.opener, self.closer))
    }

    fn spell(&self, values: &[u32]) -> String {
        values.iter().map(|&value| self.shortest(value)).collect()
    }

    /// The shortest spelling of one value that leaves no hole.
    pub fn shortest(&self, value: u32) -> String {
        match char::from_u32(value).unwrap_or_default() {
            mark if mark == '\\' || self.closer.starts_with(mark) => format!("\\{mark}"),
            '\n' => r"\n".into(),
            '\r' => r"\r".into(),
            '\t' => r"\t".into(),
            '\0' => r"\0".into(),
            plain if plain.is_ascii_graphic() => plain.into(),
            _ if value < 0x80 || self.holds_bytes => format!("\\x{value:02x}"),
            _ => format!("\\u{{{value:x}}}"),
        }
    }

    /// An escape for one value that is exactly `length` long, if there is one.
    pub fn escape(&self, value: u32, length: usize) -> Option<String> {
        if length == 4 && (value < 0x80 || self.holds_bytes) {
            return Some(format!("\\x{value:02x}"));
        }
        // Six digits at most, but any number of underscores.
        let inside = length.checked_sub(r"\u{}".len())?;
        let digits = format!("{value:0width$x}", width = inside.min(6));
        (!self.holds_bytes && digits.len() <= inside).then(|| format!("\\u{{{digits:_<inside$}}}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(literal: &str, expected: &str) {
        let quoted = Quoted::parse(literal).unwrap();
        assert_eq!(quoted.spelling(), expected);
        assert_eq!(Quoted::parse(expected), Some(quoted));
    }

    #[test]
    fn spellings_keep_the_value() {
        check("\"a b\n\"", r#""a\x20b\n""#);
        check("\"a\\\n    b\"", r#""ab""#);
        check(r##"r#"\ "'"#x"##, r#""\\\x20\"'"x"#);
        check(r#"br"a b""#, r#"b"a\x20b""#);
        check(r#"c"é""#, r#"c"\u{e9}""#);
        check(r#"c"é\xff""#, r#"c"\xc3\xa9\xff""#);
        check(r#"b"\xc3\xa9""#, r#"b"\xc3\xa9""#);
        check("'é'", r"'\u{e9}'");
        check("' '", r"'\x20'");
        check(r"b'\''", r"b'\''");
    }

    #[test]
    fn only_a_plain_string_has_a_text() {
        assert_eq!(Quoted::text_of(r#"r"a\b""#).unwrap(), r"a\b");
        for literal in [r#"b"a""#, r#"c"a""#, r#""a"suffix"#, "'a'", "1"] {
            assert_eq!(Quoted::text_of(literal), None, "{literal}");
        }
    }

    #[test]
    fn a_character_is_no_string() {
        let is_string = |literal| Quoted::parse(literal).unwrap().is_string();
        assert_eq!([r#"b"'""#, r#"'"'"#].map(is_string), [true, false]);
    }

    #[test]
    fn other_spellings_differ_and_keep_the_value() {
        let text = Quoted::parse(r#""a""#).unwrap();
        assert_eq!(
            Vec::from_iter(text.spellings().take(3)),
            [r#""a""#, r#""\x61""#, r#""\u{61}""#]
        );
        assert!(text.spellings().all(|spelling| Quoted::parse(&spelling).unwrap() == text));
    }

    #[test]
    fn escapes_come_in_many_lengths() {
        let text = Quoted::parse(r#""a""#).unwrap();
        let escapes: Vec<_> = [4, 5, 6, 11].map(|length| text.escape(97, length)).into();
        let expected = [Some(r"\x61"), None, Some(r"\u{61}"), Some(r"\u{000061_}")];
        assert_eq!(escapes, expected.map(|escape| escape.map(String::from)));
        assert_eq!(Quoted::parse(r#"b"a""#).unwrap().escape(97, 6), None);
    }
}
