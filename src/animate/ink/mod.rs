//! A reel whose pages each compute every frame, with the user's `fn ink`.

mod probe;

use crate::animate::WIDEST_GROWTH;
use crate::reel::assemble::{
    assemble, binding, check_length, STANDARD_PAGE_LINES, STANDARD_PICTURE,
};
use crate::reel::fit::{first_fit, fit, growing, TooSmall};
use crate::reel::programs::Blanks;
use crate::reel::terminal::{room_above_shelf, shelved_bindings};
use crate::reel::Reel;
use crate::shape::quine::edit::{Mention, Original};
use crate::shape::quine::host::{Host, Names};
use crate::shape::quine::QuineError;
use crate::shape::ShapeError;
use crate::size::Size;
use crate::templates::programs::ink_reel::{bind_samples, InkPage, Sampling};
use crate::templates::tokens::split;
use probe::Probe;
pub use probe::Runner;

/// Frames of this side are enough to tell which is about the sparsest.
const SURVEY_SIDE: usize = 24;

/// No frame for a terminal has a shorter side, which would leave nothing inside a border.
const LEAST_SIDE: usize = 5;

/// How to make the reel.
#[derive(Clone, Copy)]
pub struct InkOptions {
    pub sampling: Sampling,
    /// The pictures' width in columns. Without one, they grow until the code fits.
    pub width: Option<usize>,
    /// The terminal that the pages must fit, with a shelf if need be. It decides the width.
    pub terminal: Option<Size>,
    /// Chooses the filler.
    pub seed: u64,
}

/// Makes the reel of the program in `text`, and proves that a page prints it.
pub fn ink_reel(text: &str, options: InkOptions, runner: Runner) -> Result<Reel, QuineError> {
    if let Some(width) = options.width {
        check_length(options.sampling.pages, picture_of(width), 0)?;
    }
    let original = Original::read(text)?;
    let line = original.functions("ink").first().ok_or(QuineError::NoInk)?.line;
    let code = original.replace(&original.functions("main"), "");
    let names = names_beside(&Original::read(&code)?)?;
    let probe = Probe::new(&code, &names.module, options.sampling, runner)?;
    let probe = probe.ok_or(QuineError::WrongInk { line })?;

    // What only the user's `main` used is unused now, and a page compiles without a word.
    let module = &names.module;
    let code = format!(
        "#![allow(warnings)]{code}\nfn main() -> impl ::std::process::Termination {{ {module}::page() }}"
    );
    let host = Host::new(&code, false, &names, |source| {
        format!("pub fn page() -> impl std::process::Termination {{ main({source}, super::ink) }}")
    })?;

    let mut search = WidthSearch { host, probe, options, sparsest: 0 };
    let reel = match options.terminal {
        Some(terminal) => search.reel_for(terminal)?,
        None => search.narrowest_reel()?,
    };
    prove(&reel, runner)?;
    Ok(reel)
}

/// Refuses what cannot stand in a page, and finds names for what is added.
fn names_beside(original: &Original) -> Result<Names, QuineError> {
    if let Some(cheat) = original.cheats().first() {
        return Err(QuineError::CheatInReel { line: cheat.line });
    }
    match original.find_name(|name| !name.is_ascii()) {
        Some(Mention { name, line }) => Err(QuineError::NotAscii { line, name }),
        None => Ok(Names::beside(original)),
    }
}

/// The even widths after the one `wanted`, or else from the standard one.
fn widths(wanted: Option<usize>) -> impl Iterator<Item = usize> {
    let first_side = wanted.map_or(STANDARD_PICTURE.width / 2, |wanted| wanted / 2 + 1);
    growing(first_side, WIDEST_GROWTH / 2).map(|side| 2 * side)
}

/// A picture that looks square.
fn picture_of(columns: usize) -> Size {
    Size::new(columns, columns / 2)
}

fn count_ink(frame: &[bool]) -> usize {
    frame.iter().filter(|&&is_ink| is_ink).count()
}

fn sparsest_of(frames: &[Vec<bool>]) -> usize {
    (0..frames.len()).min_by_key(|&page| count_ink(&frames[page])).unwrap_or(0)
}

/// Tries one width after another. The user's code may be slow, so it runs as little as can be.
struct WidthSearch<'a> {
    host: Host,
    probe: Probe<'a>,
    options: InkOptions,
    /// The index of the page that has had the least ink so far.
    sparsest: usize,
}

