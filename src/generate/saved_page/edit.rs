//! Finds an edit of a page's drawing that a newcomer can try.

use super::header::Header;
use crate::generate::solved::{FEWEST_BUCKETS, SMALL_SEARCH};
use crate::puzzle::read::DrawnRow;
use crate::puzzle::Rules;
use crate::templates::puzzle::drawing::{read, Drawing, Rows, Setup, NO_PIECES};
use crate::templates::puzzle::search::solve;

/// Takes some pieces off the board, which leaves any puzzle solvable.
#[derive(Default)]
pub struct Edit {
    /// The symbols that become dots. There are none if no piece can be spared.
    pub pieces: Vec<char>,
    /// Whether the goal shows any of them.
    pub changes_goal: bool,
    /// How many pages the edited page prints.
    pub pages: usize,
}

impl Edit {
    /// An edit for `page`, if that names its drawing. Pieces go one by one until the search is quick.
    pub fn for_page(page: &str) -> Option<Self> {
        let typed = Header::find(page).map(|header| header.drawing).filter(|it| !it.is_format_1)?;
        let in_goal = |piece: &char| typed.goal.iter().any(|row| row.symbols.contains(*piece));
        let mut spare = Vec::from_iter(typed.start.iter().flat_map(|row| row.symbols.chars()));
        spare.retain(|&symbol| symbol.is_ascii_graphic() && !NO_PIECES.contains(&(symbol as u8)));
        spare.sort_by_key(|piece| !in_goal(piece));
        let mut pieces = Vec::new();
        while let Some(piece) = spare.pop() {
            spare.retain(|&other| other != piece);
            pieces.insert(0, piece);
            let edited = |rows: &[DrawnRow]| -> Rows {
                rows.iter().map(|row| row.symbols.replace(&pieces[..], ".")).collect()
            };
            let cars = typed.rules == Rules::RushHour;
            let drawing = Drawing { start: edited(&typed.start), goal: edited(&typed.goal), cars };
            if let Some(pages) = pages_of(&drawing) {
                return Some(Edit { changes_goal: in_goal(&piece), pieces, pages });
            }
        }
        Some(Edit::default())
    }
}

/// How many pages `drawing` gives, if a page solves it in a blink.
fn pages_of(drawing: &Drawing) -> Option<usize> {
    let Setup { start, board, headings } = read(drawing, FEWEST_BUCKETS).ok()?;
    Some(solve(&board, &headings, start, SMALL_SEARCH).ok()?.len())
}
