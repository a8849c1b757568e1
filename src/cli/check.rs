//! Has rustc compile what `flipquine shape` makes.

use super::complaint::{no, refusal, Complaint};
use super::input::name_of;
use super::interrupt::{catch_interrupts, was_interrupted};
use super::output::say;
use crate::art::quine::{shaped::Quine, CHEAT};
use crate::art::shape::source::Text;
use crate::rust::child::Limits;
use crate::rust::lex::lex;
use crate::rust::rustc::{Compiled, Job, Rustc, RustcError};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// A large program may take long to compile, and Ctrl-C ends the wait.
const LIMITS: Limits =
    Limits { time: Duration::MAX, output: 256 << 20, cancelled: &was_interrupted };

/// Where warnings are off, this many bytes of errors settle the matter. More can take minutes.
const BRIEF: Limits = Limits { output: 32 << 10, ..LIMITS };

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

impl CheckOptions {
    /// If asked to, has rustc compile `shaped`, which was made of the `source` in `file`.
    pub fn run(&self, file: &Path, source: &str, shaped: &str) -> Result<(), Complaint> {
        if !self.check {
            return Ok(());
        }
        self.compare(file, source, shaped)
    }

    fn compare(&self, file: &Path, source: &str, shaped: &str) -> Result<(), Complaint> {
        catch_interrupts()?;
        let rustc = Rustc::find(self.rustc.clone(), LIMITS)?;
        let (name, edition) = (&name_of(file), &self.edition);
        let path = std::path::absolute(file)?;
        let job = Job { source, name, options: &["--edition", edition], home: path.parent() };
        let Some(once_shaped) =
            errors_in(Job { source: shaped, name: "shaped", ..job }, &rustc, LIMITS)?
        else {
            say(format!("rustc compiles it as edition {edition}."));
            return Ok(());
        };
        // Diagnostics are easier to read against the source, if that is where the fault lies.
        if let Some(errors) = errors_in(job, &rustc, LIMITS)? {
            return Err(no(format!(
                "{name} does not compile on its own as edition {edition}, even unshaped\n{errors}"
            )));
        }
        let advice = if occurrences("doc", shaped) < occurrences("doc", source) {
            "; if it needs its doc comments, pass --keep-docs"
        } else {
            ""
        };
        Err(no(format!("{name} compiles, but not once shaped{advice}\n{once_shaped}")))
    }

    /// Only rustc knows where a computed text can stand, so a quine is always shown to it. Without
    /// `--check`, a program that it cannot judge still passes, with a note.
    pub fn run_on_quine(&self, file: &Path, quine: &Quine) -> Result<(), Complaint> {
        catch_interrupts()?;
        let rustc = match Rustc::find(self.rustc.clone(), LIMITS) {
            Err(RustcError::NotInstalled) if !self.check => {
                say("There is no rustc here, so the quine was not checked.");
                return Ok(());
            }
            found => found?,
        };
        let (name, edition) = (&name_of(file), &self.edition);
        let path = std::path::absolute(file)?;
        let options = &["--edition", edition, "--emit=metadata", "-A", "warnings"];
        let job = Job { source: &quine.shaped.text, name: "shaped", options, home: path.parent() };
        let errors_as = |source| errors_in(Job { source, name, ..job }, &rustc, BRIEF);
        if errors_in(job, &rustc, BRIEF)?.is_some() {
            match errors_as(&quine.with_literals)? {
                Some(errors) if !self.check => {
                    let first = errors.split("\n\n").next().unwrap_or_default();
                    say(format!(
                        "{name} does not compile on its own as edition {edition}, so the quine \
                         was not checked.\n{first}"
                    ));
                    return Ok(());
                }
                Some(_) => {}
                None => {
                    if let Some(errors) = errors_as(&quine.with_calls)? {
                        return Err(refusal(format!(
                            "{name}: a quine computes its text when it runs, so `{CHEAT}` cannot \
                             stand in a constant, or where a macro wants a literal\n{errors}"
                        )));
                    }
                }
            }
            return self.compare(file, &quine.with_literals, &quine.shaped.text);
        }
        self.run(file, &quine.with_literals, &quine.shaped.text)
    }
}

/// What rustc has against the source: as a program or, if it has no `main`, as a library.
fn errors_in(job: Job, rustc: &Rustc, limits: Limits) -> Result<Option<String>, RustcError> {
    let source = &without_header(job.source);
    let job = Job { source, ..job };
    let Compiled::Rejected(errors) = rustc.compile(job, limits)? else { return Ok(None) };
    let lacks_main = errors.lines().any(|line| line.starts_with("error[E0601]"));
    if !lacks_main && occurrences("no_main", job.source) == 0 {
        return Ok(Some(errors));
    }
    // With nothing to call it, a fragment is all dead code.
    let options = &[job.options, &["--crate-type", "lib", "--force-warn", "dead_code"]].concat();
    match rustc.compile(Job { options, ..job }, limits)? {
        Compiled::Rejected(errors) => Ok(Some(errors)),
        Compiled::Program(_) | Compiled::TimedOut => Ok(None),
    }
}

/// A Cargo script's front matter is for Cargo, and stable rustc rejects it. The lines stay.
fn without_header(source: &str) -> String {
    match Text::read(source) {
        Ok(Text { header, code }) => "\n".repeat(header.lines().count()) + &code,
        Err(_) => source.into(),
    }
}

/// How often `word` is a token of `source`. The lexer spells a doc comment with `doc`.
fn occurrences(word: &str, source: &str) -> usize {
    lex(source).unwrap_or_default().iter().filter(|token| token.text == word).count()
}