impl WidthSearch<'_> {
    fn narrowest_reel(&mut self) -> Result<Reel, QuineError> {
        let InkOptions { sampling, width, .. } = self.options;
        self.sparsest = sparsest_of(&self.probe.frames(SURVEY_SIDE, 0..sampling.pages)?);
        match fit(width, widths(width), |width| self.reel_at(width)) {
            Err(QuineError::Shape(ShapeError::DoesNotFit(TooSmall { works: None, .. }))) => {
                let longest = &self.host.longest_token;
                Err(if longest.len() > WIDEST_GROWTH / 2 {
                    QuineError::LongLiteral {
                        start: longest.chars().take(30).collect(),
                        length: longest.len(),
                    }
                } else {
                    QuineError::TooLittleInk { page: self.sparsest + 1 }
                })
            }
            fitted => Ok(fitted?.made),
        }
    }

    /// The reel with the largest pictures that `terminal` shows, and a shelf for the rest.
    fn reel_for(&self, terminal: Size) -> Result<Reel, QuineError> {
        let room = room_above_shelf(terminal);
        let side = room.height.min(room.width / 2).min(WIDEST_GROWTH / 2);
        if side < LEAST_SIDE {
            return Err(QuineError::TerminalTooSmall(terminal));
        }
        let (mut page, picture) = (self.page(2 * side), picture_of(2 * side));
        let pages = page.sampling.pages;
        check_length(pages, picture, 0)?;
        let frames = self.probe.frames(side, 0..pages)?;
        if frames.iter().all(|frame| count_ink(frame) == 0) {
            return Err(QuineError::TerminalTooSmall(terminal));
        }
        let code = split(&self.host.around(&page.fill_in()));
        let bindings = shelved_bindings(picture, terminal, &code, self.options.seed);
        let fitted = first_fit(bindings, |binding| {
            page.binding = binding;
            let source = self.host.around(&page.fill_in());
            assemble(pages, picture, binding, || {
                bind_samples(&source, &page, |index| frames[index].clone())
            })
        })?;
        Ok(fitted.ok_or(QuineError::SlashOnShelf)?.made)
    }

    fn page(&self, columns: usize) -> InkPage {
        let binding = binding(picture_of(columns), STANDARD_PAGE_LINES, self.options.seed);
        InkPage {
            sampling: self.options.sampling,
            columns,
            binding,
            mends: self.host.mends.clone(),
        }
    }

    fn reel_at(&mut self, columns: usize) -> Result<Option<Reel>, QuineError> {
        let (sampling, picture, page) =
            (self.options.sampling, picture_of(columns), self.page(columns));
        let source = self.host.around(&page.fill_in());
        if picture.area() < split(&source).text.len() {
            return Ok(None);
        }
        let hardest = self.probe.frames(picture.height, self.sparsest..self.sparsest + 1)?;
        let alone = InkPage {
            sampling: Sampling { pages: 1, ..sampling },
            mends: page.mends.clone(),
            ..page
        };
        if bind_samples(&source, &alone, |_| hardest[0].clone()).is_none() {
            return Ok(None);
        }
        check_length(sampling.pages, picture, 0)?;
        let frames = self.probe.frames(picture.height, 0..sampling.pages)?;
        self.sparsest = sparsest_of(&frames);
        Ok(assemble(sampling.pages, picture, page.binding, || {
            bind_samples(&source, &page, |index| frames[index].clone())
        })?)
    }
}

/// Compiles the first page as a reader would, and compares what it prints.
fn prove(reel: &Reel, runner: Runner) -> Result<(), QuineError> {
    let runner = Runner { name: "page 1", ..runner };
    let compiled = runner.compile(reel.pages().next().unwrap_or_default())?;
    let program = compiled.map_err(|diagnostics| QuineError::RejectedAsPage { diagnostics })?;
    let printed = match runner.run(&program, &[], reel.as_str().len()) {
        // Its frames were others, and one of them did not hold the code.
        Err(QuineError::Crashed { status, .. }) if status.code() == Some(1) => Vec::new(),
        printed => printed?,
    };
    let mut rest = &printed[..];
    for (page, text) in (1..).zip(reel.pages()) {
        rest = rest.strip_prefix(text.as_bytes()).ok_or(QuineError::Unsteady { page })?;
    }
    rest.is_empty().then_some(()).ok_or(QuineError::Prints)
}
