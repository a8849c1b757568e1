//! A game in progress: where each piece is, which is chosen, and what can be undone and redone.

use super::guide::Guide;
use crate::game::recipe::Recipe;
use crate::game::table::{anchors_of, choices_at, standing_at, table_of, with_kinds_as_in, Choice};
use crate::game::write::Printer;
use crate::generate::terminal::LEAST_CELL;
use crate::puzzle::solve::Unsolved;
use crate::puzzle::Direction;
use crate::templates::game::blocks::{follow, position_of, Table};
use crate::templates::game::steps::square_of;
use crate::templates::puzzle::slide::{Cells, Position};
use std::mem::replace;

/// A game that is being played. Pieces are numbered as [`anchors_of`] lists them.
pub struct Session {
    recipe: Recipe,
    /// Gives the legal steps. Nothing is drawn with it, so its cell does not matter.
    table: Table,
    now: Moment,
    /// What `undo` and `redo` go to, the nearest last.
    past: Vec<Moment>,
    undone: Vec<Moment>,
    /// The puzzle's start. A saved game has none until it is asked for, since it takes a search.
    start: Option<Moment>,
}

/// All that an undo brings back.
#[derive(Clone)]
struct Moment {
    /// Each piece's anchor. A position alone does not tell alike pieces apart.
    anchors: Vec<Cells>,
    chosen: usize,
    steps: usize,
    hints: usize,
    /// The anchors from which steps and hints are counted: the puzzle's start, or a saved game's.
    outset: Vec<Cells>,
    guide: Guide,
}

/// How the player has done so far.
#[derive(Debug, PartialEq, Eq)]
pub struct Score {
    pub steps: usize,
    /// How many steps the player has asked for, even if they were then undone.
    pub hints: usize,
    /// The fewest steps that would have won, once that is known.
    pub fewest: Option<usize>,
    /// Whether the score counts from a saved game, and not from the puzzle's start.
    pub is_resumed: bool,
}

impl Session {
    /// Starts at the `saved` anchors, or else at the puzzle's start.
    pub fn new(recipe: Recipe, saved: Option<Vec<Cells>>) -> Self {
        let table = table_of(&recipe.puzzle, LEAST_CELL);
        let start = anchors_of(&recipe.puzzle);
        let now = Moment::at(saved.unwrap_or(start.clone()), &recipe, &table);
        let start = (now.anchors == start).then(|| now.clone());
        Session { recipe, table, now, past: Vec::new(), undone: Vec::new(), start }
    }

    /// What the game was made with.
    pub fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    /// The page of the position, as the compiled game would print it.
    pub fn page(&self, printer: &Printer) -> String {
        printer.page(&self.now.anchors, self.steps_to_go())
    }

