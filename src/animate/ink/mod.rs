//! A reel whose pages each compute every frame, with the user's `fn ink`.

mod error;
mod film;
mod probe;

pub use error::InkError;
pub use probe::Runner;

use crate::animate::limits::WIDEST_GROWTH;
use crate::animate::AnimateOptions;
use crate::reel::sizing::check_length;
use crate::reel::{make, DoesNotFit, Reel, Sizing};
use crate::shape::quine::edit::Original;
use crate::shape::quine::host::{Copies, Host, Names};
use crate::shape::source::is_legal_notice;
use crate::templates::programs::ink_reel::Sampling;
use film::{picture_of, Samples};
use probe::Probe;

/// Makes the reel of the program in `text`, and proves that a page prints it.
pub fn ink_reel(
    text: &str,
    sampling: Sampling,
    options: AnimateOptions,
    runner: Runner,
) -> Result<Reel, InkError> {
    let AnimateOptions { sizing, seed, .. } = options;
    if let Sizing::Given(width) = sizing {
        check_length(sampling.pages, picture_of(width), 0)?;
    }
    let original = Original::read(text)?;
    let line = original.functions("ink").first().ok_or(InkError::NoInk)?.line;
    let code = original.replace(&original.functions("main"), "");
    let names = names_beside(&Original::read(&code)?)?;
    let probe = Probe::new(&code, line, &names.module, sampling, runner)?;

    let module = &names.module;
    // A page has no room above its picture, so a licence travels within the code.
    let header = &original.source.header;
    let notice =
        if is_legal_notice(header) { format!("#![doc = {header:?}]") } else { String::new() };
    // Warnings are allowed, since whatever only the user's `main` used is now dead code.
    let code = format!(
        "#![allow(warnings)]{notice}{code}\nfn main() -> impl ::std::process::Termination {{ {module}::page() }}"
    );
    let host = Host::new(Copies::One, &code, false, &names, |source| {
        format!("pub fn page() -> impl std::process::Termination {{ main({source}, super::ink) }}")
    })?;

    let mut film = Samples { host, probe, sampling, seed, sparsest: None };
    let reel = make(&mut film, sizing, seed).map_err(|error| explain(error, &film))?;
    prove(&reel, runner)?;
    Ok(reel)
}

/// Refuses what cannot stand in a page, and finds names for what is added.
fn names_beside(original: &Original) -> Result<Names, InkError> {
    if let Some(cheat) = original.cheats().first() {
        return Err(InkError::ReadsItself { line: cheat.line });
    }
    match original.words().find(|word| !word.text.is_ascii()) {
        Some(word) => Err(InkError::NotAscii { line: word.position.line, name: word.text.clone() }),
        None => Ok(Names::beside(original)),
    }
}

/// Finds the cause in the program, if its code does not fit.
fn explain(error: InkError, film: &Samples) -> InkError {
    let longest = &film.host.longest_token;
    match error {
        InkError::DoesNotFit(DoesNotFit::AnySize) if longest.len() > WIDEST_GROWTH / 2 => {
            InkError::LongLiteral {
                start: longest.chars().take(30).collect(),
                length: longest.len(),
            }
        }
        InkError::DoesNotFit(DoesNotFit::AnySize) => {
            InkError::TooLittleInk { page: film.sparsest.unwrap_or(0) + 1 }
        }
        InkError::DoesNotFit(misfit @ DoesNotFit::Terminal { .. }) if film.needs_gaps() => {
            InkError::SlashOnShelf(misfit)
        }
        error => error,
    }
}

/// Compiles the first page as a reader would, and compares what it prints.
fn prove(reel: &Reel, runner: Runner) -> Result<(), InkError> {
    let runner = Runner { name: "page 1", ..runner };
    let compiled = runner.compile(reel.pages().next().unwrap_or_default())?;
    let program = compiled.map_err(|diagnostics| InkError::RejectedAsPage { diagnostics })?;
    let printed = match runner.run(&program, &[], reel.as_str().len()) {
        // Exit 1 means that a frame cannot hold the code, so the page's frames are not the probe's.
        Err(InkError::Crashed { status, .. }) if status.code() == Some(1) => Vec::new(),
        printed => printed?,
    };
    let mut rest = &printed[..];
    for (page, text) in (1..).zip(reel.pages()) {
        rest = rest.strip_prefix(text.as_bytes()).ok_or(InkError::Unsteady { page })?;
    }
    rest.is_empty().then_some(()).ok_or(InkError::Prints)
}
