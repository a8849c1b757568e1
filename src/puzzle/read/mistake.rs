//! Everything that can be wrong with a puzzle file.

use super::cell::Place;
use crate::puzzle::Rules;
use crate::size::Size;

const LIMIT: &str = "(columns + 1) x rows may be up to 128";

/// Why a puzzle file cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Mistake {
    // The settings.
    #[error("line {line}: no rules are called `{name}`; there are `klotski` and `rush-hour`")]
    UnknownRules { line: usize, name: String },
    #[error("line {line}: this setting disagrees with the rules already given, `{}`", given.name())]
    OtherRules { line: usize, given: Rules },
    #[error("line {line}: this setting disagrees with the gate already given, `{given}`")]
    OtherGate { line: usize, given: String },
    #[error("line {line}: a setting belongs above the grid")]
    LateSetting { line: usize },
    #[error("`{symbol}` is said to mark {meant_for}, but is not on the board")]
    Unused { symbol: String, meant_for: &'static str },

    // The grids.
    #[error("there is no grid here")]
    NoGrid,
    #[error(
        "{place}: this row has {}, where the others have {width}; write `.` for an empty cell",
        crate::text::count(*cells, "cell")
    )]
    Ragged { place: Place, cells: usize, width: usize },
    #[error("line {line}: a Rush Hour board on one line has 36 cells, but this has {cells}")]
    LineBoardLength { line: usize, cells: usize },
    #[error("{0}: a cell seems to be left blank; write `.` for an empty cell, not a space")]
    BlankCell(Place),
    #[error(
        "line {line} could be a title or a row of the grid. If it is a title, delete it; \
         if it is a row, give a goal grid with as many rows as the start"
    )]
    TitleOrRow { line: usize },
    #[error(
        "line {line}: a third grid starts here; \
         a puzzle is a start grid, an empty line and a goal grid"
    )]
    ThirdGrid { line: usize },
    #[error("{place}: the goal grid is {goal}, but the start grid is {start}")]
    GoalSize { place: Place, start: Size, goal: Size },
    #[error("the board is {0}, which passes the limit: {LIMIT}")]
    TooLarge(Size),
    #[error("the file has over {most_cells} cells, far past the limit: {LIMIT}")]
    TooMuchText { most_cells: usize },

    // The pieces.
    #[error(
        "{0}: `0` could be an empty cell or a piece, since the grid marks empty cells in \
         another way too; use one mark for empty cells, and another name for a piece"
    )]
    ZeroOrPiece(Place),
    #[error(
        "{place}: `{name}` stands in two separate places, which is ambiguous. \
         Give each piece a symbol of its own"
    )]
    Scattered { place: Place, name: String, may_be_singles: bool },
    #[error(
        "{place}: `{}` and `{}` seem to be the ends of one piece. \
         Give each domino, and every other piece, a letter of its own",
        ends[0], ends[1]
    )]
    TwoEnds { place: Place, ends: [String; 2] },
    #[error("{place}: `{name}` is no straight bar of two or more cells, as Rush Hour needs")]
    NoBar { place: Place, name: String },

    // A goal grid.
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
    #[error("{0}: the goal has a gate where the start grid has none")]
    GoalGate(Place),
    #[error("line {line}: the goal grid names no piece; draw at least one where it must end up")]
    EmptyGoal { line: usize },

    // A goal without a grid.
    #[error(
        "the puzzle has no goal. Add an empty line and a goal grid of the same size, \
         with `.` for \"anything\""
    )]
    NoGoal,
    #[error("line {line}: a goal grid seems to start here, but the goal is given as an edge")]
    TwoGoals { line: usize },
    #[error("there is no largest piece to send to an edge")]
    NoPieceToSend,
    #[error("there is no largest piece: `{}` and `{}` are equally large", .0[0], .0[1])]
    NoLargest([String; 2]),
    #[error("{place}: `{name}` is the largest piece, but it can never move")]
    CannotMove { place: Place, name: String },
    #[error("`{name}` cannot stand exactly in the middle of that edge")]
    NoMiddle { name: String },
    #[error("the puzzle has no goal; call the car that must leave `X` or `A`, or add a goal grid")]
    NoCar,
    #[error("{place}: car `{name}` cannot drive to the right edge; add a goal grid")]
    NoWayOut { place: Place, name: String },
}
