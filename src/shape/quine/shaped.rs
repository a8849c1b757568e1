//! A shaped program that computes its own text.

use super::edit::Original;
use super::error::QuineError;
use super::host::{Copies, Host, Names};
use crate::picture::pack::pack;
use crate::picture::Picture;
use crate::reel::programs::Blanks;
use crate::rust::lex::Lexer;
use crate::shape::check::{CheckError, Checker};
use crate::shape::concat::{pieces_of, CONCAT_BY_PATH};
use crate::shape::grow::{grow, Canvas, Grown};
use crate::shape::layout::lay_out;
use crate::shape::needs::{other_files, OtherFile};
use crate::shape::source::{confirm_tokens, Source};
use crate::shape::{Misfit, ShapeError, ShapeOptions, Shaped};
use crate::templates::art::fixes::split_with_fixes;
use crate::templates::art::paint::paint;
use crate::templates::art::random::MODULUS;
use crate::templates::art::stand_ins::swap;
use crate::templates::programs::shaped_quine::{under_shelf, IntricateQuine, ShapedQuine};
use std::path::Path;

/// A program that asks for its own source, and is to compute it instead.
pub struct Quine {
    header: String,
    /// Its code, with a call to the engine wherever it asked for its source.
    pub code: String,
    names: Names,
    /// Its code with an empty literal wherever it asked for its source. It stands for the
    /// original, which rustc cannot compile from a pipe.
    with_literals: String,
    /// Where it has rustc read other files.
    pub other_files: Vec<OtherFile>,
}

/// A quine that rustc has built.
pub struct BuiltQuine {
    pub shaped: Shaped,
    /// The edition in which rustc built it.
    pub edition: &'static str,
    /// If the quine holds the program twice: rustc's error for the version with only one copy.
    pub against_one_copy: Option<String>,
}

impl Quine {
    /// Reads `text`, which lies in `file` unless it came through a pipe.
    pub fn read(text: &str, file: Option<&Path>) -> Result<Self, QuineError> {
        let original = Original::read(text)?.saved_as(file);
        original.source.expect_items()?;
        if original.cheats().is_empty() {
            return Err(match original.line_naming_own_file() {
                Some(line) => QuineError::ReadsFile { line },
                None => QuineError::NoCheat,
            });
        }
        let names = Names::beside(&original);
        let call = format!("crate::{}::text()", names.module);
        let code = original.replace_cheats(&call, &format!("{call}.as_bytes()"));
        let other_files = other_files(&Source::read(&code)?).collect();
        Ok(Quine {
            code,
            names,
            with_literals: original.replace_cheats(r#""""#, r#"b"""#),
            other_files,
            header: original.source.header,
        })
    }

    /// Shapes it, and has rustc build the result. If that fails, it finds out what is to blame.
    pub fn build(
        &self,
        picture: &Picture,
        options: ShapeOptions,
        checker: &Checker,
    ) -> Result<BuiltQuine, QuineError> {
        let edition = checker.edition_of(&self.with_literals)?;
        let shaped = self.shape(picture, options, Copies::One)?;
        let against_one_copy = checker.errors_in_quine(&shaped.text, edition)?;
        if against_one_copy.is_none() {
            return Ok(BuiltQuine { shaped, edition, against_one_copy });
        }
        if let Some(errors) = checker.errors_in_original(&self.with_literals, edition)? {
            return Err(CheckError::Unshaped { edition, errors }.into());
        }
        if let Some(errors) = checker.errors_in_original(&self.with_calls(), edition)? {
            return Err(QuineError::NeedsConstant { errors });
        }
        let shaped = self.shape(picture, options, Copies::Two)?;
        match checker.errors_in_quine(&shaped.text, edition)? {
            Some(errors) => Err(CheckError::OnceShaped { errors }.into()),
            None => Ok(BuiltQuine { shaped, edition, against_one_copy }),
        }
    }

    /// Its code with the calls but no engine, which compiles if a call can stand in each place.
    fn with_calls(&self) -> String {
        let Quine { code, names: Names { module, .. }, .. } = self;
        format!("{code}\nmod {module} {{ pub fn text() -> &'static str {{ \"\" }} }}")
    }

    /// Like [`shape`](crate::shape::shape), but the program gets its shaped text.
    pub(super) fn shape(
        &self,
        picture: &Picture,
        options: ShapeOptions,
        copies: Copies,
    ) -> Result<Shaped, ShapeError> {
        let link = |source: &str| link(&self.header, source);
        let host = Host::new(copies, &self.code, options.keep_docs, &self.names, link)?;
        let bare = ShapedQuine { fixes: host.fixes.clone(), ..ShapedQuine::default() };
        let length = host.prepared.length + bare.fill_in().len();
        let Grown { width, made: Poured { body, source }, grown_for } =
            grow(picture, options.sizing, length, host.prepared.slash_line, |canvas| {
                pour(&host, picture, canvas, options.seed % MODULUS)
            })?;
        confirm_tokens(&body, Lexer::new(&source).flatten())?;
        Ok(Shaped { text: self.header.clone() + &body, width, grown_for })
    }
}

/// A quine on one canvas.
struct Poured {
    body: String,
    /// The quine's code on one line, as it was before the pour.
    source: String,
}

/// Gives `host` the engine for this `canvas`, and then does what that engine will do.
fn pour(host: &Host, picture: &Picture, canvas: Canvas, seed: u64) -> Result<Poured, Misfit> {
    let Canvas { size, shelf } = canvas;
    let code = &host.prepared;
    let grid = picture.travelling_grid(size);
    let ink = picture.sample(grid).ink;
    let engine = ShapedQuine {
        grid,
        picture: size,
        packed: pack(grid, ink.len(), ink.iter().copied()),
        seed,
        fixes: host.fixes.clone(),
        shelf,
    };
    let drawn = under_shelf(&paint(&ink, grid, size), shelf);
    let source = host.around(&shortest_engine(engine, &code.stand_ins, &drawn));
    let ascii = swap(&source, &code.foreign_words, &code.stand_ins);
    let body = lay_out(code, split_with_fixes(&ascii, &host.fixes), &drawn, seed)?;
    Ok(Poured { body, source })
}

/// The engine for `quine`, which handles stand-ins and tips only if it has to.
fn shortest_engine(quine: ShapedQuine, stand_ins: &[String], picture: &str) -> String {
    let mut runs = picture.split_whitespace();
    let has_tip = [runs.next(), runs.next_back()].contains(&Some("#"));
    if stand_ins.is_empty() && !has_tip {
        return quine.fill_in();
    }
    IntricateQuine { quine, columns: stand_ins.iter().map(String::len).collect() }.fill_in()
}

/// The function that the program calls. It runs the engine once, and caches the result.
fn link(header: &str, source: &str) -> String {
    let mut text = format!("main({source})");
    if !header.is_empty() {
        let pieces: String = pieces_of(header.to_owned()).collect();
        text = format!("{CONCAT_BY_PATH}!({pieces}).to_owned() + &{text}");
    }
    format!(
        "pub fn text() -> &'static str {{
            static TEXT: std::sync::OnceLock<String> = std::sync::OnceLock::new();
            TEXT.get_or_init(|| {text})
        }}"
    )
}
