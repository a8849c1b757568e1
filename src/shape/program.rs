//! Makes the few changes that shaping needs in a program's tokens, and keeps what it does.

use super::concat::{cut_long_strings, Cutting, CONCAT_BY_PATH};
use super::docs::Docs;
use super::literals::{SolidToken, Spellings};
use super::macros::{place, Placed};
use super::source::Source;
use super::survey::Survey;
use super::ShapeError;

/// What is known of the crate that a source belongs to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Crate {
    /// It may lack std, use other crates, and set lints in other files.
    #[default]
    Unknown,
    /// It is a quine or a page: it uses std, and no other crate.
    StdOnly,
    /// It is one of our own programs, which ignore how `stringify!` spaces its result.
    Template,
}

/// What becomes of long strings.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Strings {
    /// Each stays one token, which may be broken across lines.
    Whole,
    /// They are cut into the pieces of a `concat!`, where that is safe.
    Cut,
}

/// A source, and all that had to be read of it before any token could be changed.
pub struct Program<'a> {
    source: &'a Source,
    survey: Survey,
    docs: Docs,
    spellings: Spellings,
    within: Crate,
}

impl<'a> Program<'a> {
    /// Refuses a `source` that would not do the same once shaped.
    pub fn read(source: &'a Source, keep_docs: bool, within: Crate) -> Result<Self, ShapeError> {
        let survey = Survey::of(source.tokens(), within);
        let docs = Docs::of(source, keep_docs, within);
        let settled = place(source.tokens(), &survey).filter_map(|placed| docs.settle(placed));
        let spellings = Spellings::choose(settled, survey.shares_macros(), within)?;
        Ok(Program { source, survey, docs, spellings, within })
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

    /// The same, with literals respelled.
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
