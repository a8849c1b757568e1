//! Reads a puzzle from its drawing, which anyone may have edited.
//!
//! A grid means here what it means in a puzzle file, or it is refused. There is no room to say
//! why; `src/puzzle/read/drawing.rs` does that.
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
pub const NO_PIECES: &[u8; 3] = b".#-";

/// What a page says if its drawing cannot be read. Saved pages are recognised by these words.
const BAD_BOARD: &str = "bad board";

/// A puzzle as anyone would type it. A page calls these fields `START`, `GOAL` and `CARS`.
#[derive(Clone, Debug)]
pub struct Drawing {
    pub start: Rows,
    /// It may leave out empty rows at its end. Rows past the board's last start again at the top,
    /// to show gates that pieces hide in both grids.
    pub goal: Rows,
    /// Whether pieces slide only along their length, as in Rush Hour.
    pub cars: bool,
}

/// A puzzle as the search takes it.
pub struct Setup {
    pub start: Position,
    pub board: Board,
    pub headings: Headings,
}

/// Where the symbols of a drawing stand.
struct Survey {
    /// For each symbol's byte, the cells that show it: at the start, in the goal, and below it.
    places: [[Cells; 3]; 256],
    /// Whether the rows are equally long, and make a board that fits the bits of [`Cells`].
    is_grid: bool,
}

/// The kinds of piece that have been found so far.
struct Kinds {
    shapes: Vec<Cells>,
    goal: Position,
    headings: Headings,
    at_start: Position,
    /// The cells that the kinds with a goal cover at the start. Only they may hide a gate.
    cover: Cells,
}

/// What decides where a kind may slide.
struct Rules {
    gates: Cells,
    /// How many bits one row takes.
    row_bits: usize,
    cars: bool,
}

/// The puzzle in `drawing`, for a search whose hash table has so many `buckets`.
pub fn read(drawing: &Drawing, buckets: usize) -> Result<Setup, &'static str> {
    let grid = Size { width: drawing.start[0].len(), height: drawing.start.len() };
    // One row of 63 cells takes 64 bits, and a shift by 64 overflows. A shift by 63 also moves any
    // piece off such a board.
    let stride = grid.width.min(62) + 1;
    let mut kinds =
        Kinds { shapes: vec![], goal: vec![], headings: vec![], at_start: vec![], cover: 0 };
    let Survey { places, is_grid: mut is_sound } = survey(drawing, grid, stride);
    let [open_gates, gates_in_goal, hidden_gates] = places[GATE as usize];
    let gates = open_gates | gates_in_goal | hidden_gates;
    let rules = Rules { gates, row_bits: stride, cars: drawing.cars };
    // Adding a piece puts its cells in `floor`, which also marks the piece as already added.
    let mut floor = places[EMPTY as usize][0] | open_gates;

    // The goal's symbols come first, as the search wants the kinds that have a goal first.
    for row in drawing.goal.iter().chain(&drawing.start) {
        for symbol in row.bytes() {
            let [covered, target, below_goal] = places[symbol as usize];
            if covered & floor == 0 && !NO_PIECES.contains(&symbol) {
                floor |= covered;
                let drawn = one_piece(symbol, covered);
                let shape = joined_to_anchor(drawn, stride);
                add_pieces(&mut kinds, shape, covered, target, &rules);
                // No cell may be apart from its piece, left over in the goal, or below the goal.
                is_sound &= drawn ^ shape | target % shape | below_goal == 0
                    && (!drawing.cars || is_car(symbol, &kinds));
            }
        }
    }
    // The goal must show a piece. A gate or wall that it shows must be possible at the start.
    if !is_sound
        || kinds.goal.is_empty()
        || gates & !open_gates & !kinds.cover | places[WALL as usize][1] & floor > 0
    {
        Err(BAD_BOARD)?;
    }
    let board = Board { shapes: kinds.shapes, goal: kinds.goal, floor, grid, stride, buckets };
    Ok(Setup { start: kinds.at_start, board, headings: kinds.headings })
}

/// Looks at each cell of `drawing`, whose rows should make this `grid`.
#[allow(clippy::explicit_counter_loop, reason = "a counter is quicker to compile than an iterator")]
fn survey(drawing: &Drawing, grid: Size, stride: usize) -> Survey {
    let mut is_grid = (grid.width + 1) * grid.height <= 64;
    // Nothing else tells the compacted page that these are `Cells`.
    let mut places = [[0u64; 3]; 256];
    let mut y = 0;
    for row in drawing.start.iter().chain(&drawing.goal) {
        is_grid &= row.len() == grid.width;
        let mut bit = y % grid.height * stride;
        for symbol in row.bytes() {
            places[symbol as usize][(y / grid.height).min(2)] |= 1 << bit % 64;
            bit += 1;
        }
        y += 1;
    }
    Survey { places, is_grid }
}

/// The cells of one piece that shows `symbol`, anchored at bit 0. A symbol that can show no piece
/// has none.
fn one_piece(symbol: u8, covered: Cells) -> Cells {
    match symbol {
        // A letter or a digit names one piece. In a puzzle file, `0` is an empty cell.
        b'1'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' => covered >> covered.trailing_zeros() % 64,
        // A sign makes a piece of each cell. Escapes stand in once the five signs are used up.
        b'*' | b'+' | b'$'..=b'&' | 1..=8 | 14..=31 => 1,
        _ => 0,
    }
}

/// The anchor, and those of `cells` that are connected to it.
fn joined_to_anchor(cells: Cells, stride: usize) -> Cells {
    let mut joined = 1;
    for _ in 0..64 {
        joined |= cells & (joined << 1 | joined >> 1 | joined << stride | joined >> stride);
    }
    joined
}

/// Whether the latest piece can be a car. Only a straight bar gets exactly two headings, and in a
/// file of Rush Hour `o` is an empty cell and `x` a wall.
fn is_car(symbol: u8, kinds: &Kinds) -> bool {
    kinds.headings.len() == 2 * kinds.shapes.len() && symbol != b'o' && symbol != b'x'
}

/// Adds the pieces of one symbol, which must get from the cells `covered` to any `target`.
/// Shape times anchors is the area covered, so dividing gives the anchors.
fn add_pieces(kinds: &mut Kinds, shape: Cells, covered: Cells, target: Cells, rules: &Rules) {
    // Pieces without a goal are of one kind if they have one shape.
    let mut kind = kinds.goal.len();
    while kind < kinds.shapes.len() && kinds.shapes[kind] != shape {
        kind += 1;
    }
    if kind == kinds.shapes.len() {
        kinds.shapes.push(shape);
        kinds.at_start.push(0);
        let mut barred = rules.gates;
        if target > 0 {
            kinds.goal.push(target / shape);
            kinds.cover |= covered;
            barred = 0;
        }
        // Right, left, down and up.
        for (forward, back) in [(1, 0), (0, 1), (rules.row_bits, 0), (0, rules.row_bits)] {
            let edge = shape & !(shape << back >> forward);
            // Cars cannot slide sideways, which is when the whole shape is the leading edge.
            if edge < shape || !rules.cars {
                kinds.headings.push(Heading { kind, forward, back, edge, barred });
            }
        }
    }
    kinds.at_start[kind] |= covered / shape;
}
