//! Finds the connected patches of ink on a page. Gutters make each piece one patch.

use std::collections::BTreeSet;

/// An unbroken stretch of ink within a line. Runs sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Run {
    /// Its line of the page, from 0.
    pub line: usize,
    /// Its first column, from 0.
    pub start: usize,
    /// The column after its last.
    pub end: usize,
}

/// A place on a page, or how far apart two are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// From the left.
    pub column: usize,
    /// From the top.
    pub line: usize,
}

/// Ink that hangs together.
#[derive(Debug, PartialEq, Eq)]
pub struct Patch {
    /// The top left corner of the smallest rectangle that holds it.
    pub corner: Place,
    /// Its runs in order, measured from the corner.
    pub shape: Vec<Run>,
}

impl Run {
    /// Where a run of a shape lies, when the shape's corner is at `corner`.
    pub fn at(self, corner: Place) -> Run {
        let Place { column, line } = corner;
        Run { line: self.line + line, start: self.start + column, end: self.end + column }
    }

    /// What sorts after every run of `line` that starts before `column`, and before the rest.
    pub fn bound(line: usize, column: usize) -> Run {
        Run { line, start: column, end: 0 }
    }
}

/// The patches of `page` in reading order. A caption is no part of the picture.
pub fn patches(page: &str) -> impl Iterator<Item = Patch> {
    let mut unclaimed = runs_of(page);
    std::iter::from_fn(move || {
        let mut runs = vec![unclaimed.pop_first()?];
        let mut explored = 0;
        while let Some(&run) = runs.get(explored) {
            explored += 1;
            for line in [run.line.wrapping_sub(1), run.line + 1] {
                while let Some(touching) = take_beside(run, line, &mut unclaimed) {
                    runs.push(touching);
                }
            }
        }
        runs.sort();
        let (line, column) = (runs[0].line, runs.iter().map(|run| run.start).min()?);
        for run in &mut runs {
            *run = Run { line: run.line - line, start: run.start - column, end: run.end - column };
        }
        Some(Patch { corner: Place { column, line }, shape: runs })
    })
}

fn runs_of(page: &str) -> BTreeSet<Run> {
    let mut runs = BTreeSet::new();
    for (line, text) in page.lines().enumerate().filter(|(_, text)| !text.starts_with("//")) {
        let mut start = 0;
        for ink in text.split(' ') {
            let end = start + ink.chars().count();
            if start < end {
                runs.insert(Run { line, start, end });
            }
            start = end + 1;
        }
    }
    runs
}

/// Takes a run of `line` that shares a column with `run`.
fn take_beside(run: Run, line: usize, unclaimed: &mut BTreeSet<Run>) -> Option<Run> {
    let nearest = *unclaimed.range(..Run::bound(line, run.end)).next_back()?;
    if nearest.line != line || nearest.end <= run.start {
        return None;
    }
    unclaimed.take(&nearest)
}
