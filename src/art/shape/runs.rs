//! Finds the runs of ink in a picture.

use std::ops::Range;

/// A stretch of ink within one line.
pub struct Run {
    /// Where it lies in the picture's text.
    pub cells: Range<usize>,
    /// Whether it ends its line, and the next line has ink. Only then can a string go on:
    /// after `\` and a line break, Rust skips the indentation.
    pub continues: bool,
    /// The most of a string that fits from here on, apart from a `\` on each line but the last.
    pub string_room: usize,
}

/// The runs of `#` in `picture`, in reading order.
pub fn runs_of(picture: &str) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    let (mut offset, mut line_breaks) = (0, 0);
    for chunk in picture.as_bytes().chunk_by(|one, other| one == other) {
        let cells = offset..offset + chunk.len();
        offset = cells.end;
        if chunk[0] == b'\n' {
            line_breaks += chunk.len();
        } else if chunk[0] == b'#' {
            if let Some(previous) = runs.last_mut() {
                previous.continues = line_breaks == 1;
            }
            runs.push(Run { cells, continues: false, string_room: chunk.len() });
            line_breaks = 0;
        }
    }
    for index in (1..runs.len()).rev() {
        if runs[index - 1].continues {
            runs[index - 1].string_room += runs[index].string_room - 1;
        }
    }
    runs
}

/// Whether the first of `runs` can start outside a comment: if need be, it has room to open one.
pub fn can_start_afresh(runs: &[Run]) -> bool {
    runs.first().is_none_or(|run| run.cells.len() > 1)
}
