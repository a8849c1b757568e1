//! The legal steps of a position, each with the piece that takes it.

use crate::templates::game::blocks::Table;
use crate::templates::game::steps::Step;
use crate::templates::programs::game::steps_from;
use crate::templates::puzzle::slide::Cells;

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
