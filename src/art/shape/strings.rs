//! Breaks a long string across lines, so that it fills each run exactly.

use super::runs::{can_start_afresh, Run};
use crate::rust::quoted::Quoted;
use crate::templates::pour::SHORTEST_COMMENT;

/// If leaving this many values to the next line does not fill a run, leaving more will not.
const MOST_LEFT_OVER: usize = 12;

/// How much longer `\x61` is than `a`.
const HEX_ESCAPE_GAIN: usize = 3;

/// A string could not be spelled to fill the runs.
pub struct Stuck {
    /// How many of them it had filled.
    pub runs_filled: usize,
}

/// The text of `string` for each of the first `runs`. The last leaves room for a comment, or none.
pub fn break_string(string: &Quoted, runs: &[Run]) -> Result<Vec<String>, Stuck> {
    let mut lines = Vec::new();
    let (mut values, mut opener) = (&string.values[..], string.opener);
    for (index, run) in runs.iter().enumerate() {
        let Some(room) = run.cells.len().checked_sub(opener.len()) else { break };
        if room >= string.closer.len() && can_start_afresh(&runs[index + 1..]) {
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
