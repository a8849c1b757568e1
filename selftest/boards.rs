//! Reads pictures back into boards, knowing nothing of how they were drawn.

use crate::support::picture_of;
use flipquine::Reel;
use std::collections::BTreeSet;

/// A place or a size, across and down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pair {
    pub y: usize,
    pub x: usize,
}

/// The cells of one piece, in reading order.
pub type Piece = BTreeSet<Pair>;

pub type Board = BTreeSet<Piece>;

const GUTTER: Pair = Pair { x: 2, y: 1 };

fn places(size: Pair) -> impl Iterator<Item = Pair> {
    (0..size.y).flat_map(move |y| (0..size.x).map(move |x| Pair { x, y }))
}

/// The size of a grid in a puzzle file.
pub fn size_of_grid(grid: &str) -> Pair {
    Pair { x: grid.lines().next().unwrap().len(), y: grid.lines().count() }
}

/// The pieces of a grid in a puzzle file.
pub fn pieces_of(grid: &str) -> Board {
    let rows: Vec<&[u8]> = grid.lines().map(str::as_bytes).collect();
    let cells_of =
        |name: u8| places(size_of_grid(grid)).filter(|at| rows[at.y][at.x] == name).collect();
    grid.bytes().filter(u8::is_ascii_alphanumeric).map(cells_of).collect()
}

/// The size of the cells in `pictures`, some of which must reach the board's far edges.
pub fn cell_in(pictures: &[String], grid: Pair) -> Pair {
    let lines = pictures.iter().flat_map(|picture| picture.lines());
    let width = lines.map(str::len).max().unwrap();
    let height = pictures.iter().map(|picture| picture.trim_end().lines().count()).max().unwrap();
    Pair { x: (width + GUTTER.x) / grid.x - GUTTER.x, y: (height + GUTTER.y) / grid.y - GUTTER.y }
}

/// Reads the ink of a picture as a board, and checks every character against that board.
pub fn read_board(picture: &str, grid: Pair, cell: Pair) -> Board {
    let lines: Vec<&[u8]> = picture.lines().map(str::as_bytes).collect();
    let is_ink = |x: usize, y: usize| lines.get(y).and_then(|line| line.get(x)) == Some(&b'#');
    let pitch = Pair { x: cell.x + GUTTER.x, y: cell.y + GUTTER.y };
    let mut board = Board::new();
    for at in places(grid).filter(|at| is_ink(at.x * pitch.x, at.y * pitch.y)) {
        let (x, y) = (at.x * pitch.x, at.y * pitch.y);
        let left = (x > 0 && is_ink(x - 1, y)).then(|| Pair { x: at.x - 1, ..at });
        let above = (y > 0 && is_ink(x, y - 1)).then(|| Pair { y: at.y - 1, ..at });
        let mut piece = Piece::from([at]);
        board.retain(|other| {
            let is_joined = [left, above].iter().flatten().any(|cell| other.contains(cell));
            piece.extend(other.iter().filter(|_| is_joined));
            !is_joined
        });
        board.insert(piece);
    }
    let width = lines.iter().map(|line| line.len()).max().unwrap().max(grid.x * pitch.x);
    for Pair { x, y } in places(Pair { x: width, y: lines.len().max(grid.y * pitch.y) }) {
        // A gutter is ink if one piece covers the cells on both its sides.
        let columns = [x / pitch.x, (x + GUTTER.x) / pitch.x];
        let rows = [y / pitch.y, (y + GUTTER.y) / pitch.y];
        let covers = |piece: &Piece| {
            columns.iter().all(|&x| rows.iter().all(|&y| piece.contains(&Pair { x, y })))
        };
        assert_eq!(is_ink(x, y), board.iter().any(covers), "column {x}, line {y} of\n{picture}");
    }
    board
}

/// `piece` after a step `U`, `D`, `L` or `R`, which may take it off the board.
pub fn slid(piece: &Piece, direction: char) -> Piece {
    let offset =
        |less: char, more: char| isize::from(direction == more) - isize::from(direction == less);
    let moved = |at: &Pair| Pair {
        x: at.x.wrapping_add_signed(offset('L', 'R')),
        y: at.y.wrapping_add_signed(offset('U', 'D')),
    };
    piece.iter().map(moved).collect()
}

/// A piece before a step, and the way that it went.
pub struct Step {
    pub piece: Piece,
    pub direction: char,
}

/// The one step between two boards.
#[track_caller]
pub fn step_between(before: &Board, after: &Board) -> Step {
    let (gone, come) = (Vec::from_iter(before - after), Vec::from_iter(after - before));
    assert_eq!((gone.len(), come.len()), (1, 1));
    let direction = "UDLR".chars().find(|&direction| slid(&gone[0], direction) == come[0]);
    Step { piece: gone[0].clone(), direction: direction.expect("a step of one cell") }
}

/// Checks that `reel` draws steps from the start of `puzzle` to its goal, and gives them.
pub fn check_solution(reel: &Reel, puzzle: &str, cell: Pair) -> Vec<Step> {
    let (start, goal) = puzzle.split_once("\n\n").unwrap();
    let read = |page| read_board(&picture_of(page), size_of_grid(start), cell);
    let boards: Vec<Board> = reel.pages().map(read).collect();
    assert_eq!(boards[0], pieces_of(start));
    assert!(pieces_of(goal).is_subset(&boards[boards.len() - 1]));
    let rows: Vec<&[u8]> = start.lines().map(str::as_bytes).collect();
    assert!(boards.iter().flatten().flatten().all(|at| rows[at.y][at.x] != b'#'));
    boards.windows(2).map(|pair| step_between(&pair[0], &pair[1])).collect()
}
