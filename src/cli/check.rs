//! `flipquine shape --check`

use super::complaint::{no, Complaint};
use super::input::name_of;
use super::output::say;
use super::screen::catch_interrupts;
use crate::rust::rustc::Rustc;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct CheckOptions {
    /// Have rustc compile the result before it is written. It may use std, but no other crate
    #[arg(long)]
    check: bool,
    /// The edition for --check
    #[arg(long, default_value = "2021", value_parser = ["2015", "2018", "2021", "2024"])]
    edition: String,
    /// The compiler for --check [default: $RUSTC, or else rustc on the path]
    #[arg(long, value_name = "PATH")]
    rustc: Option<PathBuf>,
}

impl CheckOptions {
    /// If asked to, has rustc compile `shaped`, which was made of the `source` in `file`.
    pub fn run(&self, file: &Path, source: &str, shaped: &str) -> Result<(), Complaint> {
        if !self.check {
            return Ok(());
        }
        let (rustc, stop) = (Rustc::find(self.rustc.clone())?, catch_interrupts()?);
        let (name, edition) = (name_of(file), &self.edition);
        let path = std::path::absolute(file)?;
        let home = path.parent().unwrap_or(&path);
        let Some(objections) = rustc.objections(shaped, "shaped", home, edition, stop)? else {
            say(format!("rustc compiles it as edition {edition}."));
            return Ok(());
        };
        // Diagnostics are easier to read against the source, if that is where the fault lies.
        Err(no(match rustc.objections(source, &name, home, edition, stop)? {
            Some(objections) => format!(
                "{name} does not compile on its own as edition {edition}, even unshaped\n{}",
                objections.trim_end()
            ),
            None => format!(
                "{name} compiles, but not once shaped; \
                 if it needs its doc comments, pass --keep-docs\n{}",
                objections.trim_end()
            ),
        }))
    }
}
