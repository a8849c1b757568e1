//! What a web page tells a stranger: one sentence on what they see, and one on what to try.

use super::markup::Escaped;
use super::{Subject, Trial};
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
    /// The words for a `subject` that has so many `pages`.
    pub fn about(subject: Subject, pages: usize, trial: Option<Trial>) -> Self {
        let is_reel = matches!(subject, Subject::Solution | Subject::Animation);
        Words {
            title: title(subject),
            introduction: format!("{} {}", sight(subject, pages), invitation(subject, trial)),
            part: if is_reel { "page" } else { "program" },
            whole: if is_reel { "all pages" } else { "program" },
        }
    }
}

fn title(subject: Subject) -> &'static str {
    match subject {
        Subject::Solution => "A sliding puzzle, solved in Rust code",
        Subject::Animation => "An animation made of Rust code",
        Subject::Page => "A page from a flipbook of Rust code",
        Subject::Game { .. } => "A game whose board is its Rust code",
        Subject::Quine => "A Rust quine shaped as a picture",
        Subject::Program => "A Rust program shaped as a picture",
    }
}

fn sight(subject: Subject, pages: usize) -> String {
    let pages = count(pages, "page");
    match subject {
        Subject::Solution => format!(
            "This flipbook, made by flipquine, solves a puzzle in {pages}, and each is a complete \
             Rust program whose whitespace draws the board."
        ),
        Subject::Animation => format!(
            "This flipbook, made by flipquine, has {pages}, and each is a complete Rust program \
             whose whitespace draws one frame."
        ),
        Subject::Page => "This page of a flipbook, made by flipquine, is a complete Rust program \
            whose whitespace draws the picture."
            .into(),
        Subject::Game { .. } => {
            "This sliding-block game, made by flipquine, is a Rust program whose \
            whitespace draws the board, and whose last line lists the legal steps."
                .into()
        }
        Subject::Quine => {
            "This picture, shaped by flipquine, is a quine: a Rust program that works \
            out its own text, every space included, without reading a file."
                .into()
        }
        Subject::Program => {
            "This picture, shaped by flipquine, is the source code of a Rust program, \
            laid out so that its whitespace does the drawing."
                .into()
        }
    }
}

fn invitation(subject: Subject, trial: Option<Trial>) -> String {
    let Some(trial) = trial else {
        return "Choose <i>Readable size</i> to read it, or copy it into a Rust project to try it."
            .into();
    };
    let run =
        format!("into <code>page.rs</code> and run <code>{}</code>", Escaped(&trial.to_string()));
    match subject {
        Subject::Solution => {
            format!("Copy any page {run}: it solves the puzzle again, and prints every page.")
        }
        Subject::Animation => format!("Copy any page {run}: it prints every page."),
        Subject::Page => format!("Copy it {run}: it prints the whole flipbook."),
        Subject::Game { is_loose: false } => {
            format!("Copy it {run} for the next position, or add one of those steps to take it.")
        }
        Subject::Game { is_loose: true } => format!(
            "Copy it {run} for the next position, or add one of those steps to take it; you can \
             even move a piece in your editor, and it solves on from there."
        ),
        Subject::Quine | Subject::Program => format!("Copy it {run} to see what it does."),
    }
}
