//! `flipquine split`

use crate::cli::complaint::{refusal, within, Complaint};
use crate::cli::input::read_pages;
use crate::cli::output::say;
use crate::files::interrupt::{catch_interrupts, give_up_if_interrupted};
use crate::text::count;
use crate::Reel;
use std::fs;
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};
use tempfile::TempPath;

/// Write each page of a reel to its own file: 001.rs and so on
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
        let reel = read_pages(&self.file, Reel::new).map_err(refusal)?;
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
        catch_interrupts()?;
        let mut made = Made::default();
        made.make_folder(&self.output).map_err(|error| within(self.output.display(), error))?;
        made.write_pages(&paths, reel.pages())?;
        made.keep();
        say(format!("Wrote {} to {}.", count(pages, "page"), self.output.display()));
        Ok(())
    }
}

/// What `split` has made so far. Unless it is kept, dropping it deletes it all.
#[derive(Default)]
struct Made {
    /// The new folders, the outermost first.
    folders: Vec<PathBuf>,
    files: Vec<PathBuf>,
}

impl Made {
    /// Makes `folder`, and any that are missing above it.
    fn make_folder(&mut self, folder: &Path) -> io::Result<()> {
        let folder = path::absolute(folder)?;
        for ancestor in Vec::from_iter(folder.ancestors()).into_iter().rev() {
            if !ancestor.exists() {
                fs::create_dir_all(ancestor)?;
                self.folders.push(ancestor.into());
            }
        }
        Ok(())
    }

    /// No page gets its name until all are complete, so not even a crash leaves half a page.
    fn write_pages<'a>(
        &mut self,
        paths: &[PathBuf],
        pages: impl Iterator<Item = &'a str>,
    ) -> Result<(), Complaint> {
        let mut drafts = Vec::new();
        for (path, page) in paths.iter().zip(pages) {
            give_up_if_interrupted()?;
            drafts.push(draft_beside(path, page).map_err(|error| within(path.display(), error))?);
        }
        for (path, draft) in paths.iter().zip(drafts) {
            draft
                .persist_noclobber(path)
                .map_err(|failure| within(path.display(), failure.error))?;
            self.files.push(path.clone());
        }
        Ok(())
    }

    fn keep(mut self) {
        self.folders.clear();
        self.files.clear();
    }
}

impl Drop for Made {
    fn drop(&mut self) {
        for file in &self.files {
            let _ = fs::remove_file(file);
        }
        for folder in self.folders.iter().rev() {
            let _ = fs::remove_dir(folder);
        }
    }
}

/// A temporary file that holds `page`. It has a new file's usual permissions, not private ones.
fn draft_beside(path: &Path, page: &str) -> io::Result<TempPath> {
    let folder = path.parent().unwrap_or(path);
    let draft = tempfile::Builder::new().make_in(folder, |draft| fs::File::create_new(draft))?;
    draft.as_file().write_all(page.as_bytes())?;
    Ok(draft.into_temp_path())
}
