//! Chooses the reel that `view` and `play` show.

use super::complaint::{refusal, Complaint};
use super::generate::reel_for_terminal;
use super::input::{expect_file, read_text};
use super::screen;
use crate::puzzle::classics::{Classic, CLASSICS};
use crate::reel::outline::Damage;
use crate::reel::{Reel, LARGEST_REEL};
use std::io::{self, IsTerminal};
use std::path::Path;

/// What to say about a reel that was made for another terminal.
pub const FIT_ADVICE: &str = "for a reel of this terminal's size, try `flipquine --fit`";

/// A reel to show in this terminal.
pub struct Showing {
    /// The reel.
    pub reel: Reel,
    /// Whether it came from the user. If not, it fits the terminal as well as any could.
    pub was_given: bool,
}

impl Showing {
    /// The reel in the file `name`, or else that of the built-in puzzle `name`. Without a name,
    /// it is the reel piped in, or else that of the default puzzle. `command` is the viewer.
    pub fn find(name: Option<&Path>, command: &str) -> Result<Self, Complaint> {
        let is_file = |name: &Path| name.exists() && !name.is_dir();
        let classic =
            name.filter(|name| !is_file(name)).and_then(Path::to_str).and_then(Classic::named);
        let given = match name {
            Some(_) if classic.is_some() => None,
            Some(path) => {
                expect_file(path, "puzzle", CLASSICS.iter().map(|classic| classic.name))?;
                Some(read_text(path, LARGEST_REEL, |text| parse(text, path, command))?)
            }
            None => piped_reel(command)?,
        };
        screen::require_terminal("`flipquine export` makes a GIF without one")?;
        if let Some(reel) = given {
            return Ok(Showing { reel, was_given: true });
        }
        let reel = reel_for_terminal(classic.unwrap_or(&CLASSICS[0]), screen::size()?)?;
        Ok(Showing { reel, was_given: false })
    }
}

fn piped_reel(command: &str) -> Result<Option<Reel>, Complaint> {
    if io::stdin().is_terminal() {
        return Ok(None);
    }
    let path = Path::new("-");
    read_text(path, LARGEST_REEL, |text| match text {
        "" => Ok(None),
        _ => parse(text, path, command).map(Some),
    })
}

fn parse(text: &str, path: &Path, command: &str) -> Result<Reel, Complaint> {
    Reel::read(text).map_err(|damage| {
        if damage != Damage::NoCaptions {
            return damage.into();
        }
        // To `generate`, a bare name that is built in means the built-in puzzle.
        let mut file = path.to_string_lossy();
        if Classic::named(&file).is_some() || file.starts_with('-') && file != "-" {
            file = format!("./{file}").into();
        }
        let file = shell_words::quote(&file);
        refusal(damage).advise(format!(
            "if it is a puzzle, use `flipquine generate {file} | flipquine {command}`"
        ))
    })
}
