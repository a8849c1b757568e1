//! What a web page tells a stranger: what they see, what the goal is, and what to try.

use super::game::Standing;
use super::markup::Escaped;
use super::subject::Subject;
use crate::generate::saved_page::Edit;
use crate::text::count;
use crate::view::board::Board;
use crate::view::export::{Look, Pace};
use std::ops::RangeInclusive;

/// What a web page shows, and how.
pub struct Showcase<'a> {
    /// Its heading, if not the usual one for its subject.
    pub title: Option<&'a str>,
    /// What a reader's copy of the file is called.
    pub file_name: &'a str,
    pub subject: Subject,
    /// How the game stands, if it shows one.
    pub standing: Option<Standing>,
    /// How a reader can run the code, if that is known.
    pub trial: Option<String>,
    pub pages: &'a [&'a str],
    /// The pages that can be flipped to, counted from 1. The others are there to be saved.
    pub shown: RangeInclusive<usize>,
    pub pace: Pace,
    pub look: &'a Look,
}

const RED_GOAL: &str = "The red piece must reach the red outline.";

/// The sentences under the title, as HTML.
pub fn introduction(showcase: &Showcase) -> String {
    let mut sentences = vec![sight(showcase.subject, showcase.pages.len())];
    sentences.extend(goal(showcase));
    sentences.push(invitation(showcase));
    if showcase.subject.prints_reel() {
        sentences.extend(Edit::for_page(showcase.pages[0]).map(redrawing));
    }
    sentences.join(" ")
}

/// The heading of a page for which none was given.
pub fn title(subject: Subject) -> &'static str {
    match subject {
        Subject::Solution => "A sliding puzzle, solved in Rust code",
        Subject::Animation => "An animation made of Rust code",
        Subject::Page => "A page from a flipbook of Rust code",
        Subject::Game => "A game whose board is its Rust code",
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
        Subject::Game => "This sliding-block game, made by flipquine, is a Rust program whose \
            whitespace draws the board."
            .into(),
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

fn goal(showcase: &Showcase) -> Option<String> {
    let red_goal = showcase.look.board.as_ref().is_some_and(Board::has_goal).then_some(RED_GOAL);
    match &showcase.standing {
        Some(standing) => Some(standing.goal(showcase.pages[0], red_goal)),
        None => red_goal.map(String::from),
    }
}

fn invitation(showcase: &Showcase) -> String {
    let Some(trial) = &showcase.trial else {
        return "Choose <i>Readable size</i> to read it, or copy it into a Rust project to try it."
            .into();
    };
    // A whole reel is too much for a terminal.
    let command = format!("{trial}{}", if showcase.subject.prints_reel() { " > mine" } else { "" });
    let run = format!("into <code>page.rs</code> and run <code>{}</code>", Escaped(&command));
    if let Some(standing) = &showcase.standing {
        return standing.invitation(showcase.pages[0], &run);
    }
    let (first, last) = (showcase.shown.start(), showcase.shown.end());
    let page = if first == last { format!("this one, page {first},") } else { "any page".into() };
    match showcase.subject {
        Subject::Solution => {
            format!("Copy {page} {run}: it solves the puzzle again, and prints every page.")
        }
        Subject::Animation => format!("Copy {page} {run}: it prints every page."),
        Subject::Page => format!("Copy it {run}: it prints the whole flipbook."),
        Subject::Game | Subject::Quine | Subject::Program => {
            format!("Copy it {run} to see what it does.")
        }
    }
}

fn redrawing(edit: Edit) -> String {
    let opening = "You can redraw the puzzle too: search the code for <code>START</code>, and the quoted rows after it are the board.";
    let code = |piece: &char| format!("<code>{}</code>", Escaped(&piece.to_string()));
    let pieces = match &edit.pieces[..] {
        [] => return opening.into(),
        [only] => code(only),
        [others @ .., last] => {
            format!("{} and {}", Vec::from_iter(others.iter().map(code)).join(", "), code(last))
        }
    };
    format!(
        "{opening} Change each {pieces} in them{} to a dot, and the same command makes a new flipbook of {}.",
        if edit.changes_goal { " and after <code>GOAL</code>" } else { "" },
        count(edit.pages, "page")
    )
}
