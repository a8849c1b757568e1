//! Reads a game's page as text, and finds its pieces just as the compiled page would.

use super::label::{self, Label, Origin};
use super::table::{names_of, standing_at, table_of};
use crate::puzzle::Puzzle;
use crate::rust::lex::{lex, Position, Token};
use crate::templates::blocks::{Block, Strip};
use crate::templates::programs::game::find_pieces;
use crate::templates::slide::Cells;
use crate::text::clean;

/// Whether `text` is a game's page, of any release.
pub fn is_game_page(text: &str) -> bool {
    let gives_distance = |line: &str| line.starts_with("// Steps to go:");
    is_loose_page(text) || text.trim_end().lines().nth_back(1).is_some_and(gives_distance)
}

/// Whether `text` is a game's page whose pieces can be moved as text.
pub fn is_loose_page(text: &str) -> bool {
    label::find(text).is_some()
}

/// Why a game's page gives no puzzle.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error(
        "this game does not say what puzzle it plays, as those of earlier releases do not; \
         rustc still plays it, and its board can be typed into a puzzle file"
    )]
    NoLabel,
    #[error("line {line}: this game's shelf has been changed; only its pieces may be moved")]
    ChangedLabel { line: usize },
    #[error("line {}, column {}: this game is no longer Rust; part of a piece is missing", .0.line, .0.column)]
    NotRust(Position),
    /// In the words of the page itself.
    #[error("{0}")]
    Misplaced(String),
}

/// A game as it was saved.
#[derive(Debug)]
pub struct Saved {
    /// Its board, rules and goal, with the pieces where they stand.
    pub puzzle: Puzzle,
    /// Where they stood when the game began.
    pub origin: Origin,
}

impl Saved {
    /// Reads a game's page.
    pub fn read(text: &str) -> Result<Self, Unreadable> {
        let text: String = clean(text);
        let start: usize = label::find(&text).ok_or(Unreadable::NoLabel)?;
        let line: usize = text[..start].split('\n').count();
        let Label { puzzle, cell, origin } =
            Label::read(&text[start..]).ok_or(Unreadable::ChangedLabel { line })?;

        let tokens: Vec<Token> = lex(&text).map_err(Unreadable::NotRust)?;
        let tags: Vec<&str> = names_of(&puzzle);
        let blocks: Vec<Block> = tags.iter().map(|tag| block_of(tag, &tokens, line)).collect();
        let anchors: Vec<Cells> =
            find_pieces(&table_of(&puzzle, cell), &tags, &blocks).map_err(Unreadable::Misplaced)?;
        let mut puzzle: Puzzle = standing_at(&puzzle, &anchors);
        // The order of a puzzle file, so that the same board gives the same reel.
        puzzle.kinds.sort_by_key(|kind| (kind.goal == 0, kind.pieces[0].anchor));
        Ok(Saved { puzzle, origin })
    }
}

/// Where each line stands that starts with `tag!{`, from the line of the shelf on.
fn block_of(tag: &str, tokens: &[Token], shelf: usize) -> Block {
    let mut block: Block = Block::new();
    for three in tokens.windows(3) {
        let Position { line, column } = three[0].position;
        if line >= shelf && three[0].text == tag && three[1].text == "!" && three[2].text == "{" {
            block.push(Strip { line: line - shelf, column: column - 1, content: String::new() });
        }
    }
    block
}
