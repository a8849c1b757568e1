//! Breaks a long string across lines, so that it fills each run exactly.

use super::literals::Breakable;
use crate::rust::quoted::Quoted;
use crate::templates::page::pour::{Run, SHORTEST_COMMENT};

/// The most characters that are moved to the next line in search of a spelling that fills a run.
const MOST_LEFT_OVER: usize = 12;

/// How much longer `\x61` is than `a`.
const HEX_ESCAPE_GAIN: usize = 3;

/// What a run offers a string.
pub struct Room {
    width: usize,
    /// Whether it ends its line, and the next line has ink. Only then can a string go on:
    /// after `\` and a line break, Rust skips the indentation.
    continues: bool,
    /// How long a string can be that starts here and goes on over the next lines.
    reach: usize,
}

/// The room at each of the `runs` of `picture`.
pub fn rooms_of(runs: &[Run], picture: &str) -> Vec<Room> {
    let room = |run: &Run| Room { width: run.length, continues: false, reach: run.length };
    let mut rooms: Vec<Room> = runs.iter().map(room).collect();
    for (index, pair) in runs.windows(2).enumerate().rev() {
        let gap = &picture[pair[0].offset + pair[0].length..pair[1].offset];
        if gap.trim_matches(' ') == "\n" {
            rooms[index].continues = true;
            rooms[index].reach += rooms[index + 1].reach - 1;
        }
    }
    rooms
}

/// A string could not be spelled to fill the runs.
pub struct Stuck {
    /// How many of them it had filled.
    pub runs_filled: usize,
}

/// The text of a string for each of the first `runs`. The last leaves room for a comment, or none.
pub fn break_string(breakable: &Breakable, runs: &[Room]) -> Result<Vec<String>, Stuck> {
    if runs[0].reach < breakable.length {
        return Err(Stuck { runs_filled: 0 });
    }
    let string = &breakable.value;
    let mut lines = Vec::new();
    let (mut values, mut opener) = (&string.values[..], string.opener);
    for (index, run) in runs.iter().enumerate() {
        let Some(room) = run.width.checked_sub(opener.len()) else { break };
        // The run after the string may have to open a comment.
        let may_end = runs.get(index + 1).is_none_or(|next| next.width > 1);
        if room >= string.closer.len() && may_end {
            if let Some(text) = spell_ending(string, values, room - string.closer.len()) {
                lines.push(format!("{opener}{text}{}", string.closer));
                return Ok(lines);
            }
        }
        if room == 0 || !run.continues {
            break;
        }
        let Some(text) = spell_most(string, &mut values, room - 1) else { break };
        lines.push(format!("{opener}{text}\\"));
        opener = "";
    }
    Err(Stuck { runs_filled: lines.len() })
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

/// Takes as many of `values` as can fill `room` exactly, and spells them.
fn spell_most(string: &Quoted, values: &mut &[u32], room: usize) -> Option<String> {
    let (mut spellings, mut length) = (Vec::new(), 0);
    for &value in *values {
        let spelling = string.shortest(value);
        length += spelling.len();
        if length > room {
            break;
        }
        spellings.push(spelling);
    }
    for count in (0..=spellings.len()).rev().take(MOST_LEFT_OVER) {
        if let Some(text) = stretch(string, &values[..count], &spellings[..count], room) {
            *values = &values[count..];
            return Some(text);
        }
    }
    None
}

/// Lengthens `spellings` to exactly `room`, by writing some values as longer escapes.
fn stretch(string: &Quoted, values: &[u32], spellings: &[String], room: usize) -> Option<String> {
    let mut slack = room - spellings.iter().map(String::len).sum::<usize>();
    let mut text = String::new();
    for (&value, spelling) in values.iter().zip(spellings) {
        let mut gains =
            [slack, HEX_ESCAPE_GAIN].into_iter().filter(|gain| (1..=slack).contains(gain));
        let longer = gains.find_map(|gain| string.escape(value, spelling.len() + gain));
        let chosen = longer.as_ref().unwrap_or(spelling);
        slack -= chosen.len() - spelling.len();
        text += chosen;
    }
    (slack == 0).then_some(text)
}
