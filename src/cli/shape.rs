//! `flipquine shape`

use super::check::CheckOptions;
use super::complaint::{no, refusal, within, Complaint};
use super::input::{name_of, read_text};
use super::options::Seed;
use super::output::{deliver, say};
use super::picture_options::PictureOptions;
use crate::picture::{lettering, Picture};
use crate::reel::fit::TooSmall;
use crate::shape::quine::shaped::Quine;
use crate::shape::quine::{Mention, QuineError, CHEAT};
use crate::shape::{shape, Misfit, ShapeError, ShapeOptions, Shaped};
use std::path::{Path, PathBuf};

/// The limit on a source file, in bytes.
pub const LARGEST_SOURCE: usize = 16 << 20;

/// Pour a Rust program into a picture, without changing what it means
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("outline").required(true))]
#[command(after_help = "Examples:
  flipquine shape main.rs --picture crab
  flipquine shape main.rs --text Ferris
  flipquine shape main.rs --picture crab --quine -o crab.rs
  flipquine shape main.rs --picture logo.png --width 120 --check -o art.rs")]
pub struct Shape {
    /// The Rust source, or - for standard input
    source: PathBuf,
    /// A text file, a PNG, JPEG or GIF, or one of crab, llama, heart, diamond and ring
    #[arg(long, group = "outline")]
    picture: Option<PathBuf>,
    /// Words to use as the picture, in bold letters. They may span several lines
    #[arg(long, group = "outline", allow_hyphen_values = true)]
    text: Option<String>,
    #[command(flatten)]
    picture_options: PictureOptions,
    /// Write the program here instead of to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Make it a quine: where it includes its own file, as in include_str!("main.rs"), it
    /// computes its own shaped text instead
    #[arg(long)]
    quine: bool,
    /// Keep doc comments, as #[doc] attributes
    #[arg(long)]
    keep_docs: bool,
    /// Chooses the filler in the comments
    #[arg(long, value_name = "N|random", default_value = "0")]
    seed: Seed,
    #[command(flatten)]
    check: CheckOptions,
}

impl Shape {
    pub fn run(self) -> Result<(), Complaint> {
        let source = read_text(&self.source, LARGEST_SOURCE, |text| Ok(text.to_owned()))?;
        let picture = self.picture()?;
        let options = ShapeOptions {
            width: self.picture_options.width,
            keep_docs: self.keep_docs,
            seed: self.seed.draw(),
        };
        let shaped = if self.quine {
            self.shape_quine(&source, &picture, options)?
        } else {
            let shaped = shape(&source, &picture, options).map_err(|error| self.blame(error))?;
            self.check.run(&self.source, &source, &shaped.text)?;
            shaped
        };
        report_growth(&shaped);
        if shaped.dropped_docs {
            say("Doc comments were dropped. \
                 --keep-docs keeps them, as some derives and lints need.");
        }
        deliver(self.output.as_deref(), &shaped.text)
    }

    fn shape_quine(
        &self,
        source: &str,
        picture: &Picture,
        options: ShapeOptions,
    ) -> Result<Shaped, Complaint> {
        let file = Some(&*self.source).filter(|path| *path != Path::new("-") && path.is_file());
        let quine = Quine::read(source, file).map_err(|error| match error {
            QuineError::NoCheat => self.blame(error).advise(how_to_cheat(file)),
            _ => self.blame(error),
        })?;
        let shaped = self.check.run_on_quine(&self.source, &quine, |copies| {
            quine.shape(picture, options, copies).map_err(|error| self.blame(error))
        })?;
        for Mention { name, line } in &quine.other_files {
            say(format!(
                "Line {line}: `{name}` still needs another file, which the quine does not print. \
                 To make it stand alone, write in what that file holds."
            ));
        }
        Ok(shaped)
    }

    fn blame(&self, error: impl Into<Complaint>) -> Complaint {
        within(name_of(&self.source), error)
    }

    fn picture(&self) -> Result<Picture, Complaint> {
        if let Some(path) = &self.picture {
            return self.picture_options.read_picture(path);
        }
        let text = self.text.as_deref().unwrap_or_default();
        lettering::draw(text, self.picture_options.tone()).map_err(|error| within("--text", error))
    }
}

impl From<ShapeError> for Complaint {
    fn from(error: ShapeError) -> Self {
        match error {
            ShapeError::DoesNotFit(TooSmall { works, .. })
            | ShapeError::LongString { widths: TooSmall { works, .. }, .. }
            | ShapeError::NarrowTip { works, .. } => match works {
                Some(width) => no(error).advise(format!("--width {width} works")),
                None => no(error).advise(
                    "it needs more ink in longer runs, and a long string needs lines without gaps",
                ),
            },
            _ => refusal(error),
        }
    }
}

impl From<QuineError> for Complaint {
    fn from(error: QuineError) -> Self {
        match error {
            QuineError::Shape(error) => error.into(),
            QuineError::Rustc(error) => error.into(),
            QuineError::TooLittleInk { .. } | QuineError::LongLiteral { .. } => no(error),
            _ => refusal(error),
        }
    }
}

/// `file!()` is a path from where rustc runs, so it fails under Cargo. A file's own name does not.
fn how_to_cheat(file: Option<&Path>) -> String {
    let cheat = match file.and_then(Path::file_name) {
        Some(name) => format!("include_str!({:?})", name.to_string_lossy()),
        None => CHEAT.into(),
    };
    format!("add a line such as this to `main`:\n    print!(\"{{}}\", {cheat});")
}

fn report_growth(Shaped { width, grown_for, .. }: &Shaped) {
    match grown_for {
        None => {}
        Some(Misfit::Full) => say(format!("Grew the picture to {width} columns to hold the code.")),
        Some(Misfit::LongString { line }) => say(format!(
            "Grew the picture to {width} columns to hold the string on line {line}, which cannot \
             be cut. Shorter strings need fewer."
        )),
        Some(Misfit::Tip) => say(format!(
            "Widened the picture to {width} columns: \
             its first or last run of ink was too narrow for a token or a comment mark."
        )),
    }
}
