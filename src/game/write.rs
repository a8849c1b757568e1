//! Makes the pages of a game, just as they make each other.

use super::cut::{cut, Cut};
use super::label::{Label, Origin};
use super::loader::shelf;
use super::table::{names_of, table_of, tagged};
use crate::puzzle::{Piece, Puzzle};
use crate::reel::programs::Blanks;
use crate::size::Size;
use crate::templates::blocks::{arrange, model, Block, Table};
use crate::templates::game_text::{dress, write_page};
use crate::templates::programs::game::{steps_from, GamePage, UNKNOWN};
use crate::templates::random::MODULUS;
use crate::templates::slide::Cells;
use crate::templates::steps::list;

/// What a game's pages are made with, besides the size of their cells.
#[derive(Clone)]
pub struct Recipe {
    pub puzzle: Puzzle,
    pub origin: Origin,
    /// Chooses the filler.
    pub seed: u64,
    /// How many positions a page's search may store.
    pub limit: usize,
}

/// A program that is cut up among a puzzle's pieces. Its pages differ only in where they lie.
pub struct Game {
    pub table: Table,
    shelf: String,
    blocks: Vec<Block>,
}

impl Game {
    /// The game with cells of this size, which must be wide enough for a tag and its braces.
    pub fn new(recipe: &Recipe, cell: Size) -> Self {
        let label: Label =
            Label { puzzle: tagged(&recipe.puzzle), cell, origin: recipe.origin.clone() };
        let tags: Vec<&str> = names_of(&label.puzzle);
        let page: GamePage = GamePage {
            table: table_of(&recipe.puzzle, cell),
            tags: tags.join(","),
            seed: recipe.seed % MODULUS,
            limit: recipe.limit,
        };
        let mut blocks: Vec<Block> = (0..tags.len()).map(|piece| model(&page.table, piece)).collect();
        let mut rooms: Vec<Vec<usize>> = Vec::new();
        for (tag, block) in tags.iter().zip(&blocks) {
            let frame: usize = tag.len() + "!{}".len();
            rooms.push(block.iter().map(|ink| ink.content.len() - frame).collect());
        }

        let cut: Cut = cut(&page.fill_in(), &rooms);
        for (strip, slot) in blocks.iter_mut().flatten().zip(cut.slots.iter().flatten()) {
            strip.content = slot.code.clone();
        }
        dress(&page.table, &tags, &mut blocks, page.seed);
        Game { shelf: shelf(&cut, &tags, &label.write()), table: page.table, blocks }
    }

    /// The page on which the pieces have these `anchors`, and the goal is `distance` steps away.
    pub fn page(&self, anchors: &[Cells], distance: Option<usize>) -> String {
        let mut blocks: Vec<Block> = self.blocks.clone();
        arrange(&self.table, &mut blocks, anchors);
        let distance: String = distance.map_or(UNKNOWN.into(), |steps| steps.to_string());
        let legal: String = list(steps_from(&self.table, anchors));
        write_page(&self.table, &self.shelf, &blocks, &distance, &legal)
    }
}

/// The origin of a game that begins at the start of `puzzle`.
pub fn origin_of(puzzle: &Puzzle) -> Origin {
    let tagged: Puzzle = tagged(puzzle);
    let mut pieces: Vec<&Piece> = tagged.pieces().map(|(piece, _)| piece).collect();
    pieces.sort_by_key(|piece| &piece.name);
    pieces.iter().map(|piece| piece.anchor.into()).collect()
}
