//! What `animate` says when it makes no reel. It offers no option that was given already.

use super::Animate;
use crate::animate::ink::InkError;
use crate::animate::AnimateError;
use crate::cli::complaint::{answer_is_no, refusal, Complaint};
use crate::cli::options::LONGEST_TIMEOUT;
use crate::cli::picture_options::{BORDER_ADVICE, INVERT_ADVICE};
use crate::picture::Origin;
use crate::reel::DoesNotFit;
use crate::templates::programs::ink_reel::Sampling;

const SHELF_ADVICE: &str =
    "with no width given, the code that the picture cannot hold goes on one long line";

/// The complaint about a clip that was given to `command`. Its `origin` is known once it is read.
pub fn about_clip(error: AnimateError, command: &Animate, origin: Option<Origin>) -> Complaint {
    let options = &command.picture_options;
    let ways = match &error {
        AnimateError::DoesNotFit(misfit) if misfit.is_no() && options.width.is_some() => {
            return Complaint::from(*misfit).advise(SHELF_ADVICE);
        }
        AnimateError::DoesNotFit(DoesNotFit::TooLong { pages: 2.., .. }) => {
            vec![match command.every {
                None => "--every N keeps fewer frames".into(),
                Some(_) => "use fewer frames, or smaller ones".into(),
            }]
        }
        AnimateError::DoesNotFit(misfit) => return (*misfit).into(),
        AnimateError::NoInk => origin.map_or(Vec::new(), |origin| options.ways_to_more_ink(origin)),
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
        AnimateError::TooLarge(_) => vec!["use fewer frames or columns".into()],
        _ => Vec::new(),
    };
    ways.into_iter().fold(refusal(error), Complaint::advise)
}

/// The complaint about a program whose frames were drawn with this `sampling`.
pub fn about_program(error: InkError, sampling: Sampling) -> Complaint {
    let mut ways = Vec::new();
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
