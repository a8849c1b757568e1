//! The file that `game --play -o` carries on from, and saves to after every step.

use crate::cli::complaint::{refusal, within, Complaint};
use crate::cli::input::{decode, read_bytes, SMALL_FILE};
use crate::cli::output::{as_argument, deliver};
use crate::document::is_game_page;
use crate::files::destination::Destination;
use crate::game::{lines_above_shelf, Recipe, Saved, Session};
use crate::templates::puzzle::slide::Cells;
use std::io::Write;
use std::path::Path;

/// A file that is empty, or holds the game that is being played.
pub struct GameFile<'a> {
    path: &'a Path,
    /// What it held when it was last read or written here.
    known: Vec<u8>,
    /// Lines that the player has put above the page.
    notes: String,
    /// Whether it was found with a game, and has not been written since.
    is_as_found: bool,
}

impl<'a> GameFile<'a> {
    /// Reads the file at `path`, if there is one. A pipe or a device is no `GameFile`.
    pub fn open(path: &'a Path) -> Result<Option<Self>, Complaint> {
        if path == Path::new("-") || !matches!(Destination::of(path)?, Destination::File(_)) {
            return Ok(None);
        }
        let known = contents_of(path)?;
        Ok(Some(GameFile { path, is_as_found: !known.is_empty(), known, notes: String::new() }))
    }

    /// Where the pieces stand in the file, unless it is empty. Saving will replace it, so it must
    /// hold a game that the `recipe` can carry on.
    pub fn carry_on(&mut self, recipe: &mut Recipe) -> Result<Option<Vec<Cells>>, Complaint> {
        if self.known.is_empty() {
            return Ok(None);
        }
        let saved = self.read_game().map_err(|complaint| {
            within(self.path.display(), complaint).advise("for a new game, give -o another file")
        })?;
        recipe.carry_on(saved).map(Some).ok_or_else(|| {
            let cause = refusal("this is a game of another puzzle, or another start");
            let command = command_to_carry_on(self.path);
            within(self.path.display(), cause)
                .advise(format!("give -o another file, or carry it on with `{command}`"))
        })
    }

    fn read_game(&mut self) -> Result<Saved, Complaint> {
        let text = decode(&self.known)?;
        if !is_game_page(&text) {
            return Err(refusal("this is no game"));
        }
        self.notes = lines_above_shelf(&text);
        Saved::read(&text).map_err(refusal)
    }

    /// Writes the page that is showing, if it is new. A game that is only looked at stays as it is.
    pub fn save(&mut self, session: &Session) -> Result<(), Complaint> {
        let text = self.notes.clone() + &session.page();
        if text.as_bytes() == self.known || self.is_as_found && !session.has_history() {
            return Ok(());
        }
        if let Err(complaint) = self.replace_with(&text) {
            return Err(complaint.advise(rescue(&text)?));
        }
        (self.known, self.is_as_found) = (text.into_bytes(), false);
        Ok(())
    }

    fn replace_with(&self, text: &str) -> Result<(), Complaint> {
        let found = contents_of(self.path)?;
        if !found.is_empty() && found != self.known {
            let cause = "something else has changed it during this game, so it is left alone";
            return Err(within(self.path.display(), refusal(cause)));
        }
        deliver(Some(self.path), text)
    }
}

/// What the file holds, which is nothing if it does not exist.
fn contents_of(path: &Path) -> Result<Vec<u8>, Complaint> {
    if !path.exists() {
        return Ok(Vec::new());
    }
    read_bytes(path, SMALL_FILE)
}

/// Keeps a `page` that could not be saved in a new file, and says how to carry on from there.
fn rescue(page: &str) -> Result<String, Complaint> {
    let mut file = tempfile::Builder::new().prefix("game-").suffix(".rs").tempfile()?;
    file.write_all(page.as_bytes())?;
    let (_, path) = file.keep().map_err(refusal)?;
    Ok(format!("your position is kept for `{}`", command_to_carry_on(&path)))
}

fn command_to_carry_on(path: &Path) -> String {
    format!("flipquine game {0} --play -o {0}", as_argument(path))
}
