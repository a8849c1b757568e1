//! Compacts the templates into the programs that the library pours.
//!
//! For each struct of blanks it writes an `impl Blanks`, which `src/reel/programs.rs` includes.

#![allow(dead_code, reason = "the build needs only part of what it shares with the library")]

#[path = "src/compact/mod.rs"]
mod compact;
#[path = "src/rust"]
mod rust {
    pub mod lex;
    pub mod quoted;
}
#[path = "templates"]
mod templates {
    pub mod tokens;
}

use compact::{confirm, Compacted, Form, Refusal, Stretch, Template};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// The functions in `templates/programs` that become programs.
const PROGRAMS: [(&str, Form); 13] = [
    ("puzzle_page", Form::Page),
    ("shelved_puzzle_page", Form::Page),
    ("ruled_puzzle_page", Form::Page),
    ("game_page", Form::Page),
    ("ruled_game_page", Form::Page),
    ("shelved_game_page", Form::Page),
    ("animation_page", Form::Page),
    ("life_page", Form::Page),
    ("shaped_quine", Form::Engine),
    ("ink_page", Form::Engine),
    ("ink_probe", Form::Engine),
    ("life_line", Form::Line),
    ("llama", Form::Shaped),
];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=templates");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let templates = read_templates()?;
    let mut programs = String::new();
    for (entry, form) in PROGRAMS {
        match build(&templates, entry, form, &out)? {
            Ok(program) => programs += &implement(&program),
            Err(refusal) => println!("cargo::error={refusal}"),
        }
    }
    Ok(fs::write(out.join("programs.rs"), programs)?)
}

fn read_templates() -> io::Result<Vec<Template>> {
    let mut templates = Vec::new();
    for entry in fs::read_dir("templates")?.chain(fs::read_dir("templates/programs")?) {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "rs") {
            let text = fs::read_to_string(&path)?;
            templates.push(Template { path: path.display().to_string(), text });
        }
    }
    Ok(templates)
}

fn build(
    templates: &[Template],
    entry: &str,
    form: Form,
    scratch: &Path,
) -> io::Result<Result<Compacted, Refusal>> {
    Ok(match compact::compact(templates, entry, form) {
        Ok(program) => match confirm::objection(&program, form, scratch)? {
            Some(reason) => Err(Refusal { file: program.file, reason }),
            None => Ok(program),
        },
        refused => refused,
    })
}

/// rustc checks this, so no blank can be misspelled, left open or given the wrong type.
fn implement(program: &Compacted) -> String {
    let parts = program.parts.iter().map(|part| match part {
        Stretch::Code(code) => format!("{code:?},\n"),
        Stretch::Blank(field) => format!("&self.{field}.spell(),\n"),
    });
    format!(
        "impl Blanks for {} {{ fn fill_in(&self) -> String {{ [\n{}].concat() }} }}\n",
        program.blanks,
        String::from_iter(parts)
    )
}
