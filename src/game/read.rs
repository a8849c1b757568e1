//! Reads a game's page as text, and finds its pieces just as the compiled page would.

use super::label::{self, describe, Label, Origin};
use super::table::{names_of, table_of, tagged};
use super::write::origin_of;
use crate::puzzle::Puzzle;
use crate::rust::lex::{lex, Position, Token};
use crate::templates::blocks::{Block, Strip};
use crate::templates::programs::game::find_pieces;
use crate::templates::slide::Cells;
use crate::text::clean;

/// Whether `text` is a game's page, of any release.
pub fn is_game_page(text: &str) -> bool {
    let gives_distance = |line: &str| line.starts_with("// Steps to go:");
    label::find(text).is_some() || text.trim_end().lines().nth_back(1).is_some_and(gives_distance)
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
        let Label { mut puzzle, cell, origin } =
            Label::read(&text[start..]).ok_or(Unreadable::ChangedLabel { line })?;

        let tokens: Vec<Token> = lex(&text).map_err(Unreadable::NotRust)?;
        let tags: Vec<&str> = names_of(&puzzle);
        let blocks: Vec<Block> = tags.iter().map(|tag| block_of(tag, &tokens, line)).collect();
        let anchors: Vec<Cells> =
            find_pieces(&table_of(&puzzle, cell), &tags, &blocks).map_err(Unreadable::Misplaced)?;
        let pieces = puzzle.kinds.iter_mut().flat_map(|kind| &mut kind.pieces);
        pieces.zip(anchors).for_each(|(piece, anchor)| piece.anchor = anchor.trailing_zeros());

        // The order of a puzzle file, so that the same board gives the same reel.
        puzzle.kinds.iter_mut().for_each(|kind| kind.pieces.sort_by_key(|piece| piece.anchor));
        puzzle.kinds.sort_by_key(|kind| (kind.goal == 0, kind.pieces[0].anchor));
        Ok(Saved { puzzle, origin })
    }

    /// Where the pieces of `puzzle` stand in this game, if it is a game of that puzzle: one that
    /// began at its start, or stands there now.
    pub fn anchors_in(&self, puzzle: &Puzzle) -> Option<Vec<Cells>> {
        let puzzle: Puzzle = tagged(puzzle);
        let has_its_start: bool =
            [&self.origin, &origin_of(&self.puzzle)].contains(&&origin_of(&puzzle));
        if !has_its_start || describe(&puzzle) != describe(&self.puzzle) {
            return None;
        }
        let anchor_of = |tag: &str| {
            let (piece, _) = self.puzzle.pieces().find(|(piece, _)| piece.name == tag)?;
            Some(1 << piece.anchor)
        };
        names_of(&puzzle).into_iter().map(anchor_of).collect()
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
