//! What to do about a puzzle file's mistakes, in terms of the command's options.

use super::complaint::{refusal, Complaint};
use super::output::say;
use crate::puzzle::read::{notes, Hints, Mistake, Note};
use crate::puzzle::Puzzle;

/// Reads a user's file, and says if it may have been meant otherwise.
pub fn parse_with_notes(text: &str, hints: &Hints) -> Result<Puzzle, Complaint> {
    let notes = notes(text, hints);
    notes.iter().for_each(|&note| say(word_note(note)));
    Puzzle::parse(text, hints).map_err(|mistake| match mistake {
        // The note has given the advice that works.
        Mistake::Scattered { .. } if notes.contains(&Note::SuitsRushHour) => refusal(mistake),
        _ => explain(mistake, hints),
    })
}

/// `mistake`, with the advice that suits the `hints` that the options gave.
pub fn explain(mistake: Mistake, hints: &Hints) -> Complaint {
    let advice = match &mistake {
        Mistake::NoGrid => "`flipquine solve --help` shows an example".into(),
        Mistake::OtherRules { .. } if hints.rules.is_some() => "leave out --rules".into(),
        Mistake::OtherGate { .. } if hints.gate.is_some() => "leave out --gate".into(),
        Mistake::TitleOrRow { .. } if hints.goal.is_some() => {
            "that grid takes the place of --goal".into()
        }
        Mistake::Scattered { name, may_be_singles, .. } => {
            let as_wall = format!("if it is a wall, pass {}", option("--wall", name));
            if *may_be_singles {
                let singles = option("--singles", name);
                format!("if every `{name}` is a 1x1 piece, pass {singles}; {as_wall}")
            } else {
                as_wall
            }
        }
        Mistake::CannotMove { name, .. } => {
            format!("if it is a wall, pass {}", option("--wall", name))
        }
        Mistake::NoGoal => "or pass --goal top|bottom|left|right \
                            to send the largest piece to the middle of that edge"
            .into(),
        Mistake::TwoGoals { .. } => "leave out either the grid or --goal".into(),
        Mistake::NoPieceToSend | Mistake::NoLargest(_) | Mistake::NoMiddle { .. } => {
            "add a goal grid instead of --goal".into()
        }
        _ => return refusal(mistake),
    };
    refusal(mistake).advise(advice)
}

impl From<Mistake> for Complaint {
    fn from(mistake: Mistake) -> Self {
        explain(mistake, &Hints::default())
    }
}

fn word_note(note: Note) -> String {
    match note {
        Note::SuitsRushHour => "Note: this looks like a Rush Hour board. If its cars slide only \
                                along their length, pass --rules rush-hour."
            .into(),
        Note::TakenForRow { line } => {
            format!("Note: line {line} is read as a row of pieces. If it is a title, delete it.")
        }
    }
}

/// An option and its value, as they must be typed in a shell.
fn option(name: &str, value: &str) -> String {
    let quoted = format!("'{}'", value.replace('\'', r"'\''"));
    if value.chars().all(char::is_alphanumeric) {
        format!("{name} {value}")
    } else if value.starts_with('-') {
        format!("{name}={quoted}")
    } else {
        format!("{name} {quoted}")
    }
}
