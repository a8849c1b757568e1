//! Delivers a reel, and says how to flip it.

use super::complaint::Complaint;
use super::output::{as_argument, deliver, say};
use crate::text::count;
use crate::Reel;
use std::path::{Path, PathBuf};

/// Delivers the reel of the main job, made with no size given.
pub fn deliver_default_reel(path: Option<&Path>, reel: &Reel) -> Result<(), Complaint> {
    deliver(path, reel.as_str())
}

/// Delivers a reel, and says how to flip it.
pub fn deliver_reel(path: Option<&Path>, reel: &Reel) -> Result<(), Complaint> {
    deliver(path, reel.as_str())?;
    let (pages, lines) = (count(reel.pages().len(), "page"), reel.page_lines());
    say(format!(
        "{pages} of {lines} lines; Ctrl-F in vi needs a terminal of {}, or wider.",
        reel.terminal()
    ));
    let file = path.filter(|path| *path != Path::new("-")).map(PathBuf::from).or_else(output_file);
    let when = if file.is_some() { "To flip them" } else { "To flip them, once saved as `out`" };
    let options = if reel.extent().shelf.is_some() { "'+set nowrap' +1" } else { "+1" };
    say(format!("{when}: vi {options} {}", as_argument(&file.unwrap_or("out".into()))));
    Ok(())
}

/// The file into which the shell has redirected standard output, where the system tells.
fn output_file() -> Option<PathBuf> {
    let file = std::fs::read_link("/dev/fd/1").ok().filter(|file| file.is_file())?;
    Some(file.strip_prefix(std::env::current_dir().ok()?).unwrap_or(&file).into())
}
