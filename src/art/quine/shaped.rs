//! A shaped program that computes its own text.

use super::edit::{Mention, Original};
use super::host::{Host, Names};
use super::mends::columns_of;
use super::strings::concatenation;
use super::QuineError;
use crate::art::picture::pack::pack;
use crate::art::picture::{check_size, Picture};
use crate::art::shape::{ShapeError, ShapeOptions, Shaped};
use crate::reel::fit::{fit, Fitted};
use crate::reel::programs::Blanks;
use crate::rust::lex::lex;
use crate::size::Size;
use crate::templates::programs::shaped_quine::{pour_source, ShapedQuine};
use crate::templates::random::MODULUS;

/// A program in the shape of a picture, and what helps to explain it if it does not compile.
pub struct Quine {
    pub shaped: Shaped,
    /// The source as it was written, but with a call wherever it asks for its text.
    pub with_calls: String,
    /// The same with a literal there, which is what the author has tried.
    pub with_literals: String,
}

/// Like [`shape`](crate::art::shape::shape), but the program gets its shaped text wherever it says
/// [`CHEAT`](super::CHEAT).
pub fn shape_quine(
    text: &str,
    picture: &Picture,
    options: ShapeOptions,
) -> Result<Quine, QuineError> {
    let original = Original::read(text)?;
    // rustc may compose such a name anew, and would then give the page another spelling.
    if let Some(Mention { name, line }) = original.find_name(|name| columns_of(name).contains(&0)) {
        return Err(QuineError::CombiningMark { line, name });
    }
    let (cheats, names) = (original.cheats(), Names::beside(&original));
    if cheats.is_empty() {
        return Err(QuineError::NoCheat);
    }
    let code = original.replace(&cheats, &format!("crate::{}::text()", names.module));
    let with_literals = original.replace(&cheats, r#""""#);
    let with_calls =
        format!("{code}\nmod {} {{ pub fn text() -> &'static str {{ \"\" }} }}", names.module);

    let host =
        Host::new(&code, options.keep_docs, &names, |source| link(&original.header, source))?;
    let Fitted { size: width, made: body } =
        fit(options.width, picture.widths(options.width, 1), |width| {
            pour_at(&host, picture, picture.size_at(width), options.seed)
        })?;
    let text = original.header + &body;
    let shaped = Shaped { text, width, widened_for_tip: false, dropped_docs: host.dropped_docs };
    Ok(Quine { shaped, with_calls, with_literals })
}

/// The function that the program calls. It has the engine work once, however often it is asked.
fn link(header: &str, source: &str) -> String {
    let mut text = format!("main({source})");
    if !header.is_empty() {
        text = format!("{}.to_owned() + &{text}", concatenation(header));
    }
    format!(
        "pub fn text() -> &'static str {{
            static TEXT: std::sync::OnceLock<String> = std::sync::OnceLock::new();
            TEXT.get_or_init(|| {text})
        }}"
    )
}

/// The program as a picture of `size`, if that holds it.
fn pour_at(
    host: &Host,
    picture: &Picture,
    size: Size,
    seed: u64,
) -> Result<Option<String>, ShapeError> {
    check_size(size, 1)?;
    let grid = picture.travelling_grid(size);
    let ink = picture.sample(grid).ink;
    let quine = ShapedQuine {
        grid,
        picture: size,
        packed: pack(grid, ink.len(), ink.iter().copied()),
        seed: seed % MODULUS,
        mends: host.mends.clone(),
        columns: host.columns.clone(),
    };
    let source = host.around(&quine.fill_in());
    let Some(body) = pour_source(&source, &quine, &ink) else { return Ok(None) };
    let spellings =
        |code: &str| Some(Vec::from_iter(lex(code).ok()?.into_iter().map(|token| token.text)));
    if spellings(&body).is_none_or(|read_back| Some(read_back) != spellings(&source)) {
        return Err(ShapeError::ReadsBackDifferently);
    }
    Ok(Some(body))
}
