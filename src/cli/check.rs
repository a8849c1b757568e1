//! Has rustc compile what `flipquine shape` makes.

use super::complaint::{no, refusal, Complaint};
use super::input::name_of;
use super::interrupt::{catch_interrupts, was_interrupted};
use super::output::say;
use crate::rust::child::Limits;
use crate::rust::rustc::{Compiled, Job, Rustc, RustcError};
use crate::shape::quine::{shaped::Quine, Copies};
use crate::shape::{source::Source, Shaped};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// A large program may take long to compile, and Ctrl-C ends the wait.
const LIMITS: Limits =
    Limits { time: Duration::MAX, output: 256 << 20, cancelled: &was_interrupted };

/// Where warnings are off, this many bytes of errors settle the matter. More can take minutes.
const BRIEF: Limits = Limits { output: 32 << 10, ..LIMITS };

/// What diagnostics call the shaped program.
const SHAPED: &str = "shaped";

/// The options that have rustc check a shaped program.
#[derive(clap::Args)]
pub struct CheckOptions {
    /// Have rustc compile the result before it is written. It may use std, but no other crate
    #[arg(long)]
    check: bool,
    /// The edition for --check and --quine
    #[arg(long, default_value = "2021", value_parser = ["2015", "2018", "2021", "2024"])]
    edition: String,
    /// The compiler for --check and --quine [default: $RUSTC, or else rustc on the path]
    #[arg(long, value_name = "PATH")]
    rustc: Option<PathBuf>,
}

/// The compiler, set up for one of the user's files.
struct Checker<'a> {
    rustc: Rustc,
    /// What messages call the file.
    name: String,
    /// The folder that holds its modules and included files.
    home: Option<PathBuf>,
    edition: &'a str,
}

/// How closely rustc looks.
#[derive(Clone, Copy)]
enum Depth {
    /// It checks names and types, and ignores warnings.
    Glance,
    /// It compiles and links.
    Build,
}

impl CheckOptions {
    /// If asked to, has rustc compile `shaped`, which was made of the `source` in `file`.
    pub fn run(&self, file: &Path, source: &str, shaped: &str) -> Result<(), Complaint> {
        if !self.check {
            return Ok(());
        }
        catch_interrupts()?;
        self.checker(file, Rustc::find(self.rustc.clone(), LIMITS)?)?.compare(source, shaped)
    }

    /// What `shape` makes of `quine`, in a form that rustc takes.
    ///
    /// Only rustc knows where a computed text can stand, so a quine is always shown to it. Without
    /// `--check`, a program that it cannot judge still passes, with a note.
    pub fn run_on_quine(
        &self,
        file: &Path,
        quine: &Quine,
        shape: impl Fn(Copies) -> Result<Shaped, Complaint>,
    ) -> Result<Shaped, Complaint> {
        let shaped = shape(Copies::One)?;
        catch_interrupts()?;
        let checker = match Rustc::find(self.rustc.clone(), LIMITS) {
            Err(RustcError::NotInstalled) if !self.check => {
                say("There is no rustc here, so the quine was not checked.");
                return Ok(shaped);
            }
            found => self.checker(file, found?)?,
        };
        let Checker { name, edition, .. } = &checker;
        let Some(once_shaped) = checker.errors_in(&shaped.text, SHAPED, Depth::Glance)? else {
            if self.check {
                checker.compare(&quine.with_literals, &shaped.text)?;
            }
            return Ok(shaped);
        };
        if let Some(errors) = checker.errors_in(&quine.with_literals, name, Depth::Glance)? {
            if self.check {
                return Err(checker.blame_source(&errors));
            }
            let first = errors.split("\n\n").next().unwrap_or_default();
            say(format!(
                "{name} does not compile on its own as edition {edition}, so the quine was not \
                 checked.\n{first}"
            ));
            return Ok(shaped);
        }
        checker.expect_calls_to_compile(quine)?;
        let shaped = shape(Copies::Two)?;
        checker.compare(&quine.with_literals, &shaped.text)?;
        let error = once_shaped.lines().next().unwrap_or_default();
        say(format!(
            "The quine holds two copies of {name}, since one inside a macro gives {error}"
        ));
        Ok(shaped)
    }

