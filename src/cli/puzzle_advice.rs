//! Words the remedies for a puzzle's mistake as options.

use super::complaint::{refusal, Complaint};
use crate::puzzle::read::{remedies, Hint, Hints, Mark, Mistake, ReadWithHints, Remedy};
use crate::puzzle::Puzzle;

/// The puzzle that `read` gives under `hints`, or its mistake with the options that fix it.
pub fn read_or_advise(read: ReadWithHints, hints: &Hints) -> Result<Puzzle, Complaint> {
    read(hints).map_err(|mistake| {
        let remedies = remedies(&mistake, hints, read);
        let lead = |remedy: &Remedy| lead_in(remedy, &mistake, hints);
        let mut complaint: Complaint = mistake.clone().into();
        if mistake.is_about_leaving() && hints.goal.is_some() {
            complaint = complaint.advise("that grid takes the place of --goal");
        }
        for alike in remedies.chunk_by(|one, next| lead(one) == lead(next)) {
            let options: Vec<String> = alike.iter().map(option).collect();
            complaint = complaint.advise(format!("{} {}", lead(&alike[0]), options.join(" or ")));
        }
        complaint
    })
}

impl From<Mistake> for Complaint {
    fn from(mistake: Mistake) -> Self {
        match mistake {
            Mistake::NoGrid => refusal(mistake).advise("`flipquine solve --help` shows an example"),
            _ => refusal(mistake),
        }
    }
}

/// The words before a remedy's option.
fn lead_in(remedy: &Remedy, mistake: &Mistake, hints: &Hints) -> String {
    let Remedy::Give(hint) = remedy else { return "or leave out".into() };
    match hint {
        Hint::Rules(_) => "or pass".into(),
        Hint::Goal(_) if hints.goal.is_some() => "or change the exit to".into(),
        Hint::Goal(_) => "or name the exit with".into(),
        Hint::Meaning { symbol, mark } => match (mark, mistake) {
            (Mark::Car, _) => "or name the piece that must leave with".into(),
            (Mark::Single, _) => format!("if every `{symbol}` is a 1x1 piece, pass"),
            (Mark::Gate, _) => format!("if `{symbol}` is a gate, pass"),
            (Mark::Wall, _) => format!("if `{symbol}` is a wall, pass"),
            (_, Mistake::EmptyOrPiece { symbol: piece, .. }) if piece != symbol => {
                format!("if `{piece}` is a piece, pass")
            }
            _ => format!("if `{symbol}` marks empty cells, pass"),
        },
    }
}

/// A remedy's option, as it must be typed in a shell.
fn option(remedy: &Remedy) -> String {
    let (Remedy::Give(hint) | Remedy::LeaveOut(hint)) = remedy;
    let (name, value): (&str, &str) = match hint {
        Hint::Goal(edge) => ("--goal", edge.name()),
        Hint::Rules(rules) => ("--rules", rules.name()),
        Hint::Meaning { symbol, mark } => match mark {
            Mark::Empty | Mark::Zero | Mark::LetterO => ("--empty", symbol),
            Mark::Piece | Mark::Car => ("--car", symbol),
            Mark::Single => ("--singles", symbol),
            Mark::Wall => ("--wall", symbol),
            Mark::Gate => ("--gate", symbol),
        },
    };
    // A value such as `--` needs `=`: after a space, it would not be parsed as a value.
    let joint = if value.starts_with('-') && value != "-" { '=' } else { ' ' };
    format!("{name}{joint}{}", super::shell::quote(value))
}
