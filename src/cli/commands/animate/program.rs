//! `flipquine animate --program`

use crate::animate::ink::{ink_reel, InkError, Runner};
use crate::animate::AnimateOptions;
use crate::cli::complaint::{answer_is_no, refusal, within, Complaint};
use crate::cli::input::{name_of, read_text, LARGEST_SOURCE};
use crate::cli::options::{number_within, LONGEST_TIMEOUT};
use crate::cli::picture_options::{BORDER_ADVICE, INVERT_ADVICE};
use crate::files::interrupt::{catch_interrupts, was_interrupted};
use crate::rust::child::Limits;
use crate::rust::rustc::Rustc;
use crate::templates::programs::ink_reel::Sampling;
use crate::{Reel, SelfTest};
use std::path::PathBuf;
use std::time::Duration;

const MOST_PAGES: usize = 10_000;

/// The most that rustc may say, in bytes.
const LONGEST_DIAGNOSTICS: u64 = 64 << 20;

#[derive(clap::Args)]
pub struct ProgramOptions {
    /// Rust source with `fn ink(t: f64, x: f64, y: f64) -> bool`, where t runs from 0 towards 1,
    /// and x and y from -1 to 1. This compiles and RUNS it, with the self-test's limits and
    /// clean-up but no sandbox: use it on code that you trust
    #[arg(long, value_name = "SOURCE", requires = "pages")]
    #[arg(conflicts_with_all = ["frames", "separator", "every", "threshold"])]
    program: Option<PathBuf>,
    /// How many pages the reel has
    #[arg(long, value_name = "N", requires = "program", value_parser = number_within(1..=MOST_PAGES))]
    pages: Option<usize>,
    /// The compiler [default: $RUSTC, or else rustc on the path]
    #[arg(long, value_name = "PATH", requires = "program")]
    rustc: Option<PathBuf>,
    /// The time limit for each compilation and each run [default: 60]
    #[arg(long, value_name = "SECONDS", requires = "program")]
    #[arg(value_parser = number_within(0.001..=LONGEST_TIMEOUT))]
    timeout: Option<f64>,
}

impl ProgramOptions {
    /// The reel of the program, if one was named.
    pub fn reel(
        &self,
        options: AnimateOptions,
        is_inverted: bool,
    ) -> Result<Option<Reel>, Complaint> {
        let (Some(path), Some(pages)) = (&self.program, self.pages) else { return Ok(None) };
        let source = read_text(path, LARGEST_SOURCE, |text| Ok(text.to_owned()))?;
        catch_interrupts()?;
        let time = self.timeout.map_or(SelfTest::default().timeout, Duration::from_secs_f64);
        let limits = Limits { time, output: LONGEST_DIAGNOSTICS, cancelled: &was_interrupted };
        let (rustc, name) = (&Rustc::find(self.rustc.clone(), limits)?, &name_of(path));

        let sampling = Sampling { pages, is_inverted, has_border: options.border };
        let reel = ink_reel(&source, sampling, options, Runner { rustc, name, limits })
            .map_err(|error| within(name, about_program(error, sampling)))?;
        Ok(Some(reel))
    }
}

/// The complaint about a program whose frames were drawn with this `sampling`.
fn about_program(error: InkError, sampling: Sampling) -> Complaint {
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
