//! Chooses the reel that `view` and `play` show.

mod advice;

use super::complaint::{refusal, within, Complaint};
use super::input::{classic_named, expect_file, name_of, read_reel_text};
use super::output::require_terminal;
use super::puzzle_options::PuzzleOptions;
use crate::generate::{can_draw, make_reel};
use crate::puzzle::classics::{Classic, CLASSICS};
use crate::puzzle::solve::Count;
use crate::reel::outline::is_single_page;
use crate::reel::{Reel, Sizing};
use crate::size::Size;
use crate::terminal::screen;
use crate::view::board::Board;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

/// What to do without a terminal.
const WITHOUT_TERMINAL: &str = "`flipquine export` makes a GIF, and needs no terminal";

/// A reel to show in this terminal.
pub struct Showing {
    /// The reel.
    pub reel: Reel,
    /// The reel's board, if it is a puzzle's.
    pub board: Option<Board>,
    /// The command that shows it: `view` or `play`.
    viewer: &'static str,
    /// The reel's file, unless it is built in or piped.
    file: Option<PathBuf>,
}

impl Showing {
    /// The reel in the file `name`, or else that of the built-in puzzle `name`. Without a name,
    /// it is the reel piped in, or else that of the default puzzle.
    pub fn find(name: Option<&Path>, viewer: &'static str) -> Result<Self, Complaint> {
        let classic = match name {
            Some(name) => classic_named(name),
            None if is_input_piped() => None,
            None => Some(&CLASSICS[0]),
        };
        let reel = match classic {
            Some(classic) => {
                require_terminal(WITHOUT_TERMINAL)?;
                reel_for_terminal(classic, screen::size()?)?
            }
            None => read(name.unwrap_or("-".as_ref()), viewer)?,
        };
        let file = name.filter(|name| classic.is_none() && name.is_file()).map(PathBuf::from);
        Ok(Showing { board: Board::of(reel.pages()), reel, viewer, file })
    }
}

/// Whether standard input is a pipe or a file, and not a terminal or `/dev/null`.
fn is_input_piped() -> bool {
    #[cfg(unix)]
    if let Ok(input) = std::fs::metadata("/dev/stdin") {
        return !std::os::unix::fs::FileTypeExt::is_char_device(&input.file_type());
    }
    !io::stdin().is_terminal()
}

/// The reel in a file. A file of another kind is refused with the command that suits it.
fn read(path: &Path, viewer: &str) -> Result<Reel, Complaint> {
    expect_file(path, "puzzle", CLASSICS.iter().map(|classic| classic.name))?;
    let text = read_reel_text(path).map_err(refusal)?;
    let other_use = is_single_page(&text).then(|| advice::use_of(&text, path, viewer));
    let reel = Reel::new(text);
    if let (Err(_), Some(other_use)) = (&reel, other_use) {
        return Err(within(name_of(path), refusal("this is not a reel").advise(other_use)));
    }
    // A script's input is often an empty pipe, so report a missing terminal before a damaged reel.
    require_terminal(WITHOUT_TERMINAL)?;
    reel.map_err(|damage| within(name_of(path), damage))
}

/// The reel of a built-in puzzle for `terminal`, or its ordinary reel if that is too small.
fn reel_for_terminal(classic: &Classic, terminal: Size) -> Result<Reel, Complaint> {
    let (options, puzzle) = (PuzzleOptions::named(classic.name), classic.puzzle());
    let sizing =
        if can_draw(puzzle.size, terminal) { Sizing::Terminal(terminal) } else { Sizing::Free };
    Ok(options.run_search(Count::Steps, |search| make_reel(&puzzle, sizing, 0, search))?.result)
}
