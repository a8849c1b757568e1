//! Everything that can be wrong with a puzzle file, and how the file can be edited to fix it.

use super::cell::Location;
use super::hints::{Edge, Mark};
use crate::puzzle::Rules;
use crate::size::Size;
use crate::text::count;

const LIMIT: &str = "(columns + 1) x rows may be up to 128";
const DRAW_GOAL: &str = "Draw the goal in a second grid";

/// Why a puzzle file cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Mistake {
    // The settings.
    #[error("line {line}: no rules are called `{name}`; there are `klotski` and `rush-hour`")]
    UnknownRules { line: usize, name: String },
    #[error("line {line}: this setting disagrees with the rules already given, `{}`; delete it", given.name())]
    OtherRules { line: usize, given: Rules },
    #[error(
        "line {line}: this setting disagrees with the gate already given, `{given}`; delete it"
    )]
    OtherGate { line: usize, given: String },
    #[error("line {line}: a setting belongs above the grid")]
    LateSetting { line: usize },
    #[error("`{symbol}` is not on the board; check its spelling")]
    Unused { symbol: String, mark: Mark },
    #[error("`{symbol}` is given two meanings; give each a symbol of its own")]
    TwoMeanings { symbol: String, marks: [Mark; 2] },
    #[error("{0}. If this is a Rush Hour board, put the line `rules: rush-hour` above it")]
    SeemsRushHour(Box<Mistake>),
    #[error(
        "the title mentions Rush Hour, but a title sets no rules. Put `rules: rush-hour` or \
             `rules: klotski` above the grid, with nothing else on that line"
    )]
    RulesInTitle,
    #[error(
        "line {line} is read as a title, so `{name}` would be a piece. If it is a piece, reword \
             the title. The setting for a gate is `gate: {name}`, alone on its line"
    )]
    MeaningInTitle { line: usize, name: String },
    #[error("line {line} is read as a title, so it does not set the exit. {DRAW_GOAL}")]
    ExitInTitle { line: usize, edge: Edge },
    #[error("line {line} is read as a title, so it does not choose the piece. {DRAW_GOAL}")]
    CarInTitle { line: usize, name: String },

    // The grids.
    #[error("there is no grid here")]
    NoGrid,
    #[error(
        "{at}: this row has {}, where the others have {width}; {}",
        count(*cells, "cell"),
        if cells < width { "write `.` for an empty cell, not a space" } else { "delete any extra mark, even one for the exit" }
    )]
    Ragged { at: Location, cells: usize, width: usize },
    #[error("line {line}: a board on one line is a square, such as 36 cells; this has {cells}")]
    NoSquare { line: usize, cells: usize },
    #[error(
        "from line {line} on there is one puzzle on each line, and only one can be read; \
             copy one line to a file of its own"
    )]
    OnePerLine { line: usize },
    #[error(
        "line {line} could be a single lane or a square. If it is a square, give each row a \
             line; if it is a lane, put a line of `#` under it"
    )]
    LaneOrSquare { line: usize },
    #[error("{0}: a cell seems to be left blank; write `.` for an empty cell, not a space")]
    BlankCell(Location),
    #[error(
        "line {line} could be a title or a row of the grid. If it is a title, add an empty \
             line under it; if it is a row, put a line of `#` above it"
    )]
    TitleOrRow { line: usize },
    #[error("line {line} could be a title or a mistyped row. If it is a title, add an empty line \
             under it; if it is a row, write it like the others, with {} and no space for \
             an empty one", count(*width, "cell"))]
    TitleOrRagged { line: usize, width: usize },
    #[error(
        "line {line} could be a title or a row of the start. If it is a title, add an empty \
             line under it; if it is a row, add the row that the goal grid lacks"
    )]
    GoalLacksRow { line: usize },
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
    #[error("{at}: `{name}` is not a straight bar of two or more cells, as Rush Hour needs")]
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

    // A goal without a grid. Any `choices` are the pieces that could be named to leave.
    #[error("the puzzle has no goal. Add an empty line and a goal grid, with `.` for anything")]
    NoGoal,
    #[error(
        "line {line}: a goal grid seems to start here, but the goal is given as an edge. \
             Delete the grid"
    )]
    TwoGoals { line: usize },
    #[error(
        "the goal grid does not show `{name}`, which was named as the piece that must leave. \
             Draw it there"
    )]
    CarNotInGoal { name: String },
    #[error("no cell is empty, so nothing can move. Write `.` for an empty cell, not a space")]
    NoEmptyCell { names: Vec<String> },
    #[error(
        "every piece is a bar, so they may be cars, which slide only along their length. \
             Put the line `rules: rush-hour` or `rules: klotski` above the grid"
    )]
    WhichRules,
    #[error("`x` could be a wall or a car. Write `#` for a wall, or another letter for a car")]
    WallOrCar,
    #[error("the walls leave it unclear which edge has the exit. {DRAW_GOAL}")]
    WhichExit,
    #[error(
        "{at}: `{name}` stands only in the border, so it could be a door or a piece. \
             If it is a piece, draw the goal in a second grid"
    )]
    DoorOrPiece { at: Location, name: String },
    #[error("the exit was given as the {} edge, but the gap in the border is on the {} edge. \
             Close the gap", edge.name(), gap.name())]
    GapElsewhere { gap: Edge, edge: Edge },
    #[error("there is no largest piece to send to the exit. {DRAW_GOAL}")]
    NoPieceToSend,
    #[error("there is no largest piece: `{}` and `{}` are equally large. {DRAW_GOAL}",
            names[0], names[1])]
    NoLargest { names: Vec<String> },
    #[error("{at}: `{name}` is the largest piece, but it can never move. Write `#` for a wall")]
    CannotMove { at: Location, name: String },
    #[error("`{name}` cannot stand exactly in the middle of {}. {DRAW_GOAL}",
            if *is_gap { "the gap" } else { "that edge" })]
    NoMiddle { name: String, is_gap: bool, choices: Vec<String> },

    // The car that leaves.
    #[error("no car is called `X` or `A`, or is alone on the exit's lane. {DRAW_GOAL}")]
    NoCar { choices: Vec<String> },
    #[error(
        "either car could be the one that must leave: `{usual}` by its name, or `{other}`, \
             which is on the exit's lane. {DRAW_GOAL}"
    )]
    WhichCar { usual: String, other: String },
    #[error("{at}: car `{name}` cannot drive to the exit on the {} edge. {DRAW_GOAL}", edge.name())]
    NoWayOut { at: Location, name: String, edge: Edge, choices: Vec<String> },
    #[error("{at}: car `{name}` is at the {} edge already, so another car or exit may be meant. \
             {DRAW_GOAL}", edge.name())]
    HomeAlready { at: Location, name: String, edge: Edge, choices: Vec<String> },
}

impl Mistake {
    /// Whether a file that has this mistake under the rules of Rush Hour is a board of cars.
    pub(super) fn shows_cars(&self) -> bool {
        match self {
            Self::EmptyOrPiece { symbol, .. } => symbol == "o",
            Self::OnePerLine { .. } | Self::NoSquare { .. } | Self::LaneOrSquare { .. } => true,
            Self::WallOrCar | Self::WhichExit | Self::WhichCar { .. } => true,
            Self::NoCar { choices } => !choices.is_empty(),
            Self::NoWayOut { .. } | Self::HomeAlready { .. } => true,
            _ => false,
        }
    }
}
