//! The model of a sliding-block puzzle. The modules read, write and solve one.

pub mod classics;
mod drawing;
mod movement;
pub mod read;
mod rules;
pub mod solve;
mod turn;
#[cfg(feature = "cli")]
pub mod write;

use crate::size::Size;
pub use rules::{Direction, Rules};

/// A set of cells, one bit each, row by row, with a spare bit at the end of each row.
pub type Area = u128;

/// A puzzle. One from a puzzle file has lost any outer walls.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The lines above the grid, if any.
    pub title: Option<String>,
    /// Columns and rows.
    pub size: Size,
    /// Every cell that is no wall.
    pub floor: Area,
    /// The cells of the floor that only pieces with a goal may cover.
    pub gates: Area,
    /// Which ways the pieces slide.
    pub rules: Rules,
    /// The pieces, with the kinds that have a goal first.
    pub kinds: Vec<Kind>,
}

/// Pieces that can swap places without making a new position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kind {
    /// The cells of one such piece, shifted so that its first cell, the *anchor*, is bit 0.
    pub shape: Area,
    /// The pieces, in reading order.
    pub pieces: Vec<Piece>,
    /// Where the pieces' anchors must end up, or 0 if anywhere will do.
    pub goal: Area,
}

/// One piece at the start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    /// What the user calls the piece.
    pub name: String,
    /// The bit of the piece's first cell.
    pub anchor: u32,
}

impl Kind {
    /// Puts the pieces back in reading order, once some have been moved or added.
    pub fn sort_pieces(&mut self) {
        self.pieces.sort_by_key(|piece| piece.anchor);
    }
}

impl Puzzle {
    /// How many bits one row takes.
    pub fn stride(&self) -> usize {
        self.size.width + 1
    }

    /// The cell at a column and a row.
    pub fn cell(&self, x: usize, y: usize) -> Area {
        1 << (y * self.stride() + x)
    }

    /// Every piece, with the cells that it covers at the start.
    pub fn pieces(&self) -> impl Iterator<Item = (&Piece, Area)> {
        let kinds = self.kinds.iter();
        kinds.flat_map(|kind| kind.pieces.iter().map(|piece| (piece, kind.shape << piece.anchor)))
    }

    /// The cells that pieces cover at the start.
    pub fn covered(&self) -> Area {
        self.pieces().map(|(_, area)| area).sum()
    }

    /// Whether any cell of the floor is left free.
    pub fn has_empty_cell(&self) -> bool {
        self.covered() != self.floor
    }

    /// Puts moved pieces and their kinds in the order that a puzzle file would give them, so that
    /// the same board always has the same solution.
    pub fn sort_as_in_a_file(&mut self) {
        self.kinds.iter_mut().for_each(Kind::sort_pieces);
        self.kinds.sort_by_key(|kind| (kind.goal == 0, kind.pieces[0].anchor));
    }

    /// Every piece that has a goal, with the cells that it must cover.
    pub fn goals(&self) -> impl Iterator<Item = (&Piece, Area)> {
        let kinds = self.kinds.iter();
        kinds.flat_map(|kind| {
            kind.pieces.iter().zip(bits(kind.goal).map(|anchor| kind.shape << anchor))
        })
    }
}

/// The numbers of the bits set in `area`, lowest first.
pub fn bits(mut area: Area) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = (area != 0).then(|| area.trailing_zeros())?;
        area &= area - 1;
        Some(bit)
    })
}
