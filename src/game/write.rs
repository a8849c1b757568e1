//! Makes the pages of a game, just as they make each other.

use super::cells::cell_for;
use super::cut::{cut, Cut};
use super::label::{describe, Label, Origin};
use super::loader::shelf;
use super::read::Saved;
use super::table::{anchors_of, names_of, table_of, tagged};
use crate::generate::error::MOST_GAME_COLUMNS;
use crate::generate::solved::{bytes_per_position, can_travel, Solved};
use crate::generate::{GenerateError, Generated};
use crate::puzzle::solve::Search;
use crate::puzzle::{Piece, Puzzle};
use crate::reel::programs::Blanks;
use crate::reel::Sizing;
use crate::size::Size;
use crate::templates::blocks::{arrange, model, Block, Table};
use crate::templates::game_text::{dress, write_page};
use crate::templates::programs::game::{steps_from, GamePage, UNKNOWN};
use crate::templates::random::MODULUS;
use crate::templates::slide::Cells;
use crate::templates::steps::list;

/// What a game's pages are made with, besides the size of their cells.
pub struct Recipe {
    pub puzzle: Puzzle,
    origin: Origin,
    /// Chooses the filler.
    pub seed: u64,
    /// The most memory that a search may take, in megabytes.
    pub memory: usize,
}

impl Recipe {
    /// A new game of `puzzle`, unless its board is too large.
    pub fn new(puzzle: Puzzle, seed: u64, memory: usize) -> Result<Self, GenerateError> {
        if puzzle.size.width > MOST_GAME_COLUMNS {
            return Err(GenerateError::TooWideToPlay(puzzle.size.width));
        } else if !can_travel(puzzle.size) {
            return Err(GenerateError::BoardTooLarge(puzzle.size));
        }
        Ok(Recipe { origin: origin_of(&puzzle), puzzle, seed, memory })
    }

    /// Where the pieces stand in `saved`, if that is a game of this puzzle: one that began at its
    /// start, or stands there now. The new pages are then of that same game.
    pub fn carry_on(&mut self, saved: Saved) -> Option<Vec<Cells>> {
        let puzzle: Puzzle = tagged(&self.puzzle);
        let has_its_start: bool =
            self.origin == saved.origin || self.origin == origin_of(&saved.puzzle);
        if !has_its_start || describe(&puzzle) != describe(&saved.puzzle) {
            return None;
        }
        self.origin = saved.origin;
        let anchor_of = |tag: &str| {
            let (piece, _) = saved.puzzle.pieces().find(|(piece, _)| piece.name == tag)?;
            Some(1 << piece.anchor)
        };
        names_of(&puzzle).into_iter().map(anchor_of).collect()
    }
}

/// The first page of a game of `puzzle`, once that is known to have a solution.
pub fn make_game(
    puzzle: &Puzzle,
    sizing: Sizing<Size>,
    seed: u64,
    search: Search,
) -> Result<Generated<String>, GenerateError> {
    let recipe: Recipe = Recipe::new(puzzle.clone(), seed, search.memory)?;
    let cell: Size = cell_for(puzzle.size, sizing)?;
    let Solved { solution, positions, .. } = Solved::new(puzzle, search)?;
    let page: String = Game::new(&recipe, cell).page(&anchors_of(puzzle), Some(solution.len() - 1));
    Ok(Generated { result: page, positions })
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
            limit: (recipe.memory << 20) / bytes_per_position(&recipe.puzzle),
        };
        let mut blocks: Vec<Block> =
            (0..tags.len()).map(|piece| model(&page.table, piece)).collect();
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
fn origin_of(puzzle: &Puzzle) -> Origin {
    let tagged: Puzzle = tagged(puzzle);
    let mut pieces: Vec<&Piece> = tagged.pieces().map(|(piece, _)| piece).collect();
    pieces.sort_by_key(|piece| &piece.name);
    pieces.iter().map(|piece| piece.anchor.into()).collect()
}
