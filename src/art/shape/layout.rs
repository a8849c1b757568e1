//! Drives the pour across a picture, and steps in for what only people's own code needs:
//! a string too long for one run, and a `/` that no comment may follow.

use super::script::{Script, STAND_IN};
use crate::rust::quoted::Quoted;
use crate::templates::pour::{pour, SHORTEST_COMMENT};
use crate::templates::random::{next_random, MODULUS};
use crate::templates::tokens::{Code, SEPARATOR};
use std::ops::Range;
use unicode_width::UnicodeWidthStr;

/// Why code did not fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misfit {
    /// The ink ran out.
    Full,
    /// The first or last run can hold neither a token nor a comment mark.
    Tip,
}

/// A stretch of ink within one line.
struct Run {
    cells: Range<usize>,
    line: usize,
}

struct Layout {
    canvas: Vec<u8>,
    runs: Vec<Run>,
    /// The first run that is still empty. No comment is open before it.
    next: usize,
    code: Code,
    seed: u64,
}

/// Writes `script` onto the `#` cells of `picture`.
pub fn lay_out(script: &Script, picture: String, seed: u64) -> Result<String, Misfit> {
    let code = Code { filler: script.filler.clone(), ..Code::default() };
    let mut layout = Layout {
        runs: runs_of(&picture),
        canvas: picture.into(),
        next: 0,
        code,
        seed: seed % MODULUS,
    };
    if layout.runs.is_empty() {
        return Err(Misfit::Full);
    }
    for (index, part) in script.parts.iter().enumerate() {
        let is_last = index + 1 == script.parts.len();
        (layout.code.text, layout.code.breaks) = (part.text.clone(), part.breaks.clone());
        let mut poured = if index == 0 { layout.fill_first_tip() } else { 0 };
        if is_last {
            layout.fill_last_tip(poured);
        }
        while poured < layout.code.text.len() {
            // The gap before a run stands in for a separator, as it does in the pour.
            let is_separated = layout.code.text[poured..].starts_with(SEPARATOR);
            let at = if is_separated { poured + SEPARATOR.len() } else { poured };
            poured = match part.strings.get(&at) {
                Some((string, end)) if layout.break_string(string, end - at)? => *end,
                _ => layout.pour_stretch(poured)?,
            };
        }
        while !is_last && !layout.end_run_with_slash()? {
            layout.pour_stretch(poured)?;
        }
        while is_last && layout.next < layout.runs.len() {
            layout.pour_stretch(poured)?;
        }
    }
    Ok(restore_names(&layout.canvas, &script.wide_names))
}

fn runs_of(picture: &str) -> Vec<Run> {
    let (mut runs, mut offset, mut line) = (Vec::new(), 0, 0);
    for chunk in picture.as_bytes().chunk_by(|one, other| one == other) {
        match chunk[0] {
            b'#' => runs.push(Run { cells: offset..offset + chunk.len(), line }),
            b'\n' => line += chunk.len(),
            _ => {}
        }
        offset += chunk.len();
    }
    runs
}

impl Layout {
    fn width(&self, run: usize) -> Option<usize> {
        self.runs.get(run).map(|run| run.cells.len())
    }

    /// Whether a run can start outside a comment: if need be, it has room to open one.
    fn can_start_afresh(&self, run: usize) -> bool {
        self.width(run) != Some(1)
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
        let fits = end - start > SHORTEST_COMMENT && self.can_start_afresh(self.next + 1);
        if fits {
            self.fill_with_comment(start..end - 1)?;
            self.canvas[end - 1] = b'/';
            self.next += 1;
        }
        Ok(fits)
    }

    /// Lays a string of `length` over the next runs, if it needs that and they allow it.
    ///
    /// After `\` and a line break, Rust skips the indentation. So a string can go on from the
    /// end of one line to the start of the next, but never across a gap within a line.
    fn break_string(&mut self, string: &Quoted, length: usize) -> Result<bool, Misfit> {
        let fits_whole = |width| length + SHORTEST_COMMENT <= width || length == width;
        if self.width(self.next).is_none_or(fits_whole) {
            return Ok(false);
        }
        let Some(lines) = self.string_lines(string) else { return Ok(false) };
        for line in lines {
            let Range { start, end } = self.runs[self.next].cells.clone();
            self.canvas[start..][..line.len()].copy_from_slice(line.as_bytes());
            self.fill_with_comment(start + line.len()..end)?;
            self.next += 1;
        }
        Ok(true)
    }

