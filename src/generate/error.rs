//! Why a puzzle gives no reel or game.

use crate::puzzle::read::Mistake;
use crate::puzzle::solve::Unsolved;
use crate::reel::DoesNotFit;
use crate::size::Size;
use crate::Error;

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
    DoesNotFit(#[from] DoesNotFit),
}

impl GenerateError {
    /// Whether the input was valid, but the puzzle has no solution or the code does not fit.
    pub fn is_no(&self) -> bool {
        match self {
            Self::Unsolved(unsolved) => unsolved.is_no(),
            Self::DoesNotFit(misfit) => misfit.is_no(),
            _ => false,
        }
    }
}

impl From<GenerateError> for Error {
    fn from(error: GenerateError) -> Self {
        if error.is_no() {
            Error::answer_is_no(error)
        } else {
            Error::new(error)
        }
    }
}
