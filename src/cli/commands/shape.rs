//! `flipquine shape`

use crate::cli::complaint::{answer_is_no, refusal, within, Complaint};
use crate::cli::input::{name_of, read_text, LARGEST_SOURCE};
use crate::cli::options::{one_of, Seed};
use crate::cli::output::{deliver, say};
use crate::cli::output_check::would_replace;
use crate::cli::picture_options::PictureOptions;
use crate::cli::sizing::TerminalOptions;
use crate::files::interrupt::{catch_interrupts, was_interrupted};
use crate::picture::{lettering, Picture};
use crate::reel::DoesNotFit;
use crate::rust::child::Limits;
use crate::rust::edition::PLAIN_EDITION;
use crate::rust::rustc::Rustc;
use crate::shape::check::{CheckError, Checker};
use crate::shape::needs::{may_need, OtherFile};
use crate::shape::quine::shaped::{BuiltQuine, Quine};
use crate::shape::quine::{QuineError, CHEAT};
use crate::shape::{shape, Misfit, ShapeError, ShapeOptions, Shaped};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// A large program may take long to compile, and Ctrl-C ends the wait.
const LIMITS: Limits =
    Limits { time: Duration::MAX, output: 256 << 20, cancelled: &was_interrupted };

const EDITIONS: [(&str, &str); 4] =
    [("2015", "2015"), ("2018", "2018"), ("2021", "2021"), ("2024", "2024")];

/// Pour a Rust program into a picture, without changing what it means
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("outline").required(true))]
#[command(group = clap::ArgGroup::new("sizing").arg("width"))]
#[command(after_help = "Examples:
  flipquine shape main.rs --picture crab
  flipquine shape main.rs --text Ferris
  flipquine shape main.rs --picture crab --quine -o crab.rs
  flipquine shape main.rs --text RustConf --quine --terminal 80x24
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
    #[command(flatten)]
    terminal: TerminalOptions,
    /// Write the program here instead of to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Make it a quine: where it includes its own file, as in include_str!("main.rs"), it
    /// computes its own shaped text instead
    #[arg(long)]
    quine: bool,
    /// Keep all doc comments, and not only those that a lint or a macro may read
    #[arg(long)]
    keep_docs: bool,
    /// Chooses the filler in the comments
    #[arg(long, value_name = "N|random", default_value = "0")]
    seed: Seed,
    /// Have rustc compile the result before it is written. It may use std, but no other crate
    #[arg(long)]
    check: bool,
    /// The edition for --check and --quine [default: 2021; for a quine, one that compiles it]
    #[arg(long, value_parser = one_of(&EDITIONS))]
    edition: Option<&'static str>,
    /// The compiler for --check and --quine [default: $RUSTC, or else rustc on the path]
    #[arg(long, value_name = "PATH")]
    rustc: Option<PathBuf>,
}

impl Shape {
    pub fn run(self) -> Result<(), Complaint> {
        let source = read_text(&self.source, LARGEST_SOURCE, |text| Ok(text.to_owned()))?;
        let picture = self.picture()?;
        let options = ShapeOptions {
            sizing: self.terminal.sizing(self.picture_options.width)?,
            keep_docs: self.keep_docs,
            seed: self.seed.draw(),
            ..ShapeOptions::default()
        };
        let shaped = if self.quine {
            self.shape_quine(&source, &picture, options)?
        } else {
            self.shape_program(&source, &picture, options)?
        };
        report_growth(&shaped);
        deliver(self.output.as_deref(), &shaped.text)
    }

    fn shape_program(
        &self,
        source: &str,
        picture: &Picture,
        options: ShapeOptions,
    ) -> Result<Shaped, Complaint> {
        self.check_output_is_not_needed(source)?;
        let shaped = shape(source, picture, options).map_err(|error| self.blame(error))?;
        if self.check {
            let checked = self.checker()?.confirm(source, &shaped.text);
            let edition = checked.map_err(|error| self.blame(error))?;
            say(format!("rustc compiles it as edition {edition}."));
        }
        Ok(shaped)
    }

