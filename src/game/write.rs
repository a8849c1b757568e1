//! Makes the pages of a game, just as they make each other.

use super::cells::cell_for;
use super::cut::cut;
use super::label::Label;
use super::loader::shelf;
use super::recipe::Recipe;
use super::table::{anchors_of, names_of, table_of, tagged};
use super::vim_keys::VimStep;
use crate::generate::solved::{search_limit, Solved};
use crate::generate::{GenerateError, Generated};
use crate::puzzle::solve::Search;
use crate::puzzle::Puzzle;
use crate::reel::programs::Blanks;
use crate::reel::Sizing;
use crate::size::Size;
use crate::templates::art::random::MODULUS;
use crate::templates::game::blocks::{arrange, model, Block, Table};
use crate::templates::game::game_text::{column_names, dress, goal_of, write_page, GOAL};
use crate::templates::game::steps::list;
use crate::templates::programs::game::{steps_from, GamePage, UNKNOWN};
use crate::templates::puzzle::slide::Cells;
use std::collections::HashMap;

/// A game's first page, and what a newcomer needs to know of it.
pub struct NewGame {
    pub page: String,
    /// Where the pieces have to go, as in `X to b1`.
    pub goal: String,
    /// A step to try, unless no piece can move.
    pub step: Option<VimStep>,
}

/// A new game of `puzzle`, once that is known to have a solution.
pub fn make_game(
    puzzle: &Puzzle,
    sizing: Sizing<Size>,
    seed: u64,
    search: Search,
) -> Result<Generated<NewGame>, GenerateError> {
    let recipe = Recipe::new(puzzle.clone(), seed, search.memory)?;
    let cell = cell_for(puzzle.size, sizing)?;
    let Solved { solution, positions, .. } = Solved::new(puzzle, search)?;
    let (printer, anchors) = (Printer::new(&recipe, cell), anchors_of(puzzle));
    let result = NewGame {
        page: printer.page(&anchors, Some(solution.len() - 1)),
        goal: printer.goal(),
        step: VimStep::simplest(&printer.table, &printer.tags(), &anchors),
    };
    Ok(Generated { result, positions, is_turned: false })
}

/// Makes the pages of one game, which differ only in where the pieces lie.
pub struct Printer {
    pub table: Table,
    tags: Vec<String>,
    shelf: String,
    blocks: Vec<Block>,
}

impl Printer {
    /// Cuts the program up among pieces with cells of this size, which must be wide enough for
    /// a tag and its braces.
    pub fn new(recipe: &Recipe, cell: Size) -> Self {
        let label = Label { puzzle: tagged(&recipe.puzzle), cell, after: recipe.after };
        let tags = names_of(&label.puzzle);
        let page = GamePage {
            table: table_of(&recipe.puzzle, cell),
            tags: tags.join(","),
            seed: recipe.seed % MODULUS,
            limit: search_limit(&recipe.puzzle, recipe.memory),
        };
        let mut blocks: Vec<Block> =
            (0..tags.len()).map(|piece| model(&page.table, piece)).collect();
        let mut rooms = Vec::new();
        for (tag, block) in tags.iter().zip(&blocks) {
            let frame = tag.len() + "!{}".len();
            rooms.push(block.iter().map(|ink| ink.content.len() - frame).collect());
        }

        let cut = cut(&page.fill_in(), &rooms);
        for (strip, slot) in blocks.iter_mut().flatten().zip(cut.slots.iter().flatten()) {
            strip.content = slot.code.clone();
        }
        dress(&page.table, &tags, &mut blocks, page.seed);
        let shelf = shelf(&cut, &tags, &label.write());
        Printer {
            table: page.table,
            tags: tags.into_iter().map(String::from).collect(),
            shelf,
            blocks,
        }
    }

    /// The page on which the pieces have these `anchors`, and the goal is `distance` steps away.
    pub fn page(&self, anchors: &[Cells], distance: Option<usize>) -> String {
        let mut blocks = self.blocks.clone();
        arrange(&self.table, &mut blocks, anchors);
        let distance = distance.map_or(UNKNOWN.into(), |steps| steps.to_string());
        let legal = list(steps_from(&self.table, anchors));
        write_page(&self.table, &self.tags(), &self.shelf, &blocks, &distance, &legal)
    }

    /// For each tag, the width of each line of its piece, from the last to the first.
    pub fn widths(&self) -> HashMap<&str, Vec<usize>> {
        let widths = |block: &Block| block.iter().rev().map(|strip| strip.content.len()).collect();
        self.tags().into_iter().zip(self.blocks.iter().map(widths)).collect()
    }

    /// The comments under the board that are the same on every page.
    pub fn fixed_comments(&self) -> [String; 2] {
        [GOAL.to_owned() + &self.goal(), column_names(&self.table)]
    }

    /// Where the pieces have to go, as in `X to b1`.
    fn goal(&self) -> String {
        goal_of(&self.table, &self.tags())
    }

    fn tags(&self) -> Vec<&str> {
        self.tags.iter().map(String::as_str).collect()
    }
}
