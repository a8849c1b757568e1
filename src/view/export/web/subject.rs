//! Tells from its text what sort of thing a web page shows.

use crate::document::Document;
use crate::view::board::Board;
use crate::view::comments::code_of;

/// The tokens with which a shaped quine's macro turns its own input into text.
const QUOTING_ITSELF: [&str; 6] = ["stringify", "!", "(", "{", "$", "("];

/// What a reader is looking at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// The reel of a puzzle's solution.
    Solution,
    /// A reel that shows no puzzle.
    Animation,
    /// One page of a reel.
    Page,
    /// A game's page.
    Game,
    /// A shaped program that works out its own text.
    Quine,
    /// A program that is no page, game or quine.
    Program,
}

impl Subject {
    /// What `document` is, given the `board` that it shows.
    pub fn of(document: &Document, board: Option<&Board>) -> Self {
        match document {
            Document::Reel(_) if board.is_some_and(Board::has_goal) => Subject::Solution,
            Document::Reel(reel) if reel.pages().len() > 1 => Subject::Animation,
            Document::Reel(_) | Document::Page { .. } => Subject::Page,
            Document::Game(_) => Subject::Game,
            Document::Program(text) if quotes_itself(text) => Subject::Quine,
            Document::Program(_) => Subject::Program,
        }
    }

    /// Whether its code prints a whole reel.
    pub fn prints_reel(self) -> bool {
        matches!(self, Subject::Solution | Subject::Animation | Subject::Page)
    }
}

fn quotes_itself(program: &str) -> bool {
    let mut latest: [&str; QUOTING_ITSELF.len()] = Default::default();
    code_of(program).any(|token| {
        latest.rotate_left(1);
        latest[latest.len() - 1] = token;
        latest == QUOTING_ITSELF
    })
}
