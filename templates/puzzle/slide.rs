//! A sliding-block puzzle as bits, and the steps that its pieces can take.

use crate::templates::page::size::Size;

/// A set of cells, one bit each, row by row. Every row ends in a spare bit, so
/// that nothing slides from one row into the next.
pub type Cells = u64;

/// For each kind of piece, the *anchors*: the first cell of each such piece.
/// Pieces of one kind can swap places without making a new position.
pub type Position = Vec<Cells>;

/// What stays the same in every position of a puzzle.
#[derive(Clone)]
pub struct Board {
    /// Each kind's shape, anchored at bit 0. Shape times anchors is the area covered.
    pub shapes: Vec<Cells>,
    /// Where the first few kinds must end up.
    pub goal: Position,
    /// Every cell that is no wall.
    pub floor: Cells,
    /// The columns and rows.
    pub grid: Size,
    /// How many bits one row takes.
    pub stride: usize,
    /// The size of the search's hash table.
    pub buckets: usize,
}

/// A direction in which one kind of piece may slide.
#[derive(Clone, Copy)]
pub struct Heading {
    pub kind: usize,
    /// How many bits a step goes right or down.
    pub forward: usize,
    /// How many bits a step goes left or up.
    pub back: usize,
    /// The cells of the shape that lead the way.
    pub edge: Cells,
    /// The gates that this kind may not cover.
    pub barred: Cells,
}

/// A puzzle's rules, as data.
pub type Headings = Vec<Heading>;

/// Takes each legal step from `position` in turn, shows it to `visit`, and takes it back.
///
/// `visit` gets the position after the step, its heading, and the anchor that moved.
pub fn for_each_step(
    board: &Board,
    headings: &Headings,
    position: &mut [Cells],
    mut visit: impl FnMut(&[Cells], &Heading, Cells),
) {
    let free = uncovered(board.floor, &board.shapes[..], position);
    for heading in headings {
        let mut anchors = with_room(position[heading.kind], heading, free);
        while anchors > 0 {
            let anchor = anchors & !(anchors - 1);
            let from_and_to = anchor | anchor << heading.forward >> heading.back;
            position[heading.kind] ^= from_and_to;
            visit(position, heading, anchor);
            position[heading.kind] ^= from_and_to;
            anchors ^= anchor;
        }
    }
}

/// The cells of `floor` that no piece covers.
fn uncovered(mut floor: Cells, shapes: &[Cells], position: &[Cells]) -> Cells {
    for kind in 0..shapes.len() {
        floor ^= shapes[kind] * position[kind];
    }
    floor
}

/// Those `anchors` whose pieces have a free cell ahead of all their leading edge.
fn with_room(mut anchors: Cells, heading: &Heading, free: Cells) -> Cells {
    let free_ahead = (free & !heading.barred) << heading.back >> heading.forward;
    let mut edge = heading.edge;
    while edge > 0 {
        anchors &= free_ahead >> edge.trailing_zeros();
        edge &= edge - 1;
    }
    anchors
}
