//! The squares at which the mouse points.

use crate::puzzle::Direction;

/// A cell of the board, or of the plane around it, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square {
    pub column: isize,
    pub row: isize,
}

impl Square {
    /// The directions that lead nearer to `other`, with the longer way first.
    pub fn ways_to(self, other: Square) -> Vec<Direction> {
        let (across, down) = (other.column - self.column, other.row - self.row);
        let mut ways = Vec::new();
        if across != 0 {
            ways.push(if across > 0 { Direction::Right } else { Direction::Left });
        }
        if down != 0 {
            ways.push(if down > 0 { Direction::Down } else { Direction::Up });
        }
        if down.abs() > across.abs() {
            ways.reverse();
        }
        ways
    }

    /// The square one step away.
    pub fn neighbour(self, direction: Direction) -> Square {
        match direction {
            Direction::Left => Square { column: self.column - 1, ..self },
            Direction::Right => Square { column: self.column + 1, ..self },
            Direction::Up => Square { row: self.row - 1, ..self },
            Direction::Down => Square { row: self.row + 1, ..self },
        }
    }
}
