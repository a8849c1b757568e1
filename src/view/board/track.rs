//! Follows the pieces from page to page, and decides whether a reel shows a sliding-block puzzle.
//!
//! A reel counts as a puzzle's if both of these hold. Any other reel has no board.
//!
//! - Every patch of ink lines up with one grid of cells, with gutters between them.
//! - From each page to the next, exactly one patch moves, and by exactly one cell.

use super::patch::{patches, Patch, Strip};
use super::{Board, Piece, Stop};
use crate::size::Size;
use crate::templates::puzzle::draw::{GUTTER_HEIGHT, GUTTER_WIDTH};

/// A reel's board has at most 64 cells, so more patches than this are not its pieces.
const MOST_PIECES: usize = 64;

impl Board {
    /// The board of `pages`, if they are of sliding pieces.
    pub fn of<'a>(pages: impl IntoIterator<Item = &'a str>) -> Option<Board> {
        let mut pages = pages.into_iter().map(|page| patches(page).take(MOST_PIECES + 1));
        let mut pieces = Vec::from_iter(pages.next()?.map(Piece::starting_as));
        let mut last_page = 0;
        for found in pages {
            last_page += 1;
            follow_step(&mut pieces, found.collect(), last_page)?;
        }
        // A single page with a single patch is a picture, not a board.
        let fewest = if last_page == 0 { 2 } else { 1 };
        if !(fewest..=MOST_PIECES).contains(&pieces.len()) {
            return None;
        }
        let pitch = pitch_of(&pieces);
        let has_cells = pitch.width > GUTTER_WIDTH && pitch.height > GUTTER_HEIGHT;
        if !has_cells || !pieces.iter().all(|piece| moves_by_steps(piece, pitch)) {
            return None;
        }
        let moved_last = pieces.iter().position(|piece| piece.last_stop().page == last_page)?;
        pieces[..=moved_last].rotate_right(1);
        Some(Board::new(pieces, pitch))
    }
}

/// Records the one piece that has moved on `page`, or gives `None` if anything else has changed.
fn follow_step(pieces: &mut [Piece], mut found: Vec<Patch>, page: usize) -> Option<()> {
    let mut missing = Vec::new();
    for piece in pieces {
        let corner = piece.last_stop().corner;
        match found.iter().position(|at| at.corner == corner && at.shape == piece.shape) {
            Some(index) => drop(found.swap_remove(index)),
            None => missing.push(piece),
        }
    }
    let ([piece], [patch]) = (&mut missing[..], &found[..]) else { return None };
    (piece.shape == patch.shape).then(|| piece.stops.push(Stop { page, corner: patch.corner }))
}

impl Piece {
    /// Whether all the columns of `strip` are ink on `line` of the shape.
    fn covers(&self, line: usize, strip: Strip) -> bool {
        let after =
            self.shape.partition_point(|other| *other < Strip::bound(line, strip.start + 1));
        self.shape[..after].last().is_some_and(|other| other.line == line && other.end >= strip.end)
    }
}

/// The size of a cell with its gutters. Cells start wherever a piece starts, and one gutter after
/// it ends, so the size is the greatest common divisor of all those columns, and of all those lines.
fn pitch_of(pieces: &[Piece]) -> Size {
    let top = pieces[0].stops[0].corner.line;
    let mut pitch = Size::new(0, 0);
    let mut cell_starts_at = |column, line| {
        pitch = Size::new(common_divisor(pitch.width, column), common_divisor(pitch.height, line));
    };
    for piece in pieces {
        for Stop { corner, .. } in &piece.stops {
            cell_starts_at(corner.column, corner.line.abs_diff(top));
        }
        for &strip in &piece.shape {
            cell_starts_at(strip.start, 0);
            cell_starts_at(strip.end + GUTTER_WIDTH, 0);
            if strip.line > 0 && !piece.covers(strip.line - 1, strip) {
                cell_starts_at(0, strip.line);
            }
            if !piece.covers(strip.line + 1, strip) {
                cell_starts_at(0, strip.line + 1 + GUTTER_HEIGHT);
            }
        }
    }
    pitch
}

fn common_divisor(one: usize, other: usize) -> usize {
    if other == 0 {
        one
    } else {
        common_divisor(other, one % other)
    }
}

fn moves_by_steps(piece: &Piece, pitch: Size) -> bool {
    let steps = [Size::new(pitch.width, 0), Size::new(0, pitch.height)];
    piece.stops.windows(2).all(|pair| {
        let (from, to) = (pair[0].corner, pair[1].corner);
        steps.contains(&Size::new(from.column.abs_diff(to.column), from.line.abs_diff(to.line)))
    })
}
