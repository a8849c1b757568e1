//! Tells a reel, a page, a game and a program apart.

use crate::reel::outline::{is_single_page, Caption, Damage};
use crate::reel::Reel;

/// How the label on a game's shelf starts.
pub const LABEL_OPENING: &str = "{flipquine[2]";

/// A reel or a single program.
pub enum Document {
    /// A whole reel.
    Reel(Reel),
    /// One page without the others.
    Page { text: String, caption: Caption },
    /// A game's page.
    Game(String),
    /// Any other program.
    Program(String),
}

impl Document {
    /// Takes `text`, whose lines end in `\n`, for one program if no caption stands before its last
    /// line. Anything else must be a whole reel.
    pub fn read(text: String) -> Result<Self, Damage> {
        let caption = text.trim_end().lines().next_back().and_then(Caption::read);
        if !is_single_page(&text) || caption == Some(Caption { number: 1, total: 1 }) {
            return Reel::new(text).map(Document::Reel);
        }
        Ok(match caption {
            Some(caption) => Document::Page { text, caption },
            None if is_game_page(&text) => Document::Game(text),
            None => Document::Program(text),
        })
    }

    /// The text of each page. There is at least one.
    pub fn pages(&self) -> Vec<&str> {
        match self {
            Document::Reel(reel) => reel.pages().collect(),
            Document::Page { text, .. } | Document::Game(text) | Document::Program(text) => {
                vec![text]
            }
        }
    }
}

/// Whether `text` holds a game's page of any release, whole or damaged.
pub fn is_game_page(text: &str) -> bool {
    let gives_distance = |line: &str| line.starts_with("// Steps to go:");
    // A game's web page quotes all of the game.
    !text.starts_with('<') && (is_loose_page(text) || text.lines().any(gives_distance))
}

/// Whether `text` is a game's page whose pieces can be moved as text.
pub fn is_loose_page(text: &str) -> bool {
    text.contains(LABEL_OPENING)
}

/// Whether `text` has the code by which pages get their own source, as no puzzle file has.
pub fn is_page_or_reel(text: &str) -> bool {
    text.contains("macro_rules") && text.contains("stringify")
}
