//! Gathers live cells, and stops as soon as they spread too far.

use super::error::{PatternError, LARGEST_SIDE};
use super::line::Line;
use crate::templates::art::life::{Colony, Spot};
use std::ops::Range;

/// Live cells side by side.
struct Stretch {
    columns: Range<i64>,
    row: i64,
}

/// The live cells so far, in reading order.
#[derive(Default)]
pub struct LiveCells {
    stretches: Vec<Stretch>,
    /// The columns that the live cells span.
    columns: Range<i64>,
}

impl LiveCells {
    /// Adds cells that `line` gives, which must come after all the others.
    pub fn add(&mut self, columns: Range<i64>, row: i64, line: Line) -> Result<(), PatternError> {
        let top = self.stretches.first().map_or(row, |first| first.row);
        if self.stretches.is_empty() {
            self.columns = columns.clone();
        }
        self.columns = self.columns.start.min(columns.start)..self.columns.end.max(columns.end);
        if self.columns.end - self.columns.start > LARGEST_SIDE || row - top >= LARGEST_SIDE {
            return Err(PatternError::TooLarge { line: line.number });
        }
        self.stretches.push(Stretch { columns, row });
        Ok(())
    }

    /// The cells, with the box around them at the origin.
    pub fn into_colony(self) -> Result<Colony, PatternError> {
        let top = self.stretches.first().ok_or(PatternError::Empty)?.row;
        let mut colony = Colony::new();
        for Stretch { columns, row } in self.stretches {
            for column in columns {
                colony.push(Spot { row: row - top, column: column - self.columns.start });
            }
        }
        Ok(colony)
    }
}
