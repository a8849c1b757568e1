//! Everything that can be wrong with a puzzle file.

use std::fmt;

/// A line and a column of the file, counted in characters from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "line {}, column {}", self.line, self.column)
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Mistake {
    #[error("there is no grid here; `flipquine solve --help` shows an example")]
    NoGrid,
    #[error("{0}: this row has {1} cells, where the others have {2}; write `.` for an empty cell")]
    Ragged(Place, usize, usize),
    #[error("{0}: a cell seems to be left blank; write `.` for an empty cell")]
    BlankCell(Place),
    #[error(
        "line {0} could be a title or a row of the grid. If it is a title, delete it; \
         if it is a row, give a goal grid with as many rows as the start"
    )]
    TitleOrRow(usize),
    #[error(
        "line {0}: a third grid starts here; \
         a puzzle is a start grid, an empty line and a goal grid"
    )]
    ThirdGrid(usize),
    #[error(
        "the puzzle has no goal. Give it one in either way:\n  \
         - add an empty line and a goal grid of the same size, with `.` for \"anything\"\n  \
         - pass --goal top|bottom|left|right to send the largest piece to the middle of that edge"
    )]
    NoGoal,
    #[error("line {0}: a goal grid seems to start here; leave out either the grid or --goal")]
    TwoGoals(usize),
    #[error(
        "{place}: the goal grid is {}x{}, but the start grid is {}x{}",
        goal.0, goal.1, start.0, start.1
    )]
    GoalSize { place: Place, start: (usize, usize), goal: (usize, usize) },
    #[error("the board is {0}x{1}, which passes the limit: (columns + 1) x rows may be up to 128")]
    TooLarge(usize, usize),
    #[error(
        "the file has over {0} cells, far past the limit: (columns + 1) x rows may be up to 128"
    )]
    TooMuchText(usize),
    #[error(
        "{0}: `0` could be an empty cell or a piece, since the grid marks empty cells in \
         another way too; use one mark for empty cells, and another name for a piece"
    )]
    ZeroOrPiece(Place),
    #[error(
        "{place}: `{name}` stands in two separate places, which is ambiguous. Give each piece a \
         symbol of its own or, if every `{name}` is a 1x1 piece, pass --singles {}",
        shell_word(name)
    )]
    Scattered { place: Place, name: String },
    #[error("--singles names `{0}`, which is not on the board")]
    NoSuchSingles(String),
    #[error("{place}: the goal must show all the `{name}` pieces or none, since they are alike")]
    SomeSingles { place: Place, name: String },
    #[error("{place}: the goal names `{name}`, which is not in the start grid")]
    Stranger { place: Place, name: String },
    #[error(
        "{place}: `{name}` has another shape in the goal than at the start; pieces never turn"
    )]
    GoalShape { place: Place, name: String },
    #[error("{place}: the goal puts `{name}` on a wall")]
    GoalOnWall { place: Place, name: String },
    #[error("{0}: the goal has a wall where the start grid has none")]
    GoalWall(Place),
    #[error("line {0}: the goal grid names no piece; draw at least one where it must end up")]
    EmptyGoal(usize),
    #[error(
        "--goal needs one largest piece, but `{0}` and `{1}` are equally large; add a goal grid"
    )]
    NoLargest(String, String),
    #[error(
        "`{0}` cannot stand exactly in the middle of that edge; add a goal grid instead of --goal"
    )]
    NoMiddle(String),
}

/// `name` as it must be typed in a shell.
fn shell_word(name: &str) -> String {
    if name.chars().all(char::is_alphanumeric) {
        name.to_owned()
    } else {
        format!("'{}'", name.replace('\'', r"'\''"))
    }
}
