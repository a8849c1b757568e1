//! Keeps any command's `-o` from replacing a game in progress.

use super::complaint::{refusal, within, Complaint};
use super::input::{decode, read_text, SMALL_FILE};
use super::output::as_argument;
use crate::document::is_game_page;
use crate::game::{Saved, Unreadable};
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// Refuses to replace a game at `path`, unless its pieces are known to stand at their start.
pub fn protect_game(path: &Path) -> Result<(), Complaint> {
    if !holds_game(path) {
        return Ok(());
    }
    let way_on = match read_text(path, SMALL_FILE, |text| Ok(Saved::read(text))) {
        Ok(Ok(saved)) if saved.puzzle == saved.start && saved.after.is_none() => return Ok(()),
        Ok(Ok(_)) => format!("run `{}`", command_to_carry_on(path)),
        Ok(Err(Unreadable::NoLabel)) | Err(_) => "compile it with rustc, and run it".into(),
        Ok(Err(fault)) => format!("fix it in an editor ({fault})"),
    };
    Err(within(path.display(), refusal("-o would replace a saved game"))
        .advise(format!("to carry on, {way_on}"))
        .advise("to start again, delete it or name another file"))
}

/// Whether `path` is a file that starts with a game.
fn holds_game(path: &Path) -> bool {
    let mut head = Vec::new();
    // Opening a named pipe would wait for a writer.
    if path.is_file() {
        _ = File::open(path).and_then(|file| file.take(SMALL_FILE as u64).read_to_end(&mut head));
    }
    is_game_page(&decode(&head).unwrap_or_else(|_| String::from_utf8_lossy(&head).into()))
}

/// The command that plays on from the game at `path`, whatever its puzzle.
pub fn command_to_carry_on(path: &Path) -> String {
    format!("flipquine game {0} --play -o {0}", as_argument(path))
}
