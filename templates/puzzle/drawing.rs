//! Reads a puzzle from its drawing, which anyone may have edited. It has room for only a few
//! checks; `src/puzzle/read/drawing.rs` is the strict reader, which names any slip.
//!
//! The order in which kinds and their headings are found decides which shortest solution the
//! search finds. Saved pages count on it, so it must never change.

use super::slide::{Board, Cells, Heading, Headings, Position};
use crate::templates::page::size::Size;

/// A grid with one character for each cell. On a page it is an array of string literals.
pub type Rows = Box<[String]>;

/// A cell that no piece covers.
pub const EMPTY: u8 = b'.';

/// A cell that no piece may cover.
pub const WALL: u8 = b'#';

/// A cell that only pieces with a goal may cover.
pub const GATE: u8 = b'-';

/// The symbols that are no pieces.
const NO_PIECES: &[u8; 3] = b".#-";

/// What a page says if its drawing cannot be read. Saved pages are recognised by these words.
pub const BAD_BOARD: &str = "bad board";

/// A puzzle as anyone would type it.
///
/// The cells that show one letter are one piece. Any other symbol, such as a digit, is a piece of
/// one cell, and those that show the same symbol share their goals.
#[derive(Clone)]
pub struct Drawing {
    pub start: Rows,
    /// It may leave out empty rows at its end. Rows past the board's last start again at the top,
    /// to show gates that pieces hide in both grids.
    pub goal: Rows,
    /// Whether pieces slide only along their length, as in Rush Hour.
    pub are_cars: bool,
}

/// A puzzle as the search takes it.
pub struct Setup {
    pub start: Position,
    pub board: Board,
    pub headings: Headings,
}

/// The kinds of piece that have been found so far.
struct Kinds {
    shapes: Vec<Cells>,
    goal: Position,
    headings: Headings,
    at_start: Position,
}

/// What decides where a kind may slide.
struct Rules {
    gates: Cells,
    /// How many bits one row takes.
    row_bits: usize,
    are_cars: bool,
}

/// For each symbol's byte, the cells that show it: at the start, in the goal, and below the goal.
type Places = [[Cells; 3]; 256];

/// The puzzle in `drawing`, for a search whose hash table has so many `buckets`.
pub fn read(drawing: &Drawing, buckets: usize) -> Result<Setup, &'static str> {
    let grid = Size { width: drawing.start[0].len(), height: drawing.start.len() };
    // One row of 63 cells takes 64 bits, and a shift by 64 overflows. A shift by 63 also moves any
    // piece off such a board.
    let stride = grid.width.min(62) + 1;
    let mut is_sound = (grid.width + 1) * grid.height <= 64;
    let mut kinds = Kinds { shapes: vec![], goal: vec![], headings: vec![], at_start: vec![] };
    let places = find_symbols(drawing, grid, stride, &mut is_sound);
    let [open_gates, gates_in_goal, hidden_gates] = places[GATE as usize];
    let gates = open_gates | gates_in_goal | hidden_gates;
    let rules = Rules { gates, row_bits: stride, are_cars: drawing.are_cars };
    // A piece's cells join the floor when it is added, which shows that it has been.
    let mut floor = places[EMPTY as usize][0] | open_gates;

    // The goal's symbols come first, as the search wants the kinds that have a goal first.
    for row in drawing.goal.iter().chain(&drawing.start) {
        for symbol in row.bytes() {
            let [covered, target, below_goal] = places[symbol as usize];
            if covered & floor == 0 && !NO_PIECES.contains(&symbol) {
                floor |= covered;
                let shape = shape_of(symbol, covered);
                // Shape times anchors is the area covered, so dividing gives the anchors.
                is_sound &= (target % shape | below_goal) == 0;
                add_pieces(&mut kinds, shape, covered / shape, target / shape, &rules);
            }
        }
    }
    if !is_sound || kinds.goal.is_empty() {
        Err(BAD_BOARD)?;
    }
    let board = Board { shapes: kinds.shapes, goal: kinds.goal, floor, grid, stride, buckets };
    Ok(Setup { start: kinds.at_start, board, headings: kinds.headings })
}

/// Looks at each cell of `drawing`. It is not sound if its rows do not make a `grid`.
#[allow(clippy::explicit_counter_loop, reason = "a counter is quicker to compile than an iterator")]
fn find_symbols(drawing: &Drawing, grid: Size, stride: usize, is_sound: &mut bool) -> Places {
    // Nothing else tells the compacted page that these are `Cells`.
    let mut places = [[0u64; 3]; 256];
    let mut y = 0;
    for row in drawing.start.iter().chain(&drawing.goal) {
        *is_sound &= row.len() == grid.width;
        let mut bit = y % grid.height * stride;
        for symbol in row.bytes() {
            // A page could not print a space, a quote or a character that is not ASCII.
            *is_sound &= symbol > b'"' && symbol < 127;
            places[symbol as usize][Ord::min(y / grid.height, 2)] |= 1 << bit % 64;
            bit += 1;
        }
        y += 1;
    }
    places
}

/// The shape of the piece or pieces that show `symbol`, and cover these cells.
fn shape_of(symbol: u8, covered: Cells) -> Cells {
    if covered > 0 && char::from(symbol).is_alphabetic() {
        covered >> covered.trailing_zeros()
    } else {
        1
    }
}

/// Adds the pieces of one symbol, which have these `anchors` and must reach these `goals`.
fn add_pieces(kinds: &mut Kinds, shape: Cells, anchors: Cells, goals: Cells, rules: &Rules) {
    // Pieces without a goal are of one kind if they have one shape.
    let mut kind = kinds.goal.len();
    while kind < kinds.shapes.len() && kinds.shapes[kind] != shape {
        kind += 1;
    }
    if kind == kinds.shapes.len() {
        kinds.shapes.push(shape);
        kinds.at_start.push(0);
        let mut barred = rules.gates;
        if goals > 0 {
            kinds.goal.push(goals);
            barred = 0;
        }
        // Right, left, down and up.
        for (forward, back) in [(1, 0), (0, 1), (rules.row_bits, 0), (0, rules.row_bits)] {
            let edge = shape & !(shape << back >> forward);
            // Cars skip a direction in which every cell leads, since that is sideways.
            if edge < shape || !rules.are_cars {
                kinds.headings.push(Heading { kind, forward, back, edge, barred });
            }
        }
    }
    kinds.at_start[kind] |= anchors;
}
