//! The file that `game --play -o` carries on from, and saves to.

use crate::cli::complaint::{refusal, within, Complaint};
use crate::cli::game_guard::command_to_carry_on;
use crate::cli::input::{decode, read_bytes, SMALL_FILE};
use crate::cli::output::deliver;
use crate::document::is_game_page;
use crate::files::destination::Destination;
use crate::game::play::Record;
use crate::game::{Recipe, Saved};
use crate::templates::puzzle::slide::Cells;
use std::io::Write;
use std::path::Path;

/// A file that is empty, or holds the game that is being played.
pub struct GameFile<'a> {
    path: &'a Path,
    /// What it held when it was last read or written here.
    known: Vec<u8>,
}

/// A game that carries on from its file.
pub struct Resumed {
    /// Where the pieces stand.
    pub anchors: Vec<Cells>,
    pub record: Record,
}

impl<'a> GameFile<'a> {
    /// Reads the file at `path`, if it exists. Returns `None` for a pipe or a device.
    pub fn open(path: &'a Path) -> Result<Option<Self>, Complaint> {
        if path == Path::new("-") || !matches!(Destination::of(path)?, Destination::File(_)) {
            return Ok(None);
        }
        Ok(Some(GameFile { path, known: contents_of(path)? }))
    }

    /// The game in the file, unless the file is empty. Saving will replace that game, so it must
    /// be one that the `recipe` can carry on.
    pub fn carry_on(&self, recipe: &mut Recipe) -> Result<Option<Resumed>, Complaint> {
        if self.known.is_empty() {
            return Ok(None);
        }
        let unusable = |complaint: Complaint| {
            within(self.path.display(), complaint).advise("for a new game, give -o another file")
        };
        // Decoding drops a byte-order mark, which the file should keep.
        let text = String::from_utf8(self.known.clone())
            .or_else(|_| decode(&self.known))
            .map_err(unusable)?;
        if !is_game_page(&text) {
            return Err(unusable(refusal("this is not a game")));
        }
        let saved = Saved::read(&text).map_err(refusal).map_err(unusable)?;
        let cell = saved.cell;
        let Some(anchors) = recipe.carry_on(saved) else {
            let cause = refusal("this is a game of another puzzle, or another start");
            let command = command_to_carry_on(self.path);
            return Err(within(self.path.display(), cause)
                .advise(format!("give -o another file, or carry it on with `{command}`")));
        };
        Ok(Some(Resumed { anchors, record: Record::found(recipe, cell, &text) }))
    }

    /// Puts `text` in the file or, if that fails, in a new one that the complaint names.
    pub fn save(&mut self, text: &str) -> Result<(), Complaint> {
        if let Err(complaint) = self.replace_with(text) {
            return Err(complaint.advise(rescue(text)?));
        }
        self.known = text.into();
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
