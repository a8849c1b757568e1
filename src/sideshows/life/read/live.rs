//! Gathers live cells, and stops as soon as they spread too far.

use super::error::{PatternError, LARGEST_SIDE};
use super::line::Line;
use crate::sideshows::life::centred::moved_to;
use crate::templates::art::life::{Colony, Spot};
use std::ops::Range;

/// The live cells so far, in reading order.
#[derive(Default)]
pub struct LiveCells {
    spots: Colony,
    /// The columns that the live cells span.
    columns: Range<i64>,
}

impl LiveCells {
    /// Adds cells that `line` gives, which must come after all the others.
    pub fn add(&mut self, columns: Range<i64>, row: i64, line: Line) -> Result<(), PatternError> {
        let top = self.spots.first().map_or(row, |first| first.row);
        if self.spots.is_empty() {
            self.columns = columns.clone();
        }
        self.columns = self.columns.start.min(columns.start)..self.columns.end.max(columns.end);
        if self.columns.end - self.columns.start > LARGEST_SIDE || row - top >= LARGEST_SIDE {
            return Err(PatternError::TooLarge { line: line.number });
        }
        self.spots.extend(columns.map(|column| Spot { row, column }));
        Ok(())
    }

    /// The cells, with the box around them at the origin.
    pub fn into_colony(self) -> Result<Colony, PatternError> {
        if self.spots.is_empty() {
            return Err(PatternError::Empty);
        }
        Ok(moved_to(&self.spots, 0, 0))
    }
}
