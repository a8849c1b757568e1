//! A game in progress: where each piece is, which is chosen, and the way so far.

use super::write::Game;
use crate::puzzle::solve::{distances, Distances, Search, Unsolved};
use crate::puzzle::{Area, Direction};
use crate::templates::slide::{Cells, Position};
use crate::templates::steps::{legal_steps, square_of, Step};

/// Pieces are numbered as in [`Puzzle::pieces`](crate::puzzle::Puzzle::pieces).
pub struct Session {
    pub game: Game,
    distances: Distances,
    now: Moment,
    /// What was there before each step, from the start on.
    past: Vec<Moment>,
}

#[derive(Clone)]
struct Moment {
    position: Position,
    /// Each piece's anchor. A position alone does not tell alike pieces apart.
    anchors: Vec<Cells>,
    chosen: usize,
}

/// A legal step, and the piece that would take it.
struct Choice {
    piece: usize,
    step: Step,
}

impl Session {
    /// Does all the searching, and starts with the first piece chosen that can slide.
    pub fn new(game: Game, search: Search) -> Result<Self, Unsolved> {
        let distances = distances(&game.puzzle, search)?;
        let anchors = game.puzzle.pieces().map(|(piece, _)| 1 << piece.anchor).collect();
        let now = Moment { position: game.solved.solution[0].clone(), anchors, chosen: 0 };
        let mut session = Session { game, distances, now, past: Vec::new() };
        session.now.chosen = session.movable().first().copied().unwrap_or(0);
        Ok(session)
    }

    /// The page of the position, as the compiled game would print it.
    pub fn page(&self) -> String {
        self.game.page_at(&self.now.position, self.steps_to_go())
    }

    pub fn position(&self) -> &[Cells] {
        &self.now.position
    }

    /// The bit of each piece's first cell.
    pub fn anchors(&self) -> impl Iterator<Item = u32> + '_ {
        self.now.anchors.iter().map(|anchor| anchor.trailing_zeros())
    }

    pub fn chosen(&self) -> usize {
        self.now.chosen
    }

    /// Where `piece` stands, as a player would type it: `c1`.
    pub fn square_of(&self, piece: usize) -> String {
        square_of(self.now.anchors[piece], self.game.solved.board.stride)
    }

    pub fn steps_to_go(&self) -> usize {
        self.distance_from(&self.now.position)
    }

    fn distance_from(&self, position: &[Cells]) -> usize {
        (self.distances)(&Vec::from_iter(position.iter().map(|&anchors| Area::from(anchors))))
    }

    pub fn steps_taken(&self) -> usize {
        self.past.len()
    }

    pub fn fewest_steps(&self) -> usize {
        self.game.solved.solution.len() - 1
    }

    /// Chooses `piece`, and says whether it could be: only one that can slide can.
    pub fn choose(&mut self, piece: usize) -> bool {
        let can_slide = self.movable().contains(&piece);
        if can_slide {
            self.now.chosen = piece;
        }
        can_slide
    }

    /// Chooses the piece that can slide after, or before, the chosen one in reading order.
    pub fn choose_another(&mut self, goes_back: bool) {
        let mut movable = self.movable();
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
        let mut choices = self.choices();
        choices.retain(|choice| choice.step.name.ends_with(direction.letter()));
        match choices.iter().position(|choice| choice.piece == self.now.chosen) {
            Some(index) => self.take(choices.swap_remove(index)),
            None if choices.len() == 1 => self.take(choices.swap_remove(0)),
            None => return Err(choices.len()),
        }
        Ok(())
    }

    /// Takes one step of a shortest solution, with the chosen piece if that has one.
    pub fn step_towards_goal(&mut self) {
        let mut choices = self.choices();
        choices.retain(|choice| self.distance_from(&choice.step.leads_to) < self.steps_to_go());
        let best = choices.into_iter().min_by_key(|choice| choice.piece != self.now.chosen);
        if let Some(choice) = best {
            self.take(choice);
        }
    }

    pub fn undo(&mut self) {
        if let Some(before) = self.past.pop() {
            self.now = before;
        }
    }

    pub fn restart(&mut self) {
        self.past.truncate(1);
        self.undo();
    }

    fn take(&mut self, Choice { piece, step }: Choice) {
        self.now.chosen = piece;
        self.past.push(self.now.clone());
        // The two positions differ in the anchor that was left and the one that was reached.
        let changes = self.now.position.iter().zip(&step.leads_to).map(|(old, new)| old ^ new);
        self.now.anchors[piece] ^= changes.sum::<Cells>();
        self.now.position = step.leads_to;
    }

    /// A game that is won has none.
    fn choices(&self) -> Vec<Choice> {
        if self.steps_to_go() == 0 {
            return Vec::new();
        }
        let solved = &self.game.solved;
        let mut choices = Vec::new();
        for step in legal_steps(&solved.board, &solved.headings, &self.now.position) {
            let square = &step.name[..step.name.len() - 1];
            let piece = (0..self.now.anchors.len()).find(|&piece| self.square_of(piece) == square);
            choices.push(Choice { piece: piece.expect("a piece takes each step"), step });
        }
        choices
    }

    /// The pieces that can slide, in reading order.
    fn movable(&self) -> Vec<usize> {
        let mut pieces = Vec::from_iter(self.choices().iter().map(|choice| choice.piece));
        pieces.sort_by_key(|&piece| self.now.anchors[piece]);
        pieces.dedup();
        pieces
    }
}
