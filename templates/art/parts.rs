//! Pours other people's code, which comes in *parts*.
//!
//! Between each two parts stands a `/` that must end a run. In `8 / *p` nothing but whitespace may
//! follow the `/`: a comment's own slash would make `//`. So the pour is driven one *stretch* of
//! runs at a time, and pauses wherever no comment has to carry on.

use super::random::next_random;
use crate::templates::page::pour::{pour, runs_of, Run, SHORTEST_COMMENT};
use crate::templates::page::tokens::Code;

/// A picture that is partly filled.
pub struct Pouring {
    pub cells: Vec<u8>,
    pub runs: Vec<Run>,
    /// The first run that is still empty. No comment is open before it.
    pub next_run: usize,
    /// The index of the part that is being poured.
    pub part: usize,
    /// How many bytes of the current part are in the picture.
    pub poured: usize,
    pub filler_seed: u64,
}

pub fn start_pouring(picture: String, seed: u64) -> Pouring {
    let cells = Vec::from(picture);
    let runs = runs_of(&cells);
    Pouring { cells, runs, next_run: 0, part: 0, poured: 0, filler_seed: seed }
}

/// A *tip* is a first or last run of one cell, which has no room for a comment mark. It takes the
/// first or last token instead, if that is one character.
pub fn fill_tips(pouring: &mut Pouring, parts: &mut [Code]) {
    let runs = &mut pouring.runs;
    if !runs.is_empty() && runs[0].length == 1 && parts[0].breaks.get(1) == Some(&true) {
        pouring.cells[runs[0].offset] = parts[0].text[0];
        pouring.next_run = 1;
        pouring.poured = 1;
    }
    let last = parts.last_mut().unwrap();
    let length = last.text.len();
    let ends_in_tip = runs.len() > pouring.next_run && runs[runs.len() - 1].length == 1;
    if ends_in_tip && length > pouring.poured && last.breaks[length - 1] {
        pouring.cells[runs[runs.len() - 1].offset] = last.text.remove(length - 1);
        last.breaks.pop();
        runs.pop();
    }
}

/// Fills the next run, and the further ones that a comment must carry on over.
/// Gives `None` if the picture's first or last run is too narrow for the comment mark it needs.
pub fn pour_stretch(pouring: &mut Pouring, parts: &[Code]) -> Option<()> {
    let code = &parts[pouring.part];
    let runs = &pouring.runs[pouring.next_run..];
    // Once a part is poured, its `/` ends the first run that has room for a comment before it,
    // unless the run after that is too narrow to open a comment.
    let takes_slash = pouring.poured == code.text.len()
        && pouring.part + 1 < parts.len()
        && runs[0].length > SHORTEST_COMMENT
        && (runs.len() == 1 || runs[1].length > 1);
    let mut last: usize = 0;
    while !takes_slash
        && last + 1 < runs.len()
        && runs[last].length.min(runs[last + 1].length) < SHORTEST_COMMENT
    {
        last += 1;
    }
    let start = runs[0].offset;
    let end = runs[last].offset + runs[last].length - takes_slash as usize;
    pouring.next_run += last + 1;
    pouring.filler_seed = next_random(pouring.filler_seed + start as u64);
    pouring.poured =
        pour(&mut pouring.cells[start..end], code, pouring.poured, pouring.filler_seed as usize)?;
    if takes_slash {
        pouring.cells[end] = b'/';
        pouring.part += 1;
        pouring.poured = 0;
    }
    Some(())
}

/// Fills the runs that are left. Gives the picture, or `None` if not all the `parts` are in it.
pub fn finish_pouring(mut pouring: Pouring, parts: &[Code]) -> Option<Vec<u8>> {
    while pouring.next_run < pouring.runs.len() {
        pour_stretch(&mut pouring, parts)?;
    }
    let is_complete =
        pouring.part + 1 == parts.len() && pouring.poured == parts[pouring.part].text.len();
    is_complete.then_some(pouring.cells)
}
