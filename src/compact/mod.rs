//! Runs at build time: turns readable templates into the few thousand characters that get poured.
//!
//! This is no optimiser for all of Rust. It drops most written types, moves the point at which a
//! value is dropped, and could change what some program means. The guarantee is narrower: for
//! each of our programs, `selftest/programs.rs` checks that its compacted form prints what its
//! templates print natively. `docs/contributing.md` has the rules that templates keep to.

mod blocks;
mod entry;
mod expand;
mod fold;
mod gather;
mod inline;
mod macros;
mod names;
mod one_line;
mod program;
mod quine;
mod refusal;
mod rules;
mod scopes;
mod statements;
mod tighten;
mod tokens;
mod travel;
mod types;
mod variables;
mod walk;

pub use gather::{Template, Templates};
pub use program::Form;
pub use refusal::{Reason, Refusal};

use crate::rust::lex::{flatten, Token};
use names::{Names, Role};
use program::Gathered;
use quote::ToTokens;

/// A compacted program.
pub struct Compacted {
    /// The name of the struct that holds its blanks.
    pub blanks: String,
    pub parts: Vec<Stretch>,
}

pub enum Stretch {
    Code(String),
    /// The place for a field of the blanks, such as `board.floor`.
    Blank(String),
}

/// Compacts the program that the function called `entry` starts.
pub fn compact(templates: &Templates, entry: &str, form: Form) -> Result<Compacted, Refusal> {
    let (file, program) = templates.gather(entry, form)?;
    run_passes(program).map_err(|reason| Refusal { file: file.into(), reason })
}

fn run_passes(mut program: Gathered) -> Result<Compacted, Reason> {
    // On the syntax tree.
    let blanks = entry::bind_parameters(&mut program)?;
    expand::structs_to_tuples(&mut program)?;
    expand::write_out_types(&mut program)?;
    expand::write_out_constants(&mut program);
    inline::inline_functions(&mut program);
    tidy(&mut program);
    inline::close_over_formats(&mut program);
    fold::fold(&mut program);
    statements::shorten(&mut program);
    let main = entry::nest_in_main(&mut program)?;

    // On the tokens.
    let Gathered { form, names, .. } = program;
    let mut tokens = flatten(main.to_token_stream());
    names.give_letters(&mut tokens)?;
    tokens = tighten::tighten(tokens, form)?;
    tokens = match form {
        Form::Page => quine::make_quine(&tokens, &names)?,
        Form::Engine => quine::make_engine(tokens, &names)?,
        Form::Loose | Form::Shaped | Form::Line => tokens,
    };
    if matches!(form, Form::Page | Form::Engine | Form::Loose) {
        travel::check(&tokens)?;
    }
    for token in &mut tokens {
        if let Some(Role::Named(name)) = names.role(&token.text) {
            token.text = name.clone();
        }
    }
    Ok(Compacted { blanks, parts: cut_at_blanks(&tokens, &names) })
}

/// Clears up after inlining. Each of these makes work for the others.
fn tidy(program: &mut Gathered) {
    let mut changed = true;
    while changed {
        blocks::drop_brackets(program);
        // Flatten last: it is easier to see that a body changes nothing while it is still a block.
        changed =
            inline::open_calls(program) || variables::remove(program) || blocks::flatten(program);
    }
}

fn cut_at_blanks(tokens: &[Token], names: &Names) -> Vec<Stretch> {
    let (mut parts, mut start) = (Vec::new(), 0);
    for (index, token) in tokens.iter().enumerate() {
        if let Some(Role::Blank { field }) = names.role(&token.text) {
            parts.push(Stretch::Code(tokens::join(&tokens[start..index])));
            parts.push(Stretch::Blank(field.clone()));
            start = index + 1;
        }
    }
    parts.push(Stretch::Code(tokens::join(&tokens[start..])));
    parts
}

#[cfg(test)]
mod tests;