    /// The bit of each piece's first cell.
    pub fn anchors(&self) -> impl Iterator<Item = u32> + '_ {
        self.now.anchors.iter().map(|anchor| anchor.trailing_zeros())
    }

    /// The piece that an arrow slides, if it can.
    pub fn chosen(&self) -> usize {
        self.now.chosen
    }

    /// Where the chosen piece stands, as a player would type it: `c1`.
    pub fn chosen_square(&self) -> String {
        square_of(self.now.anchors[self.now.chosen], self.table.board.stride)
    }

    /// The search for the distances from here.
    pub fn guide(&self) -> &Guide {
        &self.now.guide
    }

    /// The length of a shortest solution from here, once that is known.
    pub fn steps_to_go(&self) -> Option<usize> {
        if self.is_won() {
            return Some(0);
        }
        self.guide().distance(&self.position())
    }

    /// Why the puzzle has no solution even from its start, once that is known.
    pub fn dead_end(&self) -> Option<Unsolved> {
        self.guide().failure().filter(|failure| failure.is_no() && !self.score().is_resumed)
    }

    /// Whether the player has done anything that can be undone or redone.
    pub fn has_history(&self) -> bool {
        !(self.past.is_empty() && self.undone.is_empty())
    }

    /// Whether every piece with a goal is home.
    pub fn is_won(&self) -> bool {
        self.position().starts_with(&self.table.board.goal)
    }

    /// The steps and hints so far.
    pub fn score(&self) -> Score {
        let Moment { steps, hints, ref outset, .. } = self.now;
        let fewest = self.guide().distance(&position_of(&self.table, outset));
        Score { steps, hints, fewest, is_resumed: *outset != anchors_of(&self.recipe.puzzle) }
    }

    /// Chooses `piece`, and says whether it could be: only one that can slide can.
    pub fn choose(&mut self, piece: usize) -> bool {
        let can_slide = self.choices().iter().any(|choice| choice.piece == piece);
        if can_slide {
            self.now.chosen = piece;
        }
        can_slide
    }

    /// Chooses the piece that can slide after, or before, the chosen one in reading order.
    pub fn choose_another(&mut self, goes_back: bool) {
        let mut movable: Vec<usize> = self.choices().iter().map(|choice| choice.piece).collect();
        movable.dedup();
        if goes_back {
            movable.reverse();
        }
        let here = movable.iter().position(|&piece| piece == self.now.chosen);
        if let Some(&piece) = movable.iter().cycle().nth(here.map_or(0, |index| index + 1)) {
            self.now.chosen = piece;
        }
    }

    /// Slides the chosen piece or else, if exactly one other can go that way, that one.
    /// Returns how many pieces could have gone, if none did.
    pub fn slide(&mut self, direction: Direction) -> Result<(), usize> {
        match &self.choices_going(direction)[..] {
            [only] => self.take(only),
            _ if self.slide_chosen(direction) => {}
            several => return Err(several.len()),
        }
        Ok(())
    }

    /// Slides the chosen piece, and says whether it could go that way.
    pub fn slide_chosen(&mut self, direction: Direction) -> bool {
        let choices = self.choices_going(direction);
        let own = choices.iter().find(|choice| choice.piece == self.now.chosen);
        own.map(|choice| self.take(choice)).is_some()
    }

    /// Takes one step of a shortest solution, with the chosen piece if that has one.
    /// Says whether the distances are known yet.
    pub fn hint(&mut self) -> bool {
        let Some(distance) = self.steps_to_go() else { return false };
        let mut choices = self.choices();
        choices.retain(|choice| self.guide().distance(&choice.step.leads_to) < Some(distance));
        if let Some(best) = choices.iter().min_by_key(|choice| choice.piece != self.now.chosen) {
            self.take(best);
            self.now.hints += 1;
        }
        true
    }

    /// Takes back the last step or restart, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        let Some(mut before) = self.past.pop() else { return false };
        // A hint that has been seen cannot be taken back.
        before.hints = before.hints.max(self.now.hints);
        self.undone.push(replace(&mut self.now, before));
        true
    }

    /// Does again what was last undone, and says whether anything was.
    pub fn redo(&mut self) -> bool {
        let Some(after) = self.undone.pop() else { return false };
        self.past.push(replace(&mut self.now, after));
        true
    }

    /// Goes back to the puzzle's start.
    pub fn restart(&mut self) {
        let Session { recipe, table, start, .. } = self;
        let start = start
            .get_or_insert_with(|| Moment::at(anchors_of(&recipe.puzzle), recipe, table))
            .clone();
        self.go_to(start);
    }

    fn take(&mut self, choice: &Choice) {
        self.now.chosen = choice.piece;
        let mut next = Moment { steps: self.now.steps + 1, ..self.now.clone() };
        follow(&self.table, &mut next.anchors, &choice.step.leads_to);
        self.go_to(next);
    }

    fn go_to(&mut self, next: Moment) {
        self.past.push(replace(&mut self.now, next));
        self.undone.clear();
    }

    fn position(&self) -> Position {
        position_of(&self.table, &self.now.anchors)
    }

    /// The steps that the player may take. There are none once the game is won.
    fn choices(&self) -> Vec<Choice> {
        if self.is_won() {
            return Vec::new();
        }
        choices_at(&self.table, &self.now.anchors)
    }

    fn choices_going(&self, direction: Direction) -> Vec<Choice> {
        let mut choices = self.choices();
        choices.retain(|choice| choice.step.name.ends_with(direction.letter()));
        choices
    }
}

impl Moment {
    /// A moment before any step, with the first piece chosen that can slide.
    fn at(anchors: Vec<Cells>, recipe: &Recipe, table: &Table) -> Self {
        let standing = standing_at(&recipe.puzzle, &anchors);
        Moment {
            chosen: choices_at(table, &anchors).first().map_or(0, |choice| choice.piece),
            steps: 0,
            hints: 0,
            outset: anchors.clone(),
            guide: Guide::new(with_kinds_as_in(table, standing), recipe.memory),
            anchors,
        }
    }
}
