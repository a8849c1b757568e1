//! What a web page tells a stranger: one sentence on what they see, and one on what to try.

use super::markup::Escaped;
use super::{Kind, TrialCommand};
use crate::text::count;

/// The wording that depends on what is shown.
pub struct Words {
    pub title: &'static str,
    /// The two sentences, as HTML.
    pub introduction: String,
    /// What the Copy button takes.
    pub part: &'static str,
    /// What the Save button takes.
    pub whole: &'static str,
}

impl Words {
    /// The words for something of this `kind` that has so many `pages`.
    pub fn about(kind: Kind, pages: usize, trial: Option<TrialCommand>) -> Self {
        let is_reel = matches!(kind, Kind::Solution | Kind::Animation);
        Words {
            title: title(kind),
            introduction: format!("{} {}", sight(kind, pages), invitation(kind, trial)),
            part: if is_reel { "page" } else { "program" },
            whole: if is_reel { "all pages" } else { "program" },
        }
    }
}

fn title(kind: Kind) -> &'static str {
    match kind {
        Kind::Solution => "A sliding puzzle, solved in Rust code",
        Kind::Animation => "An animation made of Rust code",
        Kind::Page => "A page from a flipbook of Rust code",
        Kind::Game { .. } => "A game whose board is its Rust code",
        Kind::Quine => "A Rust quine shaped as a picture",
        Kind::Program => "A Rust program shaped as a picture",
    }
}

fn sight(kind: Kind, pages: usize) -> String {
    let pages = count(pages, "page");
    match kind {
        Kind::Solution => format!(
            "This flipbook, made by flipquine, solves a puzzle in {pages}, and each is a complete \
             Rust program whose whitespace draws the board."
        ),
        Kind::Animation => format!(
            "This flipbook, made by flipquine, has {pages}, and each is a complete Rust program \
             whose whitespace draws one frame."
        ),
        Kind::Page => "This page of a flipbook, made by flipquine, is a complete Rust program \
            whose whitespace draws the picture."
            .into(),
        Kind::Game { .. } => "This sliding-block game, made by flipquine, is a Rust program whose \
            whitespace draws the board, and whose last line lists the legal steps."
            .into(),
        Kind::Quine => "This picture, shaped by flipquine, is a quine: a Rust program that works \
            out its own text, every space included, without reading a file."
            .into(),
        Kind::Program => {
            "This picture, shaped by flipquine, is the source code of a Rust program, \
            laid out so that its whitespace does the drawing."
                .into()
        }
    }
}

fn invitation(kind: Kind, trial: Option<TrialCommand>) -> String {
    let Some(trial) = trial else {
        return "Choose <i>Readable size</i> to read it, or copy it into a Rust project to try it."
            .into();
    };
    let run =
        format!("into <code>page.rs</code> and run <code>{}</code>", Escaped(&trial.to_string()));
    match kind {
        Kind::Solution => {
            format!("Copy any page {run}: it solves the puzzle again, and prints every page.")
        }
        Kind::Animation => format!("Copy any page {run}: it prints every page."),
        Kind::Page => format!("Copy it {run}: it prints the whole flipbook."),
        Kind::Game { is_loose: false } => {
            format!("Copy it {run} for the next position, or add one of those steps to take it.")
        }
        Kind::Game { is_loose: true } => format!(
            "Copy it {run} for the next position, or add one of those steps to take it; you can \
             even move a piece in your editor, and it solves on from there."
        ),
        Kind::Quine | Kind::Program => format!("Copy it {run} to see what it does."),
    }
}
