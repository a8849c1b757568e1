//! The steps of a game, by the names that a player types.

use crate::templates::puzzle::slide::{for_each_step, Board, Cells, Headings, Position};

/// A legal step.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Step {
    /// The piece's square, and the way that it goes: `c1L`.
    pub name: String,
    /// The piece's square afterwards: `b1`.
    pub arrival: String,
    pub leads_to: Position,
}

/// Every legal step from `position`, in the order of their names.
pub fn legal_steps(board: &Board, headings: &Headings, position: &[Cells]) -> Vec<Step> {
    let mut steps = vec![];
    for_each_step(board, headings, &mut position.to_vec(), |next, heading, anchor| {
        let way = match (heading.forward, heading.back) {
            (1, _) => "R",
            (_, 1) => "L",
            (0, _) => "U",
            _ => "D",
        };
        steps.push(Step {
            name: square_of(anchor, board.stride) + way,
            arrival: square_of(anchor << heading.forward >> heading.back, board.stride),
            leads_to: next.to_vec(),
        })
    });
    steps.sort();
    steps
}

/// The column letter and row number of a piece's anchor.
pub fn square_of(anchor: Cells, stride: usize) -> String {
    let bit = anchor.trailing_zeros() as usize;
    format!("{}{}", (b'a' + (bit % stride) as u8) as char, bit / stride + 1)
}

/// The names of `steps`, each after a space.
pub fn list(steps: Vec<Step>) -> String {
    let mut names = String::new();
    for step in steps {
        names = names + " " + &step.name;
    }
    names
}
