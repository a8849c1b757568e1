//! Where a piece may stand, and which ways it may slide. Solvers take both as data.

use super::{bits, Area, Direction, Kind, Puzzle, Rules};

impl Puzzle {
    /// Whether the rules let pieces of `kind` slide in `direction`, given room.
    pub fn may_slide(&self, kind: &Kind, direction: Direction) -> bool {
        let lies_across = kind.shape & 0b10 != 0;
        let goes_across = matches!(direction, Direction::Left | Direction::Right);
        self.rules == Rules::Klotski || lies_across == goes_across
    }

    /// Whether a connected `shape` is a straight bar of two or more cells.
    pub fn is_bar(&self, shape: Area) -> bool {
        let stride = self.stride() as u32;
        let is_in_one_row = (shape + 1).is_power_of_two();
        shape != 1 && (is_in_one_row || bits(shape).all(|bit| bit.is_multiple_of(stride)))
    }

    /// Whether a piece of `kind` may stand with its anchor at `anchor` on an empty board.
    #[inline]
    pub fn may_stand(&self, kind: &Kind, anchor: u32) -> bool {
        // Only pieces with a goal may cover a gate.
        let floor = if kind.goal == 0 { self.floor & !self.gates } else { self.floor };
        anchor <= kind.shape.leading_zeros() && kind.shape << anchor & !floor == 0
    }

    /// Where one step takes the anchor of a piece of `kind` on an empty board, if it is legal.
    #[inline]
    pub fn step(&self, kind: &Kind, anchor: u32, direction: Direction) -> Option<u32> {
        let row = self.stride() as u32;
        let next = match direction {
            Direction::Up => anchor.checked_sub(row)?,
            Direction::Down => anchor + row,
            Direction::Left => anchor.checked_sub(1)?,
            Direction::Right => anchor + 1,
        };
        (self.may_slide(kind, direction) && self.may_stand(kind, next)).then_some(next)
    }
}
