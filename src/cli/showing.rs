//! Chooses the reel that `view` and `play` show, and knows what to do if it is too large.

use super::complaint::{refusal, within, Complaint};
use super::generate::reel_for_terminal;
use super::input::{expect_file, name_of, read_reel_text};
use super::output::as_argument;
use super::screen;
use crate::generate::can_draw;
use crate::puzzle::classics::{Classic, CLASSICS};
use crate::puzzle::read::Hints;
use crate::puzzle::Puzzle;
use crate::reel::outline::Damage;
use crate::reel::Reel;
use crate::size::Size;
use crate::view::board::Board;
use std::io::{self, IsTerminal};
use std::path::Path;

/// Any animation can be made for a terminal of this size.
const SMALL_TERMINAL: Size = Size::new(40, 16);

/// A reel to show in this terminal.
pub struct Showing {
    pub reel: Reel,
    /// Its board, if it is a puzzle's.
    pub board: Option<Board>,
    /// The viewer.
    command: &'static str,
}

impl Showing {
    /// The reel in the file `name`, or else that of the built-in puzzle `name`. Without a name,
    /// it is the reel piped in, or else that of the default puzzle. `command` is the viewer.
    pub fn find(name: Option<&Path>, command: &'static str) -> Result<Self, Complaint> {
        let is_file = |name: &Path| name.exists() && !name.is_dir();
        let classic =
            name.filter(|name| !is_file(name)).and_then(Path::to_str).and_then(Classic::named);
        let given = match name {
            Some(_) if classic.is_some() => None,
            Some(path) => {
                expect_file(path, "puzzle", CLASSICS.iter().map(|classic| classic.name))?;
                Some(parse(&read_reel_text(path).map_err(refusal)?, path, command)?)
            }
            None => piped_reel(command)?,
        };
        screen::require_terminal("`flipquine export` makes a GIF without one")?;
        let reel = match given {
            Some(reel) => reel,
            None => reel_for_terminal(classic.unwrap_or(&CLASSICS[0]), screen::size()?)?,
        };
        Ok(Showing { board: Board::of(reel.pages()), reel, command })
    }

    /// A sentence on how to get the same reel for `terminal`, if that can be done.
    pub fn way_to_fit(&self, terminal: Size) -> Option<String> {
        let Some(board) = &self.board else {
            let advice = "If `animate` made it, add --fit there.";
            return SMALL_TERMINAL.fits_in(terminal).then(|| advice.into());
        };
        let is_shown = |classic: &&Classic| {
            if self.reel.pages().len() != classic.steps + 1 {
                return false;
            }
            let puzzle = classic.puzzle();
            board.starts_as(&puzzle) || board.starts_as(&puzzle.turned())
        };
        let viewer = self.command;
        can_draw(board.grid(), terminal).then(|| match CLASSICS.iter().find(is_shown) {
            Some(Classic { name, .. }) if *name == CLASSICS[0].name => {
                format!("Try `flipquine --fit | flipquine {viewer}`.")
            }
            Some(Classic { name, .. }) => format!("Try `flipquine {viewer} {name}`."),
            None => "Generate it again with --fit.".into(),
        })
    }
}

fn piped_reel(command: &str) -> Result<Option<Reel>, Complaint> {
    if io::stdin().is_terminal() {
        return Ok(None);
    }
    let path = Path::new("-");
    match &*read_reel_text(path).map_err(refusal)? {
        "" => Ok(None),
        text => parse(text, path, command).map(Some),
    }
}

fn parse(text: &str, path: &Path, command: &str) -> Result<Reel, Complaint> {
    Reel::read(text).map_err(|damage| {
        let complaint = match damage {
            Damage::NoCaptions => refusal(damage).advise(use_of(text, path, command)),
            _ => damage.into(),
        };
        within(name_of(path), complaint)
    })
}

/// What can be done with `text`, which is no reel.
fn use_of(text: &str, path: &Path, command: &str) -> String {
    // To `generate`, a bare name that is built in means the built-in puzzle.
    let is_built_in = path.to_str().and_then(Classic::named).is_some();
    let file = as_argument(&if is_built_in { Path::new(".").join(path) } else { path.into() });
    if Puzzle::parse(text, &Hints::default()).is_ok() {
        format!("it is a puzzle, so use `flipquine generate {file} --fit | flipquine {command}`")
    } else if text.contains("main") {
        format!("to look at a single program, use `flipquine export {file} -o picture.html`")
    } else {
        format!("if it is a puzzle, `flipquine solve {file}` says what it lacks")
    }
}
