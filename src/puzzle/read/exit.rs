//! Finds the exit of a board that has no goal grid, and the places at which a piece has reached it.

use super::cell::Cell;
use super::grid::Grid;
use super::hints::{Edge, Hints, Mark};
use super::mistake::Mistake;
use crate::puzzle::{bits, Area, Puzzle};

/// The outermost cells of a grid, as it was drawn.
pub struct Border {
    /// The sides that are a wall with a gap in it.
    gaps: Vec<Edge>,
    /// Whether all four sides are walls. If not, a gap may be a mere notch in the board.
    is_whole: bool,
}

impl Border {
    pub fn of(grid: &Grid) -> Self {
        let mut border = Border { gaps: Vec::new(), is_whole: true };
        for edge in Edge::ALL {
            let is_wall = Vec::from_iter(side(grid, edge).into_iter().map(Cell::is_wall));
            match is_wall[..] {
                _ if !is_wall.contains(&false) => {}
                // `#.#` and `#..###` have a gap. `#....#` is open, between two other walls.
                [true, ref between @ .., true] if between.len() == 1 || between.contains(&true) => {
                    border.gaps.push(edge);
                }
                _ => border.is_whole = false,
            }
        }
        border
    }

    /// The exit: the gap, or else the edge that the `hints` name, or else in Rush Hour the right one.
    pub fn exit(&self, hints: &Hints) -> Result<Exit, Mistake> {
        let edge = match (hints.goal, &self.gaps[..]) {
            (Some(edge), &[gap, ..]) if self.is_whole && !self.gaps.contains(&edge) => {
                return Err(Mistake::GapElsewhere { gap, edge });
            }
            (Some(edge), _) => edge,
            (None, &[gap]) if self.is_whole => gap,
            (None, _) if !hints.is_rush_hour() => return Err(Mistake::NoGoal),
            (None, [] | [Edge::Right]) => Edge::Right,
            (None, _) => return Err(Mistake::WhichExit),
        };
        Ok(Exit { edge, is_gap: self.gaps.contains(&edge) })
    }

    /// Refuses a symbol that stands only in the border's gaps, since it may draw a door.
    pub fn check_gaps(&self, grid: &Grid, exit: Exit) -> Result<(), Mistake> {
        let gaps = self.gaps.iter().filter(|&&gap| self.is_whole || gap == exit.edge);
        let border = Vec::from_iter(gaps.flat_map(|&gap| side(grid, gap)));
        let is_inside = |cell: &&Cell| border.iter().all(|outer| outer.at != cell.at);
        let inside = Vec::from_iter(grid.iter().flatten().filter(is_inside));
        for cell in border.iter().filter(|cell| cell.mark == Mark::Piece) {
            if inside.iter().all(|inner| inner.symbol != cell.symbol) {
                return Err(Mistake::DoorOrPiece { at: cell.at, name: cell.symbol.clone() });
            }
        }
        Ok(())
    }
}

/// The cells along one `edge` of `grid`.
fn side(grid: &Grid, edge: Edge) -> Vec<&Cell> {
    match edge {
        Edge::Top => grid[0].iter().collect(),
        Edge::Bottom => grid[grid.len() - 1].iter().collect(),
        Edge::Left => grid.iter().map(|row| &row[0]).collect(),
        Edge::Right => grid.iter().map(|row| &row[row.len() - 1]).collect(),
    }
}

/// Where a piece leaves the board.
#[derive(Clone, Copy)]
pub struct Exit {
    pub edge: Edge,
    /// Whether the exit is a gap in a wall. Otherwise no part of the edge is marked.
    pub is_gap: bool,
}

impl Exit {
    /// The piece that covers `area`, in the middle of the gap or the edge, if it can stand there.
    pub fn centred(self, board: &Puzzle, area: Area) -> Option<Area> {
        let mut places: &[Option<Area>] = &self.places(board, area);
        if self.is_gap {
            let first: usize = places.iter().position(Option::is_some)?;
            places = &places[first..=places.iter().rposition(Option::is_some)?];
        }
        let fits_two_gaps = self.is_gap && places.contains(&None);
        places[places.len() / 2].filter(|_| places.len() % 2 == 1 && !fits_two_gaps)
    }

    /// The car that covers `area`, once it has driven straight to the edge, if it can.
    pub fn driven(self, board: &Puzzle, area: Area) -> Option<Area> {
        let lies_across = area >> area.trailing_zeros() & 0b10 != 0;
        let place = self.places(board, area)[self.lane_of(board, area)];
        place.filter(|_| lies_across == self.is_sideways())
    }

    /// Whether the car that covers `area` lies along the exit's lane. That is the gap's lane, or
    /// else the middle one (the first, of two).
    pub fn has_on_its_lane(self, board: &Puzzle, area: Area) -> bool {
        let lanes = if self.is_sideways() { board.size.height } else { board.size.width };
        let is_in_middle = self.lane_of(board, area) == (lanes - 1) / 2;
        self.driven(board, area).is_some() && (self.is_gap || is_in_middle)
    }

    fn is_sideways(self) -> bool {
        matches!(self.edge, Edge::Left | Edge::Right)
    }

    /// The row of a car's first cell or, for an exit at the top or the bottom, its column.
    fn lane_of(self, board: &Puzzle, area: Area) -> usize {
        let anchor = area.trailing_zeros() as usize;
        if self.is_sideways() {
            anchor / board.stride()
        } else {
            anchor % board.stride()
        }
    }

    /// The piece at each place along the edge, or `None` where a wall is in the way.
    fn places(self, board: &Puzzle, area: Area) -> Vec<Option<Area>> {
        let stride = board.stride();
        let left = bits(area).map(|bit| bit as usize % stride).min().unwrap_or(0);
        let top = area.trailing_zeros() as usize / stride;
        let in_corner = area >> (top * stride + left);
        let right = bits(in_corner).map(|bit| bit as usize % stride).max().unwrap_or(0);
        let last_x = board.size.width - 1 - right;
        let last_y = board.size.height - 1 - in_corner.ilog2() as usize / stride;
        let at = |x: usize, y: usize| {
            Some(in_corner << (y * stride + x)).filter(|place| place & !board.floor == 0)
        };
        match self.edge {
            Edge::Top => (0..=last_x).map(|x| at(x, 0)).collect(),
            Edge::Bottom => (0..=last_x).map(|x| at(x, last_y)).collect(),
            Edge::Left => (0..=last_y).map(|y| at(0, y)).collect(),
            Edge::Right => (0..=last_y).map(|y| at(last_x, y)).collect(),
        }
    }
}
