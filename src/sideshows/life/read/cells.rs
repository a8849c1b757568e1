//! Reads patterns that are drawn cell by cell.

use super::error::PatternError;
use super::line::Line;
use super::live::LiveCells;
use super::rule::rule_in;

/// The live cells of the pattern in `lines`. An empty line is a row of dead cells.
pub fn read(lines: &[Line]) -> Result<LiveCells, PatternError> {
    let mut live = LiveCells::default();
    let mut y = 0;
    for &line in lines {
        // `#` is some people's live cell, so a line of `#` and `.` is no comment.
        let is_drawn = line.text.trim().chars().all(|c| c == '#' || c == '.');
        if line.is_comment() && !is_drawn {
            rule_in(line)?;
            continue;
        }
        for (symbol, x) in line.text.trim_end().chars().zip(0..) {
            match symbol {
                '.' | ' ' => {}
                'O' | 'o' | '*' => live.add(x..x + 1, y, line)?,
                _ => {
                    let column = x as usize + 1;
                    return Err(PatternError::StrayInCells { line: line.number, column, symbol });
                }
            }
        }
        y += 1;
    }
    Ok(live)
}
