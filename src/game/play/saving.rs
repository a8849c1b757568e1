//! What is saved of a game that is being played, and when.

use super::session::Session;
use crate::game::recipe::Recipe;
use crate::game::surroundings::Surroundings;
use crate::game::write::Printer;
use crate::size::Size;

/// A game as its file holds it. Its cell size does not depend on the size of the screen.
pub struct Record {
    printer: Printer,
    surroundings: Surroundings,
    /// The page that was saved last.
    saved: String,
    /// Whether the game came from its file, and has not been saved since.
    is_as_found: bool,
}

impl Record {
    /// The record of a game that has no file yet.
    pub fn new(recipe: &Recipe, cell: Size) -> Self {
        let (printer, surroundings) = (Printer::new(recipe, cell), Surroundings::default());
        Record { printer, surroundings, saved: String::new(), is_as_found: false }
    }

    /// The record of a game that carries on from the `text` of its file, whose cells are `cell`.
    pub fn found(recipe: &Recipe, cell: Size, text: &str) -> Self {
        let record = Record::new(recipe, cell);
        let surroundings = Surroundings::of(text, &record.printer);
        Record { surroundings, is_as_found: true, ..record }
    }

    /// Goes on to another puzzle in the same file.
    pub fn move_on(&mut self, recipe: &Recipe, cell: Size) {
        self.printer = Printer::new(recipe, cell);
        self.is_as_found = false;
    }

    /// The whole text of the file, for the position that `session` has reached.
    pub fn text(&self, session: &Session) -> String {
        self.surroundings.around(&session.page(&self.printer))
    }

    /// The text to save, if the page has changed. A game that is only looked at stays as it is.
    pub fn unsaved(&mut self, session: &Session) -> Option<String> {
        let page = session.page(&self.printer);
        if page == self.saved || self.is_as_found && !session.has_history() {
            return None;
        }
        (self.saved, self.is_as_found) = (page, false);
        Some(self.surroundings.around(&self.saved))
    }
}
