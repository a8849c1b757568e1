//! Drives the pour across a picture, and steps in for what only people's own code needs:
//! a string too long for one run, and a `/` that no comment may follow.

use super::prepare::{LongString, Part, Prepared};
use super::runs::{can_start_afresh, runs_of, Run};
use super::strings::{break_string, Stuck};
use crate::templates::pour::{pour, SHORTEST_COMMENT};
use crate::templates::random::{next_random, MODULUS};
use crate::templates::tokens::{Code, SEPARATOR};
use std::ops::Range;

/// Why code did not fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misfit {
    /// The ink ran out.
    Full,
    /// The first or last run can hold neither a token nor a comment mark.
    Tip,
}

struct Layout {
    canvas: Vec<u8>,
    runs: Vec<Run>,
    /// The first run that is still empty. No comment is open before it.
    next: usize,
    /// The first run at which a string may be broken again, after a try that got stuck.
    next_string_try: usize,
    code: Code,
    seed: u64,
}

/// Writes `code` onto the `#` cells of `picture`.
pub fn lay_out(code: &Prepared, picture: String, seed: u64) -> Result<String, Misfit> {
    let runs = runs_of(&picture);
    let has_room = runs.iter().any(|run| run.cells.len() >= code.longest_token)
        && runs.iter().any(|run| run.string_room >= code.longest_string);
    if !has_room {
        return Err(Misfit::Full);
    }
    let mut layout = Layout {
        canvas: picture.into(),
        runs,
        next: 0,
        next_string_try: 0,
        code: Code { filler: code.filler.clone(), ..Code::default() },
        seed: seed % MODULUS,
    };
    for (index, part) in code.parts.iter().enumerate() {
        let is_last = index + 1 == code.parts.len();
        layout.code.text.clone_from(&part.text);
        layout.code.breaks.clone_from(&part.breaks);
        let mut poured = if index == 0 { layout.fill_first_tip() } else { 0 };
        if is_last {
            layout.fill_last_tip(poured);
        }
        while poured < layout.code.text.len() {
            poured = layout.pour_more_of(part, poured)?;
        }
        while !is_last && !layout.end_run_with_slash()? {
            layout.pour_stretch(poured)?;
        }
        while is_last && layout.next < layout.runs.len() {
            layout.pour_stretch(poured)?;
        }
    }
    Ok(code.restore_names(&layout.canvas))
}

impl Layout {
    fn width(&self, run: usize) -> Option<usize> {
        self.runs.get(run).map(|run| run.cells.len())
    }

    /// A first run of one cell can hold a first token of one character. Says how much it took.
    fn fill_first_tip(&mut self) -> usize {
        let fits = self.width(0) == Some(1) && self.code.breaks.get(1) == Some(&true);
        if fits {
            self.canvas[self.runs[0].cells.start] = self.code.text[0];
            self.next = 1;
        }
        usize::from(fits)
    }

    /// So can a last run of one cell hold the last token.
    fn fill_last_tip(&mut self, poured: usize) {
        let length = self.code.text.len();
        if length > poured && self.code.breaks[length - 1] && self.next < self.runs.len() {
            if let Some(tip) = self.runs.pop_if(|run| run.cells.len() == 1) {
                self.canvas[tip.cells.start] = self.code.text.remove(length - 1);
                self.code.breaks.pop();
            }
        }
    }

    /// Goes on from the offset `poured` in `part`, and gives the offset reached.
    fn pour_more_of(&mut self, part: &Part, poured: usize) -> Result<usize, Misfit> {
        // The gap before a run stands in for a separator, as it does in the pour.
        let is_separated = self.code.text[poured..].starts_with(SEPARATOR);
        let start = if is_separated { poured + SEPARATOR.len() } else { poured };
        match part.strings.get(&start) {
            Some(string) if self.lay_broken(string)? => Ok(start + string.length),
            _ => self.pour_stretch(poured),
        }
    }

    /// Pours the next run, and the further ones that a comment must carry on over.
    fn pour_stretch(&mut self, poured: usize) -> Result<usize, Misfit> {
        let start = self.runs.get(self.next).ok_or(Misfit::Full)?.cells.start;
        let is_thin = |run: usize| self.width(run).is_some_and(|width| width < SHORTEST_COMMENT);
        let end_of_picture = self.runs.len() - 1;
        let last = (self.next..end_of_picture).find(|&run| !is_thin(run) && !is_thin(run + 1));
        let last = last.unwrap_or(end_of_picture);
        self.next = last + 1;
        self.pour_cells(start..self.runs[last].cells.end, poured)
    }

    fn pour_cells(&mut self, cells: Range<usize>, poured: usize) -> Result<usize, Misfit> {
        self.seed = next_random(self.seed + cells.start as u64);
        pour(&mut self.canvas[cells], &self.code, poured, self.seed).ok_or(Misfit::Tip)
    }

    fn fill_with_comment(&mut self, cells: Range<usize>) -> Result<usize, Misfit> {
        self.pour_cells(cells, self.code.text.len())
    }

    /// Fills the next run with a comment and a `/`, if it is fit for that.
    fn end_run_with_slash(&mut self) -> Result<bool, Misfit> {
        let Range { start, end } = self.runs.get(self.next).ok_or(Misfit::Full)?.cells.clone();
        let fits = end - start > SHORTEST_COMMENT && can_start_afresh(&self.runs[self.next + 1..]);
        if fits {
            self.fill_with_comment(start..end - 1)?;
            self.canvas[end - 1] = b'/';
            self.next += 1;
        }
        Ok(fits)
    }

    /// Lays `string` over the next runs, if it needs that and they allow it.
    fn lay_broken(&mut self, string: &LongString) -> Result<bool, Misfit> {
        let run = self.runs.get(self.next).ok_or(Misfit::Full)?;
        let width = run.cells.len();
        let fits_whole = string.length + SHORTEST_COMMENT <= width || string.length == width;
        if fits_whole || run.string_room < string.broken_length || self.next < self.next_string_try
        {
            return Ok(false);
        }
        let lines = match break_string(&string.value, &self.runs[self.next..]) {
            Ok(lines) => lines,
            Err(Stuck { runs_filled }) => {
                // A try from every one of those runs would take quadratic time.
                self.next_string_try = self.next + runs_filled / 2;
                return Ok(false);
            }
        };
        for line in lines {
            let Range { start, end } = self.runs[self.next].cells.clone();
            self.canvas[start..][..line.len()].copy_from_slice(line.as_bytes());
            self.fill_with_comment(start + line.len()..end)?;
            self.next += 1;
        }
        Ok(true)
    }
}
