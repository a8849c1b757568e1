//! Has rustc look at a compacted program. A rewrite that upsets inference or the borrow
//! checker then stops the build, and never reaches a page.

use super::{Compacted, Form, Reason, Stretch};
use std::path::Path;
use std::process::Command;
use std::{env, fs, io};

/// What rustc has against `program`, if anything. It works in the folder `scratch`.
pub fn objection(program: &Compacted, form: Form, scratch: &Path) -> io::Result<Option<Reason>> {
    let mut source = String::new();
    for part in &program.parts {
        source += match part {
            Stretch::Code(code) => code,
            // This has whatever type is asked of it.
            Stretch::Blank(_) => "None.unwrap()",
        };
    }
    if form == Form::Page {
        source += "const P:&[u64]=&[];";
    }
    fs::write(scratch.join("compacted.rs"), source)?;
    let rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()))
        .args(["--crate-type=lib", "--emit=metadata", "--error-format=short", "--out-dir"])
        .args([scratch, &scratch.join("compacted.rs")])
        .output()?;
    let errors = String::from_utf8_lossy(&rustc.stderr).replace('\n', " ");
    Ok((!rustc.status.success()).then_some(Reason::DoesNotCompile(errors)))
}
