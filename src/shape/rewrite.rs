//! Makes the few changes that shaping needs in a program's tokens, and keeps what it does.

use super::concat::{cut_long_strings, Cutting, CONCAT_BY_PATH};
use super::docs::Docs;
use super::error::ShapeError;
use super::literals::{SolidToken, Spellings};
use super::macros::{place, Placed};
use super::source::Source;
use super::survey::{Crate, Survey};

/// What becomes of long strings.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Strings {
    /// Each long string stays one token, which may be broken across lines.
    Whole,
    /// Long strings are cut into the pieces of a `concat!`, where that is safe.
    Cut,
}

/// Gives a source's tokens as they are to be poured, having first read the whole of it.
pub struct Rewriter<'a> {
    source: &'a Source,
    survey: Survey,
    docs: Docs,
    spellings: Spellings,
    within: Crate,
}

impl<'a> Rewriter<'a> {
    /// Refuses a `source` that would not do the same once shaped.
    pub fn read(source: &'a Source, keep_docs: bool, within: Crate) -> Result<Self, ShapeError> {
        let survey = Survey::of(source, within);
        let docs = Docs::of(source, keep_docs, within);
        let settled = place(source.tokens(), &survey).filter_map(|placed| docs.settle(placed));
        let spellings = Spellings::choose(settled, survey.shares_macros(), within)?;
        Ok(Rewriter { source, survey, docs, spellings, within })
    }

    /// The tokens to pour, with literals as they were spelled.
    pub fn tokens(&self, strings: Strings) -> Box<dyn Iterator<Item = Placed> + '_> {
        let tokens =
            place(self.source.tokens(), &self.survey).filter_map(|placed| self.docs.settle(placed));
        match self.cutting() {
            Some(cutting) if strings == Strings::Cut => Box::new(cut_long_strings(tokens, cutting)),
            _ => Box::new(tokens),
        }
    }

    /// The tokens to pour, with literals respelled to leave no holes.
    pub fn solid_tokens(&self, strings: Strings) -> impl Iterator<Item = SolidToken> + '_ {
        self.tokens(strings).map(|placed| self.spellings.respell(placed))
    }

    /// How its strings can be cut, if `concat!` is sure to be at hand.
    fn cutting(&self) -> Option<Cutting> {
        let concat = match self.within {
            _ if self.survey.has_concat() => "concat",
            Crate::StdOnly => CONCAT_BY_PATH,
            Crate::Unknown | Crate::Template => return None,
        };
        Some(Cutting { concat, cuts_docs: !self.docs.are_read_by_macros })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `LONG` stands for a long text, and `CUT` for the pieces that start with it.
    fn cut(source: &str, within: Crate) -> String {
        let source = Source::read(&source.replace("LONG", &"x".repeat(36))).unwrap();
        let rewriter = Rewriter::read(&source, false, within).unwrap();
        let text = String::from_iter(rewriter.tokens(Strings::Cut).map(|it| it.token.text));
        let pieces = format!("concat!({}", "\"xxxxxxxxxxxx\",".repeat(3));
        text.replace(&pieces, "CUT").replace(&"x".repeat(36), "LONG")
    }

    #[track_caller]
    fn check(source: &str, expected: &str) {
        assert_eq!(cut(source, Crate::StdOnly), expected);
    }

    #[test]
    fn a_string_is_cut_only_where_an_expression_will_do() {
        check(r#"f("LONG{a}", "short", b"LONG")"#, r#"f(CUT"{a}"),"short",b"LONG")"#);
        check(r#"#[doc = "LONG."] #[path = "LONG"]"#, r#"#[doc=CUT".")]#[path="LONG"]"#);
        check(r#"mine!("LONG"); panic!("LONG{a}")"#, r#"mine!("LONG");panic!("LONG{a}")"#);
        check(r#"use a::concat; "LONG.""#, r#"usea::concat;::std::CUT".")"#);
    }

    #[test]
    fn an_unknown_crate_keeps_docs_whole_for_a_derive_and_gets_no_path_to_std() {
        for source in [r#"#[derive(Parser)] #[doc = "LONG."]"#, r#"use a::concat; "LONG.""#] {
            assert!(!cut(source, Crate::Unknown).contains("CUT"));
        }
    }

    #[test]
    fn a_format_string_keeps_what_it_names() {
        check(r#"print!("LONG{a:0b$}{{c}}", )"#, r#"print!(CUT"{a:0b$}{{c}}"),a=r#a,b=r#b)"#);
        check(
            r#"write!(f, "LONG{a}{self}", r#a = 2)"#,
            r#"write!(f,CUT"{a}{self}"),r#a=2,self=self)"#,
        );
    }

    #[test]
    fn an_argument_is_no_format_string() {
        check(r#"print!(concat!("{}"), "LONG{a}")"#, r#"print!(concat!("{}"),CUT"{a}"))"#);
        check(r#"write!(f, concat!("{}"), "LONG{a}")"#, r#"write!(f,concat!("{}"),"LONG{a}")"#);
    }
}
