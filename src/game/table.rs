//! Puts a puzzle in the form in which a game's page carries it.

use crate::generate::solved::setup_of;
use crate::puzzle::{bits, Kind, Puzzle};
use crate::size::Size;
use crate::templates::game::blocks::Table;
use crate::templates::game::steps::Step;
use crate::templates::programs::game::steps_from;
use crate::templates::puzzle::drawing::Setup;
use crate::templates::puzzle::slide::{Board, Cells};

/// The size of a page's hash table: a prime that suits searches of a few million positions.
const BUCKETS: usize = 499_979;

/// `puzzle`, drawn with cells of this size. Pieces are numbered as in [`Puzzle::pieces`].
pub fn table_of(puzzle: &Puzzle, cell: Size) -> Table {
    let Setup { start, board, headings } = setup_of(&puzzle.drawing(), BUCKETS);
    let kind_at = |anchor: Cells| {
        start.iter().position(|anchors| anchors & anchor != 0).expect("each piece is of a kind")
    };
    let kind_of = anchors_of(puzzle).into_iter().map(kind_at).collect();
    let corners = board.shapes.iter().map(|&shape| corner_of(puzzle, shape)).collect();
    Table { board, headings, cell, kind_of, corners }
}

/// The first anchor at which a shape lies within the rows. A shape may reach left of its anchor.
fn corner_of(puzzle: &Puzzle, shape: Cells) -> Cells {
    let is_within = |&anchor: &usize| {
        bits(shape.into()).all(|bit| (bit as usize + anchor) % puzzle.stride() < puzzle.size.width)
    };
    1 << (0..puzzle.size.width).find(is_within).unwrap_or_default()
}

/// The anchor of each piece at the start.
pub fn anchors_of(puzzle: &Puzzle) -> Vec<Cells> {
    puzzle.pieces().map(|(piece, _)| 1 << piece.anchor).collect()
}

/// `puzzle` with its pieces at these `anchors` instead.
pub fn standing_at(puzzle: &Puzzle, anchors: &[Cells]) -> Puzzle {
    let mut moved = puzzle.clone();
    for (piece, anchor) in moved.kinds.iter_mut().flat_map(|kind| &mut kind.pieces).zip(anchors) {
        piece.anchor = anchor.trailing_zeros();
    }
    moved.kinds.iter_mut().for_each(Kind::sort_pieces);
    moved
}

/// `puzzle` with its kinds in the order of its `table`, so that a position means the same to both.
pub fn with_kinds_as_in(table: &Table, mut puzzle: Puzzle) -> Puzzle {
    let Board { shapes, goal, .. } = &table.board;
    puzzle.kinds.sort_by_key(|kind| {
        let goal_of = |number: usize| goal.get(number).map_or(0, |&goal| goal.into());
        (0..shapes.len())
            .find(|&number| kind.shape == shapes[number].into() && kind.goal == goal_of(number))
    });
    puzzle
}

/// The name of each piece.
pub fn names_of(puzzle: &Puzzle) -> Vec<&str> {
    puzzle.pieces().map(|(piece, _)| piece.name.as_str()).collect()
}

/// `puzzle` with each piece named by its *tag*, which is one capital letter or two. A name that is
/// one already stays.
pub fn tagged(puzzle: &Puzzle) -> Puzzle {
    let pairs = ('A'..='Z').flat_map(|one| ('A'..='Z').map(move |two| format!("{one}{two}")));
    let all_tags: Vec<String> = ('A'..='Z').map(String::from).chain(pairs).collect();
    let names = names_of(puzzle);
    let mut free = all_tags.iter().filter(|tag| !names.contains(&tag.as_str()));
    let mut tagged = puzzle.clone();
    for piece in tagged.kinds.iter_mut().flat_map(|kind| &mut kind.pieces) {
        if !all_tags.contains(&piece.name) {
            piece.name = free.next().expect("there are more tags than cells").clone();
        }
    }
    tagged
}

/// A legal step, and the piece that would take it.
pub struct Choice {
    pub piece: usize,
    pub step: Step,
}

/// Every legal step of pieces that have these `anchors`, with the pieces in reading order.
pub fn choices_at(table: &Table, anchors: &[Cells]) -> Vec<Choice> {
    let mut choices = Vec::new();
    for step in steps_from(table, anchors) {
        let has_moved = |&piece: &usize| anchors[piece] & step.leads_to[table.kind_of[piece]] == 0;
        let piece = (0..anchors.len()).find(has_moved).expect("a piece takes each step");
        choices.push(Choice { piece, step });
    }
    choices.sort_by_key(|choice| anchors[choice.piece]);
    choices
}
