//! Finds the connected patches of ink on a page. Gutters keep the pieces apart, so each is a patch.

use crate::reel::page::{lines_of, Role};
use crate::templates::page::pour::runs_of;
use std::collections::BTreeSet;

/// A line with more runs of ink than this cannot be a board's, so it is not worth taking apart.
const MOST_STRIPS_IN_A_LINE: usize = 128;

/// A run of ink, with the line that it is in. Strips sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Strip {
    /// Its line of the page, from 0.
    pub line: usize,
    /// Its first column, from 0.
    pub start: usize,
    /// The column after its last.
    pub end: usize,
}

/// The top left corner of the smallest rectangle that holds a patch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Corner {
    /// Its column of the page, from 0.
    pub column: usize,
    /// Its line of the page, from 0.
    pub line: usize,
}

/// Ink that hangs together.
#[derive(Debug, PartialEq, Eq)]
pub struct Patch {
    pub corner: Corner,
    /// Its strips in order, measured from the corner.
    pub shape: Vec<Strip>,
}

impl Strip {
    /// Where a strip of a shape lies, when the shape is at `corner`.
    pub fn at(self, Corner { column, line }: Corner) -> Strip {
        Strip { line: self.line + line, start: self.start + column, end: self.end + column }
    }

    /// A key for searching sorted strips: those that start before `column` of `line` sort below it.
    pub fn bound(line: usize, column: usize) -> Strip {
        Strip { line, start: column, end: 0 }
    }
}

/// The patches of the picture on `page`, in reading order.
pub fn patches(page: &str) -> impl Iterator<Item = Patch> {
    let mut unclaimed = strips_of(page);
    std::iter::from_fn(move || {
        let mut strips = vec![unclaimed.pop_first()?];
        let mut explored = 0;
        while let Some(&strip) = strips.get(explored) {
            explored += 1;
            for line in [strip.line.wrapping_sub(1), strip.line + 1] {
                while let Some(touching) = take_beside(strip, line, &mut unclaimed) {
                    strips.push(touching);
                }
            }
        }
        strips.sort();
        let (line, column) = (strips[0].line, strips.iter().map(|strip| strip.start).min()?);
        for strip in &mut strips {
            strip.line -= line;
            strip.start -= column;
            strip.end -= column;
        }
        Some(Patch { corner: Corner { column, line }, shape: strips })
    })
}

fn strips_of(page: &str) -> BTreeSet<Strip> {
    let mut strips = BTreeSet::new();
    for (number, line) in lines_of(page).into_iter().enumerate() {
        if line.role == Role::Picture {
            if line.text.split_whitespace().nth(MOST_STRIPS_IN_A_LINE).is_some() {
                return BTreeSet::new();
            }
            for run in runs_of(line.text.as_bytes()) {
                strips.insert(Strip {
                    line: number,
                    start: run.offset,
                    end: run.offset + run.length,
                });
            }
        }
    }
    strips
}

/// Takes a strip of `line` that shares a column with `strip`.
fn take_beside(strip: Strip, line: usize, unclaimed: &mut BTreeSet<Strip>) -> Option<Strip> {
    let nearest = *unclaimed.range(..Strip::bound(line, strip.end)).next_back()?;
    if nearest.line != line || nearest.end <= strip.start {
        return None;
    }
    unclaimed.take(&nearest)
}
