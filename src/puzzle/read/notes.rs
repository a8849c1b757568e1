//! What the reader assumed, where a careful person might have meant something else.

/// One assumption.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// The line is skipped, but could be a row.
    SkippedLine { line: usize, text: String },
    /// The line is the first row, but could be a title.
    FirstRow { line: usize, text: String },
    /// A board on one line is a single lane, but could be a square.
    SingleLane,
    /// The `x` cells are walls, but could be a car.
    WallsOfX,
    /// This car leaves by the right edge, in spite of the `doubt`.
    RightExit { name: String, doubt: &'static str },
    /// Under the rules of Rush Hour, this piece goes to an edge only because it is the largest.
    LargestLeaves { name: String },
}