    fn checker(&self, file: &Path, rustc: Rustc) -> Result<Checker<'_>, Complaint> {
        let home = std::path::absolute(file)?.parent().map(Path::to_owned);
        Ok(Checker { rustc, name: name_of(file), home, edition: &self.edition })
    }
}

impl Checker<'_> {
    /// Builds `shaped`. If that fails, it finds out whether shaping or the `source` is to blame.
    fn compare(&self, source: &str, shaped: &str) -> Result<(), Complaint> {
        let Checker { name, edition, .. } = self;
        let Some(once_shaped) = self.errors_in(shaped, SHAPED, Depth::Build)? else {
            say(format!("rustc compiles it as edition {edition}."));
            return Ok(());
        };
        // Diagnostics are easier to read against the source, if that is where the fault lies.
        if let Some(errors) = self.errors_in(source, name, Depth::Build)? {
            return Err(self.blame_source(&errors));
        }
        // The lexer spells a doc comment with `doc`.
        let advice = if occurrences("doc", shaped) < occurrences("doc", source) {
            "; if it needs its doc comments, pass --keep-docs"
        } else {
            ""
        };
        Err(no(format!("{name} compiles, but not once shaped{advice}\n{once_shaped}")))
    }

    fn blame_source(&self, errors: &str) -> Complaint {
        let Checker { name, edition, .. } = self;
        no(format!(
            "{name} does not compile on its own as edition {edition}, even unshaped\n{errors}"
        ))
    }

    fn expect_calls_to_compile(&self, quine: &Quine) -> Result<(), Complaint> {
        let name = &self.name;
        let Some(errors) = self.errors_in(&quine.with_calls(), name, Depth::Glance)? else {
            return Ok(());
        };
        Err(refusal(format!(
            "{name}: a quine computes its text when it runs, so the text cannot be a constant \
             or a literal; hold it in a `let`, not a `const` or `static`, and pass it to a macro \
             as in print!(\"{{}}\", text)\n{errors}"
        )))
    }

    /// What rustc has against `source`: as a program or, if it has no `main`, as a library.
    fn errors_in(
        &self,
        source: &str,
        name: &str,
        depth: Depth,
    ) -> Result<Option<String>, Complaint> {
        // A Cargo script's front matter is for Cargo, and stable rustc rejects it.
        let source = &Source::read(source)?.code;
        let (shortcuts, limits): (&[&str], _) = match depth {
            Depth::Glance => (&["--emit=metadata", "-A", "warnings"], BRIEF),
            Depth::Build => (&[], LIMITS),
        };
        let errors_with = |more: &[&str]| {
            let options = &[&["--edition", self.edition], shortcuts, more].concat();
            let job = Job { source, name, options, home: self.home.as_deref() };
            match self.rustc.compile(job, limits)? {
                Compiled::Rejected(errors) => Ok(Some(errors)),
                Compiled::Program(_) | Compiled::TimedOut => Ok(None),
            }
        };
        let Some(errors) = errors_with(&[])? else { return Ok(None) };
        let lacks_main = errors.lines().any(|line| line.starts_with("error[E0601]"));
        if !lacks_main && occurrences("no_main", source) == 0 {
            return Ok(Some(errors));
        }
        // With nothing to call it, a fragment is all dead code.
        errors_with(&["--crate-type", "lib", "--force-warn", "dead_code"])
    }
}

/// How often `word` is a token of `source`.
fn occurrences(word: &str, source: &str) -> usize {
    let tokens = Source::read(source).map(|source| source.tokens).unwrap_or_default();
    tokens.iter().filter(|token| token.text == word).count()
}
