//! Compacts the templates into the programs that the library pours.
//!
//! For each struct of blanks it writes an `impl Blanks`, which `src/reel/programs.rs` includes.

#![allow(dead_code, reason = "the build needs only part of what it shares with the library")]

#[path = "src/compact/mod.rs"]
mod compact;
#[path = "src/rust"]
mod rust {
    pub mod format;
    pub mod lex;
    pub mod merge;
    pub mod quoted;
}
#[path = "templates"]
mod templates {
    pub mod page {
        pub mod tokens;
    }
}

use compact::{Compacted, Form, Refusal, Stretch, Template, Templates};
use std::path::Path;
use std::{env, fs, io, thread};

/// The functions in `templates/programs` that become programs.
/// The first is the main job, and the only one that the library needs.
/// Each needs a test in `selftest/programs.rs`.
const PROGRAMS: &[(&str, Form)] = &[
    ("puzzle_page", Form::Page),
    ("game_page", Form::Loose),
    ("animation_page", Form::Page),
    ("life_page", Form::Page),
    ("shaped_quine", Form::Engine),
    ("intricate_quine", Form::Engine),
    ("ink_page", Form::Engine),
    ("ink_probe", Form::Engine),
    ("life_line", Form::Line),
    ("llama", Form::Shaped),
];

/// The compactor recurses deeply, and Windows gives the main thread only 1 MB.
const STACK_BYTES: usize = 32 << 20;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=templates");
    let templates = read_templates()?;
    let work = thread::Builder::new().stack_size(STACK_BYTES).spawn(move || build(&templates))?;
    match work.join().map_err(|_| "the compactor panicked")? {
        Ok(programs) => fs::write(Path::new(&env::var("OUT_DIR")?).join("programs.rs"), programs)?,
        Err(refusal) => println!("cargo::error={refusal}"),
    }
    Ok(())
}

fn read_templates() -> io::Result<Vec<Template>> {
    let mut templates = Vec::new();
    for folder in ["page", "puzzle", "game", "art", "programs"] {
        for entry in fs::read_dir(Path::new("templates").join(folder))? {
            let path = entry?.path();
            if path.extension().is_some_and(|extension| extension == "rs")
                && !path.ends_with("mod.rs")
            {
                let text = fs::read_to_string(&path)?;
                templates.push(Template { path: path.display().to_string(), text });
            }
        }
    }
    Ok(templates)
}

fn build(templates: &[Template]) -> Result<String, Refusal> {
    let templates = Templates::parse(templates)?;
    let mut programs = String::new();
    let wanted = if env::var_os("CARGO_FEATURE_CLI").is_some() { PROGRAMS } else { &PROGRAMS[..1] };
    for &(entry, form) in wanted {
        programs += &implement(&compact::compact(&templates, entry, form)?);
    }
    Ok(programs)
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
