//! The pieces of a game as blocks of text: where they lie on a page, and what position that is.

use crate::templates::page::pour::runs_of;
use crate::templates::page::size::Size;
use crate::templates::puzzle::draw::{draw, GUTTER_HEIGHT, GUTTER_WIDTH};
use crate::templates::puzzle::slide::{Board, Cells, Headings, Position};

/// The line on which the board starts. The shelf is line 0, and an empty line follows it.
pub const TOP_LINE: usize = 2;

/// One unbroken line of a piece.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Strip {
    /// Counted from the shelf.
    pub line: usize,
    /// Counted from 0.
    pub column: usize,
    pub content: String,
}

/// All the strips of one piece, in reading order.
pub type Block = Vec<Strip>;

/// A puzzle, and how its pieces are drawn.
pub struct Table {
    pub board: Board,
    pub headings: Headings,
    /// How many characters one cell of the board takes.
    pub cell: Size,
    /// The kind of each piece.
    pub kind_of: Vec<usize>,
    /// For each kind, the anchor at which it lies in the board's top left corner.
    pub corners: Vec<Cells>,
}

/// The position in which the pieces have these `anchors`. It does not tell alike pieces apart.
pub fn position_of(table: &Table, anchors: &[Cells]) -> Position {
    let mut position: Position = vec![0; table.corners.len()];
    for piece in 0..anchors.len() {
        position[table.kind_of[piece]] |= anchors[piece];
    }
    position
}

/// Takes the step that leads to `next` with the one piece that can take it.
pub fn follow(table: &Table, anchors: &mut [Cells], next: &[Cells]) {
    let position = position_of(table, anchors);
    for (anchor, &kind) in anchors.iter_mut().zip(&table.kind_of) {
        if *anchor & next[kind] == 0 {
            *anchor = next[kind] & !position[kind];
        }
    }
}

/// The strips of `piece` when it stands at `anchor`, as plain ink.
pub fn outline(table: &Table, piece: usize, anchor: Cells) -> Block {
    let mut alone: Position = vec![0; table.corners.len()];
    alone[table.kind_of[piece]] = anchor;
    let picture = draw(&table.board, &alone, table.cell);
    let mut block: Block = vec![];
    for (row, ink) in picture.lines().enumerate() {
        for run in runs_of(ink.as_bytes()) {
            let content = "#".repeat(run.length);
            block.push(Strip { line: TOP_LINE + row, column: run.offset, content });
        }
    }
    block
}

/// The strips of `piece` in the board's corner, which give its shape and each strip's length.
pub fn model(table: &Table, piece: usize) -> Block {
    outline(table, piece, table.corners[table.kind_of[piece]])
}

/// Moves each block to its piece's anchor.
pub fn arrange(table: &Table, blocks: &mut [Block], anchors: &[Cells]) {
    for piece in 0..anchors.len() {
        for (strip, place) in blocks[piece].iter_mut().zip(outline(table, piece, anchors[piece])) {
            strip.line = place.line;
            strip.column = place.column;
        }
    }
}

/// The anchor of the `piece` whose text is `block`, or what is wrong with where that lies.
pub fn locate(table: &Table, piece: usize, block: &[Strip]) -> Result<Cells, String> {
    let (board, model) = (&table.board, model(table, piece));
    let across = table.cell.width + GUTTER_WIDTH;
    let down = table.cell.height + GUTTER_HEIGHT;
    if block.len() != model.len() {
        return Err("has lines missing, or too many".into());
    }
    let mut is_whole = true;
    let mut is_inside = true;
    for (strip, ink) in block.iter().zip(&model) {
        is_whole &= strip.line + model[0].line == ink.line + block[0].line
            && strip.column + model[0].column == ink.column + block[0].column;
        is_inside &= (TOP_LINE..TOP_LINE + board.grid.height * down - 1).contains(&strip.line)
            && strip.column + ink.content.len() < board.grid.width * across;
    }
    if !is_whole {
        return Err("is torn: move all its lines alike".into());
    }
    if !is_inside {
        return Err("is outside the board".into());
    }
    let (left, top) = (block[0].column - model[0].column, block[0].line - TOP_LINE);
    if left % across + top % down > 0 {
        return Err(format!(
            "is off the grid: cells start every {across} columns and {down} lines, and a tab is one column"
        ));
    }
    let kind = table.kind_of[piece];
    let anchor = table.corners[kind] << (top / down * board.stride + left / across);
    let covered = board.shapes[kind] * anchor;
    if covered & !board.floor > 0 {
        return Err("is on a wall".into());
    }
    if table.headings.iter().any(|heading| heading.kind == kind && covered & heading.barred > 0) {
        return Err("is on a gate, which only a piece with a goal may cover".into());
    }
    Ok(anchor)
}
