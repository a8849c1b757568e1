//! Reads a game's page as text, and finds its pieces just as the compiled page would.

use super::label::{Fingerprint, Label};
use super::table::{anchors_of, names_of, standing_at, table_of};
use crate::document::LABEL_OPENING;
use crate::puzzle::Puzzle;
use crate::rust::lex::{lex, Lexer, Position, Token};
use crate::size::Size;
use crate::templates::game::blocks::{Block, Strip};
use crate::templates::game::game_text::goal_of;
use crate::templates::programs::game::{find_pieces, steps_from};
use crate::templates::puzzle::slide::Cells;
use crate::text::clean;

/// The line with the label, counted from 1. A copy of it in a comment is passed over.
pub fn shelf_line(text: &str) -> Option<usize> {
    let opens_label =
        |token: &Token| !token.in_doc_comment && text[token.offset..].starts_with(LABEL_OPENING);
    Lexer::new(text).flatten().find(opens_label).map(|token| token.position.line)
}

/// Why a game's page gives no puzzle.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error(
        "this game was made by an early release, and does not say which puzzle it plays. \
         You can still compile it with rustc, or type its board into a puzzle file"
    )]
    NoLabel,
    #[error("line {line}: this game's shelf has been changed; only its pieces may be moved")]
    ChangedLabel { line: usize },
    #[error("{0}: this game is no longer Rust; part of a piece is missing")]
    NotRust(Position),
    /// A piece is misplaced. The message is the one that the compiled page would give.
    #[error("{0}")]
    Misplaced(String),
}

/// A game as it was saved.
#[derive(Debug)]
pub struct Saved {
    /// Its board, rules and goal, with the pieces where they stand.
    pub puzzle: Puzzle,
    /// Its board, rules and goal, with the pieces where they stood when the game began.
    pub start: Puzzle,
    /// How many characters one cell of the board takes.
    pub cell: Size,
    /// The puzzle that the player asked for, if winning has led on from that to this one.
    pub after: Option<Fingerprint>,
}

impl Saved {
    /// Reads a game's page.
    pub fn read(text: &str) -> Result<Self, Unreadable> {
        let text = clean(text);
        let tokens = lex(&text).map_err(Unreadable::NotRust)?;
        let line = shelf_line(&text).ok_or(Unreadable::NoLabel)?;
        let shelf = text.lines().nth(line - 1).unwrap_or_default();
        let Label { puzzle, cell, after } =
            Label::read(shelf).ok_or(Unreadable::ChangedLabel { line })?;
        let tags = names_of(&puzzle);
        let blocks: Vec<Block> = tags.iter().map(|tag| block_of(tag, &tokens, line)).collect();
        let anchors =
            find_pieces(&table_of(&puzzle, cell), &tags, &blocks).map_err(Unreadable::Misplaced)?;
        let start = as_in_a_file(&puzzle, &anchors_of(&puzzle));
        Ok(Saved { puzzle: as_in_a_file(&puzzle, &anchors), start, cell, after })
    }

    /// Where the pieces have to go, as in `X to b1`.
    pub fn goal(&self) -> String {
        goal_of(&table_of(&self.puzzle, self.cell), &names_of(&self.puzzle))
    }

    /// The name of a step that can be taken, if there is one.
    pub fn legal_step(&self) -> Option<String> {
        let steps = steps_from(&table_of(&self.puzzle, self.cell), &anchors_of(&self.puzzle));
        steps.into_iter().next().map(|step| step.name)
    }
}

/// `puzzle` with its pieces at these `anchors`, and in the order that a puzzle file would give
/// them, so that the same board gives the same reel.
fn as_in_a_file(puzzle: &Puzzle, anchors: &[Cells]) -> Puzzle {
    let mut puzzle = standing_at(puzzle, anchors);
    puzzle.sort_as_in_a_file();
    puzzle
}

/// Where each line stands that starts with `tag!{`, from the line of the shelf on.
fn block_of(tag: &str, tokens: &[Token], shelf: usize) -> Block {
    let mut block = Block::new();
    for three in tokens.windows(3) {
        let Position { line, column } = three[0].position;
        if line >= shelf && three[0].text == tag && three[1].text == "!" && three[2].text == "{" {
            block.push(Strip { line: line - shelf, column: column - 1, content: String::new() });
        }
    }
    block
}
