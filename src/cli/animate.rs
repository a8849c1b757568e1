//! `flipquine animate`

use super::complaint::{within, Complaint};
use super::input::name_of;
use super::options::Seed;
use super::output::{deliver_reel, ticker};
use super::picture_options::PictureOptions;
use crate::art::animate::{animate, Animating, MOST_FRAMES};
use crate::art::picture::check_size;
use std::path::PathBuf;

/// Turn an animation into a reel: page K draws frame K, and every page prints them all
#[derive(clap::Args)]
#[command(after_help = "Examples:
  flipquine animate spinner.gif --border -o spinner
  flipquine animate crab > crab.rs      one frame makes a classic shaped quine")]
pub struct Animate {
    /// An animated GIF, several pictures, or a text file with form feeds or `---` between frames
    #[arg(required = true)]
    frames: Vec<PathBuf>,
    #[command(flatten)]
    picture_options: PictureOptions,
    /// Put a solid frame around every picture, so that there is always ink
    #[arg(long)]
    border: bool,
    /// Write the reel here instead of to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Chooses the filler in the comments
    #[arg(long, value_name = "N|random", default_value = "0")]
    seed: Seed,
}

impl Animate {
    pub fn run(self) -> Result<(), Complaint> {
        let mut frames = Vec::new();
        for path in &self.frames {
            frames.extend(self.picture_options.read_frames(path)?);
            check_size(frames[frames.len() - 1].size(), frames.len())
                .map_err(|error| within(name_of(path), crate::Error::from(error)))?;
            if frames.len() > MOST_FRAMES {
                break;
            }
        }
        let animating = Animating {
            width: self.picture_options.width,
            border: self.border,
            seed: self.seed.draw(),
        };
        let ticker = ticker();
        let reel =
            animate(frames, animating, |width| ticker.set_message(format!("trying width {width}")));
        drop(ticker);
        let reel = reel.map_err(|error| match &self.frames[..] {
            [only] => within(name_of(only), error),
            _ => error.into(),
        })?;
        deliver_reel(self.output.as_deref(), &reel)
    }
}