    fn shape_quine(
        &self,
        source: &str,
        picture: &Picture,
        options: ShapeOptions,
    ) -> Result<Shaped, Complaint> {
        let file = Some(&*self.source).filter(|path| *path != Path::new("-") && path.is_file());
        let explain = |error: QuineError| self.blame(explain_quine(error, file));
        let quine = Quine::read(source, file).map_err(explain)?;
        self.check_output_is_not_needed(&quine.code)?;
        let BuiltQuine { shaped, edition, against_one_copy } =
            quine.build(picture, options, &self.checker()?).map_err(explain)?;
        if edition != PLAIN_EDITION {
            say(format!("Compile the quine with `rustc --edition {edition}`."));
        } else if self.check {
            say(format!("rustc compiles it as edition {edition}."));
        }
        if let Some(error) = against_one_copy.as_deref().and_then(|errors| errors.lines().next()) {
            say(format!(
                "The quine holds two copies of the code, because with one copy rustc says: {error}"
            ));
        }
        for OtherFile { request, line } in &quine.other_files {
            say(format!(
                "Line {line}: `{request}` still needs another file, which the quine does not print. \
                 To make it stand alone, paste in the contents of that file."
            ));
        }
        Ok(shaped)
    }

    /// Refuses an `-o` that would replace a module of the `program`, or a file that it includes.
    fn check_output_is_not_needed(&self, program: &str) -> Result<(), Complaint> {
        match &self.output {
            Some(output) if may_need(program, &self.home()?, output) => {
                let what = format!("a file that {} names, and may need", name_of(&self.source));
                Err(would_replace(output, what))
            }
            _ => Ok(()),
        }
    }

    fn checker(&self) -> Result<Checker<'static>, Complaint> {
        catch_interrupts()?;
        Ok(Checker {
            rustc: Rustc::find(self.rustc.clone(), LIMITS)?,
            limits: LIMITS,
            name: name_of(&self.source),
            home: Some(self.home()?),
            edition: self.edition,
        })
    }

    /// The folder that holds the source's modules and included files.
    fn home(&self) -> io::Result<PathBuf> {
        let mut folder = std::path::absolute(&self.source)?;
        folder.pop();
        Ok(folder)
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
        let (error, cause) = match error {
            ShapeError::DoesNotFit { error, cause } => (error, cause),
            ShapeError::SlashOnShelf { .. } => return answer_is_no(error),
            ShapeError::MustStay { .. } => {
                return refusal(error).advise(
                    "move the macro's call or definition to a module in a file of its own, \
                 and leave that file unshaped",
                )
            }
            _ => return refusal(error),
        };
        let mut complaint = Complaint::from(error);
        if error == DoesNotFit::AnySize {
            complaint = complaint.advise(
                "it needs more ink in unbroken stretches, and a long string needs lines without gaps",
            );
        }
        match cause {
            Misfit::Full => complaint,
            Misfit::Tip => {
                within("the picture's first or last run of ink is too narrow", complaint)
            }
            Misfit::LongString { line } => {
                within(format!("no run of ink holds the string on line {line}"), complaint)
            }
        }
    }
}

impl From<CheckError> for Complaint {
    fn from(error: CheckError) -> Self {
        match error {
            CheckError::Source(error) => error.into(),
            CheckError::Rustc(error) => error.into(),
            CheckError::Unshaped { .. } | CheckError::OnceShaped { .. } => answer_is_no(error),
        }
    }
}

/// Words an `error` about the program in `file`, which is `None` for a pipe.
fn explain_quine(error: QuineError, file: Option<&Path>) -> Complaint {
    // `file!()` is a path from where rustc runs, so it fails under Cargo. A file's name does not.
    let cheat = match file.and_then(Path::file_name) {
        Some(name) => format!("include_str!({:?})", name.to_string_lossy()),
        None => CHEAT.into(),
    };
    match error {
        QuineError::Shape(error) => error.into(),
        QuineError::Check(error) => error.into(),
        QuineError::NeedsConstant { .. } => refusal(error),
        QuineError::NoCheat => refusal(error)
            .advise(format!("add a line such as this to `main`:\n    print!(\"{{}}\", {cheat});")),
        QuineError::ReadsFile { .. } => refusal(error).advise(format!(
            "replace the call that reads the file, along with its `unwrap()` or `?`, by this:\n    \
             {cheat}.to_string()"
        )),
    }
}

fn report_growth(Shaped { width, grown_for, .. }: &Shaped) {
    match grown_for {
        None => {}
        Some(Misfit::Full) => say(format!("Grew the picture to {width} columns to hold the code.")),
        Some(Misfit::LongString { line }) => say(format!(
            "Grew the picture to {width} columns to hold the string on line {line}, which cannot \
             be cut. A shorter string needs fewer columns."
        )),
        Some(Misfit::Tip) => say(format!(
            "Widened the picture to {width} columns: \
             its first or last run of ink was too narrow for a token or a comment mark."
        )),
    }
}
