//! Compacts the templates into the programs that the library pours.

#![allow(dead_code, reason = "the build needs only part of what it shares with the library")]

#[path = "src/compact/mod.rs"]
mod compact;
#[path = "src/rust"]
mod rust {
    pub mod lex;
    pub mod quoted;
}
#[path = "templates/mod.rs"]
mod templates;

use compact::Form;
use std::path::Path;
use std::{env, fs, io};

/// The entry templates in `templates/pages`, each holding a `main`.
const PROGRAMS: [(&str, Form); 5] = [
    ("puzzle", Form::Quine),
    ("animation", Form::Quine),
    ("life_reel", Form::Quine),
    ("life_line", Form::Plain),
    ("llama", Form::Plain),
];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=templates");
    let mut shared = vec![read("templates/pages/publish.rs".as_ref())?];
    for entry in fs::read_dir("templates")? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "rs") {
            shared.push(read(&path)?);
        }
    }
    // The order of a folder's entries varies, and the output must not.
    shared.sort();

    for (name, form) in PROGRAMS {
        let entry = format!("templates/pages/{name}.rs");
        match compact::compact(&[&[read(entry.as_ref())?], &shared[..]].concat(), form) {
            Ok(code) => fs::write(Path::new(&env::var("OUT_DIR")?).join(name), code)?,
            Err(reason) => println!("cargo::error={entry} cannot travel: {reason}"),
        }
    }
    Ok(())
}

fn read(path: &Path) -> io::Result<(String, String)> {
    Ok((path.display().to_string().replace('\\', "/"), as_tuples(fs::read_to_string(path)?)))
}

fn as_tuples(text: String) -> String {
    let text = text.replace("pub struct Size", "pub type Size = (usize, usize); struct Unused");
    text.replace(".width", ".0 ").replace(".height", ".1 ")
}
