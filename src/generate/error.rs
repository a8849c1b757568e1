//! Why a puzzle gives no reel or game.

use crate::puzzle::read::Mistake;
use crate::puzzle::solve::Unsolved;
use crate::reel::assemble::ReelTooLarge;
use crate::reel::fit::TooSmall;
use crate::size::Size;

/// A game's steps name a column by its letter.
pub const MOST_GAME_COLUMNS: usize = 26;

#[derive(Debug, thiserror::Error)]
pub enum GenerateError {
    #[error("there is no such puzzle as `{0}`")]
    NoSuchPuzzle(String),
    #[error(transparent)]
    Mistake(#[from] Mistake),
    #[error(transparent)]
    Unsolved(#[from] Unsolved),
    #[error(
        "the board is {0}, which passes the limit for reels and games: \
         (columns + 1) x rows may be up to 64"
    )]
    BoardTooLarge(Size),
    #[error("the board has {0} columns, which passes a game's limit of {MOST_GAME_COLUMNS}")]
    TooWideToPlay(usize),
    #[error("each page's search would pass the limit of {megabytes} MB")]
    SearchTooLarge { megabytes: usize, needed: usize },
    #[error(transparent)]
    ReelTooLarge(#[from] ReelTooLarge),
    #[error("the code does not fit cells of {}", .0.wanted.unwrap_or_default())]
    CellTooSmall(TooSmall<Size>),
    #[error("the board cannot be drawn in a terminal of {terminal}")]
    TerminalTooSmall { terminal: Size, works: Size },
}

impl GenerateError {
    /// Whether the question was sound, and the answer is no.
    pub fn is_no(&self) -> bool {
        match self {
            Self::Unsolved(unsolved) => unsolved.is_no(),
            _ => matches!(self, Self::CellTooSmall(_) | Self::TerminalTooSmall { .. }),
        }
    }
}

impl From<TooSmall<Size>> for GenerateError {
    fn from(cells: TooSmall<Size>) -> Self {
        GenerateError::CellTooSmall(cells)
    }
}
