//! Runs at build time: turns readable templates into the few thousand characters that get poured.
//!
//! Every rewrite keeps the program's meaning. Where that would be in doubt, the template is
//! refused, and [`Refusal`] says why. `docs/quine.md` lists the rewrites and the rules.

mod blanks;
pub mod confirm;
mod expand;
mod gather;
mod inline;
mod letters;
mod macros;
mod reduce;
mod refusal;
mod rules;
mod scopes;
mod simplify;
mod statements;
mod tighten;
mod travel;
mod types;
mod walk;

pub use blanks::{Compacted, Stretch};
pub use gather::Template;
pub use refusal::{Reason, Refusal};

use crate::rust::lex::{flatten, would_merge, Token};
use quote::ToTokens;
use syn::{parse_quote, Item, ItemFn, Stmt};

/// What becomes of a compacted program.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// It is a page: it gets its own source, splits it, and pours it.
    Page,
    /// It goes inside someone else's program. It keeps its parameters, and does not count on
    /// std's macros having their usual names.
    Engine,
    /// It is shaped like any other program.
    Shaped,
    /// It is one line without a `;`.
    Line,
}

/// Compacts the program that the function called `entry` starts.
pub fn compact(templates: &[Template], entry: &str, form: Form) -> Result<Compacted, Refusal> {
    let gathered = gather::gather(templates, entry)?;
    let file = gathered.entry_file.clone();
    shrink(gathered, form).map_err(|reason| Refusal { file, reason })
}

fn shrink(mut program: gather::Gathered, form: Form) -> Result<Compacted, Reason> {
    let blanks = blanks::open(&mut program, form)?;
    expand::expand(&mut program.items)?;
    inline::inline_functions(&mut program.items);
    simplify::simplify(&mut program.items);

    let file = program.entry_file.clone();
    let mut main = nest_in_main(program)?;
    if form == Form::Engine {
        main.vis = parse_quote!(pub);
    }
    statements::finish(&mut main, form);
    let tokens = letters::shorten_names(flatten(main.to_token_stream()))?;
    let mut tokens = tighten::tighten(tokens, form);
    if form == Form::Page {
        tokens = travel::make_quine(&tokens)?;
    }
    if matches!(form, Form::Page | Form::Engine) {
        travel::check(&tokens)?;
    }
    Ok(blanks.mark(&tokens, file))
}

/// `main` with the other items inside it, so that one attribute quiets every warning.
fn nest_in_main(program: gather::Gathered) -> Result<ItemFn, Reason> {
    let mut items = program.items.into_iter();
    let Some(Item::Fn(mut main)) = items.next() else { return Err(Reason::NoEntry) };
    main.sig.ident = parse_quote!(main);
    main.attrs.push(parse_quote!(#[allow(warnings)]));
    let imports = program.imports;
    let imports = (!imports.is_empty()).then(|| parse_quote!(use std::{#(#imports),*};));
    main.block.stmts.splice(..0, imports.into_iter().chain(items).map(Stmt::Item));
    Ok(main)
}

/// The tokens on one line, with a space only where two would merge.
fn join(tokens: &[Token]) -> String {
    let mut text = String::new();
    for (index, token) in tokens.iter().enumerate() {
        if index > 0 && would_merge(&tokens[index - 1], token) {
            text.push(' ');
        }
        text += &token.text;
    }
    text
}

#[cfg(test)]
mod tests;
