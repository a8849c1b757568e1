//! `flipquine animate`

use super::animate_program::ProgramOptions;
use super::complaint::{no, refusal, within, Complaint};
use super::flipping::deliver_reel;
use super::input::name_of;
use super::options::{number_within, Seed, TerminalOptions};
use super::output::{say, ticker};
use super::picture_file::{note_order, Contents, PictureFile};
use super::picture_options::{PictureOptions, BORDER_ADVICE};
use crate::animate::{animate, AnimateError, AnimateOptions, Clip};
use crate::picture::frames::TextFrames;
use crate::picture::{check_size, images, Origin, Selection};
use crate::reel::fit::TooSmall;
use crate::text::count;
use std::path::PathBuf;

/// Turn an animation into a reel: page K draws frame K, and every page prints them all
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("sizing").arg("width"))]
#[command(after_help = "Examples:
  flipquine animate spinner.gif --border -o spinner
  flipquine animate film.gif --every 3 -o film
  flipquine animate --program globe.rs --pages 60 -o globe
  flipquine animate ring --fit -o ring  for this terminal
  flipquine animate crab > crab.rs      one frame makes a classic shaped quine")]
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

/// A file, and how many frames it holds.
struct CountedFile<'a> {
    file: PictureFile<'a>,
    frames: usize,
}

impl Animate {
    pub fn run(self) -> Result<(), Complaint> {
        let options = AnimateOptions {
            width: self.picture_options.width,
            terminal: self.terminal.size()?,
            border: self.border,
            seed: self.seed.draw(),
        };
        if let Some(reel) = self.program.reel(options, self.picture_options.tone().invert)? {
            return deliver_reel(self.output.as_deref(), &reel);
        }
        // Counting comes first, because each frame's share of memory depends on it.
        let files = self.count_frames()?;
        note_order(&self.frames);
        let every = self.every.unwrap_or(1);
        let kept = Clip::frames_kept(files.iter().map(|counted| counted.frames).sum(), every)
            .map_err(|error| self.complain(error, None))?;
        if let Some(width) = options.width.filter(|_| kept > 1) {
            self.check_width(&files[0].file, width, kept)?;
        }

        let ticker = ticker();
        ticker.set_message(format!("reading {}", count(kept, "frame")));
        let mut clip =
            self.read_clip(&files, Selection { every, frames_before: 0, kept_in_all: kept })?;
        self.picture_options.tone().suit(&mut clip.frames);
        let origin = clip.frames.first().map(|frame| frame.origin());
        let animated =
            animate(clip, options, |width| ticker.set_message(format!("trying width {width}")));
        drop(ticker);
        let animated = animated.map_err(|error| self.complain(error, origin))?;
        deliver_reel(self.output.as_deref(), &animated.reel)
    }

    fn count_frames(&self) -> Result<Vec<CountedFile<'_>>, Complaint> {
        let mut files = Vec::new();
        for path in &self.frames {
            let file = PictureFile::open(path)?;
            let frames = file.read(|contents| match contents {
                Contents::Image(image) => images::count_frames(image),
                Contents::Text(text) => {
                    let split = TextFrames::new(text, self.separator.as_deref())?;
                    self.report_split(&file.name(), &split);
                    Ok(split.count())
                }
            })?;
            files.push(CountedFile { file, frames });
        }
        Ok(files)
    }

    /// Refuses a `width` that passes the limit, before a long clip is decoded in vain.
    fn check_width(
        &self,
        first: &PictureFile,
        width: usize,
        frames: usize,
    ) -> Result<(), Complaint> {
        let image = first.read(|contents| match contents {
            Contents::Image(image) => {
                images::read_picture(image, self.picture_options.tone()).map(Some)
            }
            Contents::Text(_) => Ok(None),
        })?;
        let Some(image) = image else { return Ok(()) };
        let picture = if self.border { image.bordered(frames) } else { image };
        check_size(picture.size_at(width), frames)
            .map_err(|error| self.complain(error.into(), None))
    }

    fn read_clip(
        &self,
        files: &[CountedFile],
        mut selection: Selection,
    ) -> Result<Clip, Complaint> {
        let tone = self.picture_options.tone();
        let mut kept = Vec::new();
        for CountedFile { file, frames } in files {
            if (0..*frames).any(|index| selection.keeps(index)) {
                kept.extend(file.read(|contents| match contents {
                    Contents::Image(image) => images::read_frames(image, tone, selection),
                    Contents::Text(text) => {
                        TextFrames::new(text, self.separator.as_deref())?.read(tone, selection)
                    }
                })?);
            }
            selection.frames_before += frames;
        }
        Ok(Clip { frames: kept, every: selection.every })
    }

    /// Says so if a text file may not have been split as it was meant to be.
    fn report_split(&self, name: &str, split: &TextFrames) {
        if split.has_title {
            say(format!(
                "{name}: the words above the first separator were taken for a title. \
                 If they are a frame, put a separator above them too."
            ));
        } else if split.count() == 1 && self.frames.len() == 1 {
            say(match &self.separator {
                Some(line) => format!("{name} gives one frame: no line `{line}` divides it."),
                None => format!(
                    "{name} gives one frame: no form feed or line of `---` divides it. \
                     --separator LINE names another separator."
                ),
            });
        }
    }

    fn complain(&self, error: AnimateError, origin: Option<Origin>) -> Complaint {
        let ways_out = self.ways_out(&error, origin);
        let complaint = match error {
            AnimateError::DoesNotFit(_)
            | AnimateError::TerminalTooSmall(_)
            | AnimateError::TooLittleInk { .. }
            | AnimateError::TooMuchToCarry { .. } => no(error),
            _ => refusal(error),
        };
        let complaint = ways_out.into_iter().fold(complaint, Complaint::advise);
        match &self.frames[..] {
            [only] => within(name_of(only), complaint),
            _ => complaint,
        }
    }

    /// What could be done about `error`, for frames of that `origin`, and has not been done yet.
    fn ways_out(&self, error: &AnimateError, origin: Option<Origin>) -> Vec<String> {
        let more_ink = match origin {
            Some(origin) => self.picture_options.ways_to_more_ink(origin),
            None => Vec::new(),
        };
        let mut ways = match *error {
            AnimateError::NoInk | AnimateError::TooLittleInk { .. } => more_ink,
            AnimateError::DoesNotFit(TooSmall { works: Some(width), .. }) => {
                vec![format!("--width {width} works")]
            }
            AnimateError::TooManyFrames { every_that_works, .. } => vec![match self.every {
                None => format!("--every {every_that_works} keeps few enough"),
                Some(_) => format!("keep at most one in {every_that_works}"),
            }],
            AnimateError::TooMuchToCarry { frames, .. } => vec![match self.every {
                _ if frames == 1 => "use a smoother picture".into(),
                None => "--every N keeps fewer frames".into(),
                Some(_) => "use fewer frames, or smoother ones".into(),
            }],
            AnimateError::TerminalTooSmall(_) => vec!["a smaller font gives more room".into()],
            AnimateError::TooLarge(_) => vec!["use fewer frames or columns".into()],
            _ => Vec::new(),
        };
        let lacks_room = matches!(
            error,
            AnimateError::TooLittleInk { .. } | AnimateError::TooMuchToCarry { .. }
        );
        if lacks_room && !self.border {
            ways.push(BORDER_ADVICE.into());
        }
        ways
    }
}