    /// The text of `string` for each run from the next one on.
    fn string_lines(&self, string: &Quoted) -> Option<Vec<String>> {
        let continues = |run: usize| {
            self.runs.get(run + 1).is_some_and(|below| below.line == self.runs[run].line + 1)
        };
        // Rule out a hopeless place before any spelling is done.
        let mut room = 0;
        let mut chain =
            (self.next..self.runs.len()).take_while(|&run| run == self.next || continues(run - 1));
        chain.find(|&run| {
            room += self.runs[run].cells.len();
            room > string.values.len()
        })?;

        let (mut lines, mut values, mut opener) = (Vec::new(), &string.values[..], string.opener);
        for run in self.next.. {
            let room = self.width(run)?.checked_sub(opener.len())?;
            let ending =
                room.checked_sub(string.closer.len()).filter(|_| self.can_start_afresh(run + 1));
            if let Some(text) = ending.and_then(|room| spell_ending(string, values, room)) {
                lines.push(format!("{opener}{text}{}", string.closer));
                break;
            }
            let room = room.checked_sub(1).filter(|_| continues(run))?;
            let (taken, text) = spell_most(string, values, room)?;
            lines.push(format!("{opener}{text}\\"));
            (values, opener) = (&values[taken..], "");
        }
        Some(lines)
    }
}

/// All of `values`, filling `room` exactly or leaving enough for a comment.
fn spell_ending(string: &Quoted, values: &[u32], room: usize) -> Option<String> {
    if values.len() > room {
        return None;
    }
    let spellings: Vec<String> = values.iter().map(|&value| string.shortest(value)).collect();
    match room.checked_sub(spellings.iter().map(String::len).sum())? {
        SHORTEST_COMMENT.. => Some(spellings.concat()),
        _ => stretch(string, values, &spellings, room),
    }
}

/// As many of `values` as can fill `room` exactly, and their spelling.
fn spell_most(string: &Quoted, values: &[u32], room: usize) -> Option<(usize, String)> {
    let mut length = 0;
    let spellings = values.iter().map(|&value| string.shortest(value));
    let spellings: Vec<String> = spellings
        .take_while(|spelling| {
            length += spelling.len();
            length <= room
        })
        .collect();
    // If dropping a few values does not help, dropping more will not.
    let mut counts = (0..=spellings.len()).rev().take(12);
    counts.find_map(|count| {
        Some((count, stretch(string, &values[..count], &spellings[..count], room)?))
    })
}

/// Lengthens `spellings` to exactly `room`, by writing some values as longer escapes.
fn stretch(string: &Quoted, values: &[u32], spellings: &[String], room: usize) -> Option<String> {
    let mut slack = room - spellings.iter().map(String::len).sum::<usize>();
    let mut text = String::new();
    for (&value, spelling) in values.iter().zip(spellings) {
        let longer =
            |by: usize| string.escape(value, spelling.len() + by).filter(|_| by > 0 && by <= slack);
        let chosen = longer(slack).or_else(|| longer(3)).unwrap_or_else(|| spelling.clone());
        slack -= chosen.len() - spelling.len();
        text += &chosen;
    }
    (slack == 0).then_some(text)
}

/// Puts the names that are not ASCII where their stand-ins are.
fn restore_names(mut canvas: &[u8], names: &[String]) -> String {
    let mut text = String::with_capacity(canvas.len());
    let mut names = names.iter();
    while let Some(&byte) = canvas.first() {
        let name = (byte == STAND_IN).then(|| names.next()).flatten();
        match name {
            Some(name) => text += name,
            None => text.push(byte.into()),
        }
        canvas = &canvas[name.map_or(1, |name| name.width().max(1))..];
    }
    text
}
