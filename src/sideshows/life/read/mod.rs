//! Reads Life patterns in the RLE and `.cells` formats.

mod cells;
mod error;
mod line;
mod live;
mod rle;
mod rule;

use crate::templates::art::life::Colony;
use crate::text::clean;
use error::PatternError;
use line::Line;

/// The live cells of a pattern file, with the box around them at the origin.
pub fn read_pattern(text: &str) -> Result<Colony, PatternError> {
    let text = clean(text);
    let lines = Vec::from_iter(text.lines().zip(1..).map(|(text, number)| Line { number, text }));
    if lines.iter().any(|line| line.text.starts_with("#Life 1.0") || line.text.starts_with("[M2]"))
    {
        return Err(PatternError::OtherFormat);
    }
    let is_rle = lines.iter().any(|line| line.only_fits_rle());
    let live = if is_rle { rle::read(&lines)? } else { cells::read(&lines)? };
    live.into_colony()
}

#[cfg(test)]
mod tests;
