//! `flipquine animate`

mod advice;
mod files;
mod program;

use crate::animate::{animate, playing_order, select, AnimateError, AnimateOptions, Clip};
use crate::cli::complaint::{within, Complaint};
use crate::cli::flipping::deliver_reel;
use crate::cli::input::name_of;
use crate::cli::options::{number_within, Seed};
use crate::cli::output::ticker;
use crate::cli::picture_options::PictureOptions;
use crate::cli::sizing::TerminalOptions;
use crate::picture::{Origin, Picture};
use crate::text::count;
use crate::Reel;
use files::ClipFiles;
use program::ProgramOptions;
use std::path::PathBuf;

/// Turn an animation into a reel: page K draws frame K, and every page prints them all
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("sizing").arg("width"))]
#[command(after_help = "Examples:
  flipquine animate spinner.gif --border -o spinner
  flipquine animate film.gif --every 3 -o film
  flipquine animate --program globe.rs --pages 60 -o globe
  flipquine animate frames/*.txt --fit -o out   for this terminal
  flipquine animate crab > quine.rs             one frame makes a classic shaped quine")]
pub struct Animate {
    /// An animated GIF, several pictures, or a text file with form feeds or `---` between frames
    #[arg(required_unless_present = "program")]
    frames: Vec<PathBuf>,
    /// The line between frames in a text file, instead of form feeds or `---`
    #[arg(long, value_name = "LINE", allow_hyphen_values = true)]
    separator: Option<String>,
    /// Keep only every Nth frame, starting with the first
    #[arg(long, value_name = "N", value_parser = number_within(1..=1_000_000_usize))]
    every: Option<usize>,
    #[command(flatten)]
    picture_options: PictureOptions,
    #[command(flatten)]
    terminal: TerminalOptions,
    /// Put a solid frame around every picture, so that there is always ink
    #[arg(long)]
    border: bool,
    /// Write the reel here instead of to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Chooses the filler in the comments
    #[arg(long, value_name = "N|random", default_value = "0")]
    seed: Seed,
    #[command(flatten, next_help_heading = "Frames from a program")]
    program: ProgramOptions,
}

impl Animate {
    pub fn run(self) -> Result<(), Complaint> {
        let options = AnimateOptions {
            sizing: self.terminal.sizing(self.picture_options.width)?,
            border: self.border,
            seed: self.seed.draw(),
        };
        let reel = match self.program.reel(options, self.picture_options.tone().invert)? {
            Some(reel) => reel,
            None => self.reel_of_files(options)?,
        };
        deliver_reel(self.output.as_deref(), &reel)
    }

    fn reel_of_files(&self, options: AnimateOptions) -> Result<Reel, Complaint> {
        let separator = self.separator.as_deref();
        let tone = self.picture_options.tone();
        let files = ClipFiles::open(&playing_order(&self.frames), separator)?;
        let selection = select(&files.surveys, separator, self.every.unwrap_or(1))
            .map_err(|error| self.complain(error, None))?;
        let kept = selection.kept_in_all;
        // A width past the limit is refused before a long clip is decoded in vain.
        if options.sizing.given().is_some() && kept > 1 {
            if let Some(first) = files.first_image(tone)? {
                options
                    .check_limit(&options.mounted(first, kept), kept)
                    .map_err(|error| self.complain(error, None))?;
            }
        }

        let ticker = ticker();
        ticker.set_message(format!("reading {}", count(kept, "frame")));
        let mut frames = files.read(tone, selection)?;
        tone.suit(&mut frames);
        let origin = frames.first().map(Picture::origin);
        let progress = |width: usize| ticker.set_message(format!("trying width {width}"));
        animate(Clip { frames, every: selection.every }, options, &progress)
            .map_err(|error| self.complain(error, origin))
    }

    fn complain(&self, error: AnimateError, origin: Option<Origin>) -> Complaint {
        let culprit = match (&error, &self.frames[..]) {
            (AnimateError::PerhapsTitle { file, .. }, paths) => Some(playing_order(paths)[*file]),
            (_, [only]) => Some(only.as_path()),
            _ => None,
        };
        let complaint = advice::about_clip(error, self, origin);
        match culprit {
            Some(path) => within(name_of(path), complaint),
            None => complaint,
        }
    }
}
