//! What `animate` says when it makes no reel. It offers no option that was given already.

use super::Animate;
use crate::animate::AnimateError;
use crate::cli::complaint::{refusal, Complaint};
use crate::picture::Origin;
use crate::reel::DoesNotFit;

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
            None => format!("--every {every_that_works} stays within the limit"),
            Some(_) => format!("keep at most one in {every_that_works}"),
        }],
        AnimateError::TooLarge(_) => vec!["use fewer frames or columns".into()],
        _ => Vec::new(),
    };
    ways.into_iter().fold(refusal(error), Complaint::advise)
}
