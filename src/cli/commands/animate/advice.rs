//! What `animate` says when it makes no reel. It offers no option that was given already.

use super::Animate;
use crate::animate::ink::InkError;
use crate::animate::AnimateError;
use crate::cli::commands::selftest::LONGEST_TIMEOUT;
use crate::cli::complaint::{answer_is_no, refusal, Complaint};
use crate::cli::picture_options::{BORDER_ADVICE, INVERT_ADVICE};
use crate::picture::Origin;
use crate::templates::programs::ink_reel::Sampling;

/// The complaint about a clip that was given to `command`. Its `origin` is known once it is read.
pub fn about_clip(error: AnimateError, command: &Animate, origin: Option<Origin>) -> Complaint {
    let more_ink =
        origin.map_or(Vec::new(), |origin| command.picture_options.ways_to_more_ink(origin));
    let mut ways = match &error {
        AnimateError::DoesNotFit(misfit) => return (*misfit).into(),
        AnimateError::NoInk | AnimateError::TooLittleInk { .. } => more_ink,
        AnimateError::SeparatorUnused { .. } => {
            vec!["give the whole line, or leave the option out".into()]
        }
        AnimateError::PerhapsSeparator { line } => vec![
            format!("if it does, add --separator {}", crate::cli::shell::quote(line)),
            "if this is one picture, end the file with a line of `---`".into(),
        ],
        AnimateError::TooManyFrames { every_that_works, .. } => vec![match command.every {
            None => format!("--every {every_that_works} keeps few enough"),
            Some(_) => format!("keep at most one in {every_that_works}"),
        }],
        AnimateError::TooMuchToCarry { frames: 1, .. } => vec!["use a smoother picture".into()],
        AnimateError::TooMuchToCarry { .. } => vec![match command.every {
            None => "--every N keeps fewer frames".into(),
            Some(_) => "use fewer frames, or smoother ones".into(),
        }],
        AnimateError::TooLarge(_) => vec!["use fewer frames or columns".into()],
        _ => Vec::new(),
    };
    if error.is_no() && !command.border {
        ways.push(BORDER_ADVICE.into());
    }
    let complaint = if error.is_no() { answer_is_no(error) } else { refusal(error) };
    ways.into_iter().fold(complaint, Complaint::advise)
}

/// The complaint about a program whose frames were drawn with this `sampling`.
pub fn about_program(error: InkError, sampling: Sampling) -> Complaint {
    let mut ways: Vec<&str> = Vec::new();
    match error {
        InkError::TooLittleInk { .. } => {
            ways.extend((!sampling.is_inverted).then_some(INVERT_ADVICE));
            ways.extend((!sampling.has_border).then_some(BORDER_ADVICE));
        }
        InkError::TooSlow(limit) if limit.as_secs_f64() < LONGEST_TIMEOUT => {
            ways.push("if `ink` is only slow, a larger --timeout allows more");
        }
        InkError::SlashOnShelf(_) => {
            ways.push("a shelf cannot hold a `/` before a `*`, so write `a / *b` as `a / (*b)`");
        }
        _ => {}
    }
    ways.into_iter().fold(error.into(), Complaint::advise)
}

impl From<InkError> for Complaint {
    fn from(error: InkError) -> Self {
        match error {
            InkError::Source(error) => error.into(),
            InkError::Rustc(error) => error.into(),
            InkError::DoesNotFit(misfit) | InkError::SlashOnShelf(misfit) => misfit.into(),
            InkError::TooLittleInk { .. } | InkError::LongLiteral { .. } => answer_is_no(error),
            _ => refusal(error),
        }
    }
}
