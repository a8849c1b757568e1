//! A shaped program that computes its own text.

use super::edit::{Mention, Original};
use super::host::{Copies, Host, Names};
use super::QuineError;
use crate::picture::pack::pack;
use crate::picture::Picture;
use crate::reel::programs::Blanks;
use crate::shape::concat::{pieces_of, CONCAT_BY_PATH};
use crate::shape::grow::{grow, Grown};
use crate::shape::layout::lay_out;
use crate::shape::source::{confirm_tokens, Source};
use crate::shape::{ShapeError, ShapeOptions, Shaped};
use crate::templates::mend::split_mended;
use crate::templates::paint::paint;
use crate::templates::programs::shaped_quine::{IntricateQuine, ShapedQuine};
use crate::templates::random::MODULUS;
use crate::templates::stand_ins::swap;
use std::path::Path;

/// A program that asks for its own source, and is to compute it instead.
pub struct Quine {
    header: String,
    /// Its code, with a call wherever it asks.
    code: String,
    names: Names,
    /// Its code with a literal there, which compiles if what its author wrote does.
    pub with_literals: String,
    /// Where it has rustc read other files.
    pub other_files: Vec<Mention>,
}

impl Quine {
    /// Reads `text`, which lies in `file` unless it came through a pipe.
    pub fn read(text: &str, file: Option<&Path>) -> Result<Self, QuineError> {
        let original = Original::read(text)?.saved_as(file);
        let (cheats, names) = (original.cheats(), Names::beside(&original));
        if cheats.is_empty() {
            return Err(QuineError::NoCheat);
        }
        Ok(Quine {
            code: original.replace(&cheats, &format!("crate::{}::text()", names.module)),
            names,
            with_literals: original.replace(&cheats, r#""""#),
            other_files: original.other_files(),
            header: original.source.header,
        })
    }

    /// Its code with the calls but no engine, which compiles if a call can stand in each place.
    pub fn with_calls(&self) -> String {
        let Quine { code, names: Names { module, .. }, .. } = self;
        format!("{code}\nmod {module} {{ pub fn text() -> &'static str {{ \"\" }} }}")
    }

    /// Like [`shape`](crate::shape::shape), but the program gets its shaped text.
    pub fn shape(
        &self,
        picture: &Picture,
        options: ShapeOptions,
        copies: Copies,
    ) -> Result<Shaped, ShapeError> {
        let link = |source: &str| link(&self.header, source);
        let host = Host::with_copies(copies, &self.code, options.keep_docs, &self.names, link)?;
        let (code, seed) = (&host.prepared, options.seed % MODULUS);
        let Grown { width, made: (body, source), grown_for } =
            grow(picture, options.width, code.length, |size| {
                let grid = picture.travelling_grid(size);
                let ink = picture.sample(grid).ink;
                let engine = ShapedQuine {
                    grid,
                    picture: size,
                    packed: pack(grid, ink.len(), ink.iter().copied()),
                    seed,
                    mends: host.mends.clone(),
                };
                let drawn = paint(&ink, grid, size);
                let source = host.around(&shortest_engine(engine, &code.stand_ins, &drawn));
                // From here on, this is what the engine will do.
                let ascii = swap(&source, &code.foreign_words, &code.stand_ins);
                let parts = split_mended(&ascii, &host.mends);
                Ok((lay_out(code, parts, &drawn, seed)?, source))
            })?;
        confirm_tokens(&body, &Source::read(&source)?.tokens)?;
        let text = self.header.clone() + &body;
        Ok(Shaped { text, width, grown_for, dropped_docs: host.dropped_docs })
    }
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

/// The function that the program calls. It has the engine work once, however often it is asked.
fn link(header: &str, source: &str) -> String {
    let mut text = format!("main({source})");
    if !header.is_empty() {
        text = format!("{CONCAT_BY_PATH}!({}).to_owned() + &{text}", pieces_of(header));
    }
    format!(
        "pub fn text() -> &'static str {{
            static TEXT: std::sync::OnceLock<String> = std::sync::OnceLock::new();
            TEXT.get_or_init(|| {text})
        }}"
    )
}
