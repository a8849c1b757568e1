//! `flipquine split`

use crate::cli::complaint::{refusal, within, Complaint};
use crate::cli::input::read_reel;
use crate::cli::output::say;
use crate::files::interrupt::{catch_interrupts, give_up_if_interrupted};
use crate::text::count;
use std::fs;
use std::io::Write;
use std::path::PathBuf;

/// Write each page of a reel as a file of its own: 001.rs, 002.rs and so on
#[derive(clap::Args)]
#[command(after_help = "Example:\n  flipquine split out -o pages && rustc pages/042.rs")]
pub struct Split {
    /// The reel, or - for standard input
    file: PathBuf,
    /// The folder, which is made if need be. Nothing in it is overwritten
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
}

impl Split {
    pub fn run(self) -> Result<(), Complaint> {
        let reel = read_reel(&self.file).map_err(refusal)?;
        let pages = reel.pages().len();
        let digits = pages.to_string().len().max(3);
        let paths: Vec<PathBuf> =
            (1..=pages).map(|page| self.output.join(format!("{page:0digits$}.rs"))).collect();
        if let Some(taken) = paths.iter().find(|path| path.symlink_metadata().is_ok()) {
            return Err(refusal(format!(
                "{} already exists, so nothing was written; choose another folder",
                taken.display()
            )));
        }
        if self.output.is_file() {
            return Err(refusal(format!(
                "{} is a file; -o must name a folder",
                self.output.display()
            )));
        }
        fs::create_dir_all(&self.output).map_err(|error| within(self.output.display(), error))?;
        write_all_or_none(&paths, reel.pages())?;
        say(format!("Wrote {} to {}.", count(pages, "page"), self.output.display()));
        Ok(())
    }
}

/// No page gets its name until all are complete, so a failure leaves nothing to block a new try.
fn write_all_or_none<'a>(
    paths: &[PathBuf],
    pages: impl Iterator<Item = &'a str>,
) -> Result<(), Complaint> {
    catch_interrupts()?;
    let mut drafts = Vec::new();
    for (path, page) in paths.iter().zip(pages) {
        give_up_if_interrupted()?;
        let draft = tempfile::Builder::new()
            .make_in(path.parent().unwrap_or(path), |draft| fs::File::create_new(draft))
            .map_err(|error| within(path.display(), error))?;
        draft
            .as_file()
            .write_all(page.as_bytes())
            .map_err(|error| within(path.display(), error))?;
        drafts.push(draft.into_temp_path());
    }
    for (index, draft) in drafts.into_iter().enumerate() {
        if let Err(failure) = draft.persist_noclobber(&paths[index]) {
            for named in &paths[..index] {
                let _ = fs::remove_file(named);
            }
            return Err(within(paths[index].display(), failure.error));
        }
    }
    Ok(())
}
