//! The sorts of crate that a source may belong to.

/// What is known of the crate that a source belongs to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Crate {
    /// Any crate: it may lack std, use other crates, and set lints in other files.
    #[default]
    Unknown,
    /// A quine or a page, which uses std, and no other crate.
    StdOnly,
    /// One of our own programs, which ignore how `stringify!` spaces its result.
    Template,
}
