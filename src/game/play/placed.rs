//! Gives each piece, and each goal, its cells, its colour and its name.

use super::session::Session;
use crate::puzzle::{bits, Area};
use crate::view::layer::RED;

/// A piece in some place.
#[derive(Clone)]
pub struct Placed {
    pub cells: Area,
    pub colour: usize,
    pub name: String,
}

/// Where each piece stands now, and where each piece with a goal must end up.
pub struct Arrangement {
    pub pieces: Vec<Placed>,
    pub goals: Vec<Placed>,
}

impl Arrangement {
    /// The arrangement of the position that `session` has reached.
    pub fn of(session: &Session) -> Self {
        let puzzle = &session.recipe().puzzle;
        let (mut pieces, mut goals, mut anchors) = (Vec::new(), Vec::new(), session.anchors());
        // The kinds with a goal come first, so a lone goal's piece gets the first colour.
        let mut colour = if puzzle.goals().count() == 1 { RED } else { RED + 1 };
        for kind in &puzzle.kinds {
            let at = |anchor: u32, colour, name: &str| Placed {
                cells: kind.shape << anchor,
                colour,
                name: name.into(),
            };
            if kind.goal == 0 {
                for (piece, anchor) in kind.pieces.iter().zip(&mut anchors) {
                    pieces.push(at(anchor, colour, &piece.name));
                    colour += 1;
                }
            } else {
                // Alike pieces that share their goals look alike, since any may take any.
                let twin = |anchor| at(anchor, colour, &kind.pieces[0].name);
                pieces.extend(anchors.by_ref().take(kind.pieces.len()).map(twin));
                goals.extend(bits(kind.goal).map(twin));
                colour += 1;
            }
        }
        Arrangement { pieces, goals }
    }
}
