//! Everything that can be wrong with a puzzle file.

use super::{cell::Location, Mark};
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
    #[error("`{symbol}` is not on the board")]
    Unused { symbol: String, mark: Mark },
    #[error("`{symbol}` is given two meanings")]
    TwoMeanings { symbol: String, marks: [Mark; 2] },

    // The grids.
    #[error("there is no grid here")]
    NoGrid,
    #[error(
        "{at}: this row has {}, where the others have {width}; {}",
        crate::text::count(*cells, "cell"),
        if cells < width { "write `.` for an empty cell" } else { "delete any extra mark" }
    )]
    Ragged { at: Location, cells: usize, width: usize },
    #[error("line {line}: a board on one line is a square, such as 36 cells; this has {cells}")]
    NoSquare { line: usize, cells: usize },
    #[error("from line {line} on there is one puzzle on each line, and only one can be read")]
    OnePerLine { line: usize },
    #[error("{0}: a cell seems to be left blank; write `.` for an empty cell, not a space")]
    BlankCell(Location),
    #[error(
        "line {line} could be a title or a row of the grid. If it is a title, delete it; \
         if it is a row, give a goal grid with as many rows as the start"
    )]
    TitleOrRow { line: usize },
    #[error("line {line}: a third grid starts here; a puzzle has only a start and a goal")]
    ThirdGrid { line: usize },
    #[error("{at}: the goal grid is {goal}, but the start grid is {start}")]
    GoalSize { at: Location, start: Size, goal: Size },
    #[error("the board is {0}, which passes the limit: {LIMIT}")]
    TooLarge(Size),
    #[error("the file has over {most_cells} cells, far past the limit: {LIMIT}")]
    TooMuchText { most_cells: usize },

    // The pieces.
    #[error("{at}: `{symbol}` could be empty or a piece, since the grid also has `{other}`")]
    EmptyOrPiece { at: Location, symbol: String, other: String },
    #[error("{at}: `{name}` stands in two separate places. Give each piece a symbol of its own")]
    Scattered { at: Location, name: String, may_be_singles: bool },
    #[error("{at}: `{}` and `{}` seem to be the ends of one piece. \
             Give each domino, and every other piece, a letter of its own", ends[0], ends[1])]
    TwoEnds { at: Location, ends: [String; 2] },
    #[error("{at}: `{name}` is no straight bar of two or more cells, as Rush Hour needs")]
    NoBar { at: Location, name: String },

    // A goal grid.
    #[error("{at}: the goal must show all the `{name}` pieces or none, since they are alike")]
    SomeSingles { at: Location, name: String },
    #[error("{at}: the goal names `{name}`, which is not in the start grid")]
    Stranger { at: Location, name: String },
    #[error("{at}: `{name}` has another shape in the goal than at the start; pieces never turn")]
    GoalShape { at: Location, name: String },
    #[error("{at}: the goal puts `{name}` on a wall")]
    GoalOnWall { at: Location, name: String },
    #[error("{0}: the goal has a wall where the start grid has none")]
    GoalWall(Location),
    #[error("{0}: the goal has a gate where the start grid has none")]
    GoalGate(Location),
    #[error("line {line}: the goal grid names no piece; draw at least one where it must end up")]
    EmptyGoal { line: usize },

    // A goal without a grid.
    #[error("the puzzle has no goal. Add an empty line and a goal grid, with `.` for anything")]
    NoGoal,
    #[error("line {line}: a goal grid seems to start here, but the goal is given as an edge")]
    TwoGoals { line: usize },
    #[error("the goal grid does not show `{name}`, which is said to be the piece that must leave")]
    CarNotInGoal { name: String },
    #[error("there is no largest piece to send to an edge")]
    NoPieceToSend,
    #[error("there is no largest piece: `{}` and `{}` are equally large", .0[0], .0[1])]
    NoLargest([String; 2]),
    #[error("{at}: `{name}` is the largest piece, but it can never move")]
    CannotMove { at: Location, name: String },
    #[error("`{name}` cannot stand exactly in the middle of that edge")]
    NoMiddle { name: String },
    #[error("the puzzle has no goal; call the car that must leave `X` or `A`, or add a goal grid")]
    NoCar,
    #[error("{at}: car `{name}` cannot drive to the exit; add a goal grid")]
    NoWayOut { at: Location, name: String },
}
