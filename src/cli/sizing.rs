//! The options that size a picture, and what to say when the code does not fit.

use super::complaint::{answer_is_no, refusal, Complaint};
use super::options::size_within;
use crate::reel::{DoesNotFit, Sizing};
use crate::size::Size;
use crate::terminal::screen;

/// The options that make pages for a terminal. They exclude all others of the group `sizing`.
#[derive(clap::Args)]
pub struct TerminalOptions {
    /// Fit this terminal. Code that the picture cannot hold goes on one long line
    #[arg(long, group = "sizing")]
    fit: bool,
    /// Fit a terminal of this size
    #[arg(long, group = "sizing", value_name = "COLUMNSxROWS", value_parser = size_within(1..=5000))]
    terminal: Option<Size>,
}

impl TerminalOptions {
    /// The sizing that these options ask for, or else the `given` value of `--cell` or `--width`.
    pub fn sizing<S>(&self, given: Option<S>) -> Result<Sizing<S>, Complaint> {
        if !self.fit {
            return Ok(self.stated(given).unwrap_or(Sizing::Free));
        }
        match screen::attached_size() {
            Some(terminal) => Ok(Sizing::Terminal(terminal)),
            None => Err(refusal("--fit cannot find a terminal to measure")
                .advise("state its size, as in --terminal 80x24")),
        }
    }

    /// The sizing that is stated in figures, by `--terminal` or as `given`.
    pub fn stated<S>(&self, given: Option<S>) -> Option<Sizing<S>> {
        self.terminal.map(Sizing::Terminal).or(given.map(Sizing::Given))
    }
}

impl From<DoesNotFit> for Complaint {
    fn from(error: DoesNotFit) -> Self {
        let complaint = if error.is_no() { answer_is_no(error) } else { refusal(error) };
        match error {
            DoesNotFit::Cell { works, .. } => complaint.advise(format!("--cell {works} works")),
            DoesNotFit::Width { works, .. } => complaint.advise(format!("--width {works} works")),
            DoesNotFit::Terminal { works, .. } => {
                complaint.advise(format!("{works} works, and a smaller font gives more room"))
            }
            DoesNotFit::TooLong { pages: 1, .. } => complaint.advise("make it smaller"),
            DoesNotFit::TooLong { .. } => complaint.advise("use fewer pages, or smaller ones"),
            DoesNotFit::AnySize => complaint,
        }
    }
}
