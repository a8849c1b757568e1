//! Pours a program into one picture. Unlike a page's own pour, it breaks long strings across lines,
//! and says why code does not fit.

use super::error::Misfit;
use super::prepare::{LongString, Prepared};
use super::strings::{break_string, rooms_of, Room, Stuck};
use crate::templates::art::parts::{
    fill_tips, finish_pouring, pour_stretch, start_pouring, Pouring,
};
use crate::templates::art::random::{next_random, MODULUS};
use crate::templates::art::stand_ins::swap;
use crate::templates::page::pour::{pour, Run, SHORTEST_COMMENT};
use crate::templates::page::tokens::{Code, SEPARATOR};
use std::collections::BTreeMap;

struct Layout<'a> {
    code: &'a Prepared,
    parts: Vec<Code>,
    pouring: Pouring,
    /// The room for a string that starts at each run.
    rooms: Vec<Room>,
    /// After a string could not be broken, the first run at which that is tried again.
    next_string_try: usize,
    /// For each line of the source, how many cells went unused because its string did not fit.
    waste: BTreeMap<usize, usize>,
}

/// Writes `parts` onto the ink of `picture`. They are the parts of `code` and, in a quine, the
/// engine after them.
pub fn lay_out(
    code: &Prepared,
    mut parts: Vec<Code>,
    picture: &str,
    seed: u64,
) -> Result<String, Misfit> {
    let mut pouring = start_pouring(picture.into(), seed % MODULUS);
    fill_tips(&mut pouring, &mut parts);
    let rooms = rooms_of(&pouring.runs, picture);
    let mut layout =
        Layout { code, parts, pouring, rooms, next_string_try: 0, waste: BTreeMap::new() };
    while layout.pouring.next_run < layout.pouring.runs.len() {
        if !layout.lay_broken_string() {
            layout.pour_more()?;
        }
    }
    let misfit = layout.why_the_ink_ran_out();
    let page = finish_pouring(layout.pouring, &layout.parts).ok_or(misfit)?;
    Ok(swap(&String::from_utf8_lossy(&page), &code.stand_ins, &code.foreign_words))
}

impl<'a> Layout<'a> {
    /// The long string that is the next token, if it is one.
    fn next_string(&self) -> Option<&'a LongString> {
        let Pouring { part, mut poured, .. } = self.pouring;
        // The gap before a run stands in for a separator, as it does in the pour.
        if self.parts[part].text[poured..].starts_with(SEPARATOR) {
            poured += SEPARATOR.len();
        }
        self.code.strings.get(&(part, poured))
    }

    fn pour_more(&mut self) -> Result<(), Misfit> {
        let Pouring { next_run, poured, .. } = self.pouring;
        pour_stretch(&mut self.pouring, &self.parts).ok_or(Misfit::Tip)?;
        if let Some(string) = self.next_string() {
            let cells = ink_in(&self.pouring.runs[next_run..self.pouring.next_run]);
            let used = self.pouring.poured.saturating_sub(poured);
            *self.waste.entry(string.line).or_default() += cells.saturating_sub(used);
        }
        Ok(())
    }

    fn why_the_ink_ran_out(&self) -> Misfit {
        let is_most = 2 * self.waste.values().sum::<usize>() > ink_in(&self.pouring.runs);
        match self.waste.iter().max_by_key(|&(_, cells)| cells) {
            Some((&line, _)) if is_most => Misfit::LongString { line },
            _ => Misfit::Full,
        }
    }

    /// Lays the next token over the next runs, if it is a string that needs that and they allow it.
    fn lay_broken_string(&mut self) -> bool {
        let Some(LongString { bytes, breakable: Some(string), .. }) = self.next_string() else {
            return false;
        };
        let first = self.pouring.next_run;
        let width = self.pouring.runs[first].length;
        let fits_whole = bytes.len() + SHORTEST_COMMENT <= width || bytes.len() == width;
        if fits_whole || first < self.next_string_try {
            return false;
        }
        match break_string(string, &self.rooms[first..]) {
            Ok(lines) => {
                lines.iter().for_each(|line| self.fill_next_run(line));
                self.pouring.poured = bytes.end;
                true
            }
            Err(Stuck { runs_filled }) => {
                // A try from every one of those runs would take quadratic time.
                self.next_string_try = first + runs_filled / 2;
                false
            }
        }
    }

    /// Writes `text`, which fills the run or leaves room for a comment.
    fn fill_next_run(&mut self, text: &str) {
        let Pouring { cells, runs, next_run, part, filler_seed, .. } = &mut self.pouring;
        let Run { offset, length } = runs[*next_run];
        let (start, rest) = cells[offset..][..length].split_at_mut(text.len());
        start.copy_from_slice(text.as_bytes());
        *filler_seed = next_random(*filler_seed + (offset + text.len()) as u64);
        // With no code left to take, the pour writes a comment.
        let code = &self.parts[*part];
        pour(rest, code, code.text.len(), *filler_seed as usize);
        *next_run += 1;
    }
}

fn ink_in(runs: &[Run]) -> usize {
    runs.iter().map(|run| run.length).sum()
}
