use super::*;
use crate::puzzle::classics::Classic;
use crate::templates::puzzle::draw::{GUTTER_HEIGHT, GUTTER_WIDTH};

const CELLS: [Size; 3] = [Size::new(4, 1), Size::new(18, 13), Size::new(41, 6)];
const MARGIN: usize = 4;

/// The page of a position written as `AB./CC.`, where each letter is one piece.
fn page(position: &str, cell: Size) -> String {
    let rows: Vec<&[u8]> = position.split('/').map(str::as_bytes).collect();
    let mut page = "\n".repeat(MARGIN);
    for y in 0..2 * rows.len() - 1 {
        let mut line = String::new();
        for x in 0..2 * rows[0].len() - 1 {
            let (across, down) = ([x / 2, x.div_ceil(2)], [y / 2, y.div_ceil(2)]);
            let name = rows[y / 2][x / 2];
            let is_ink = name != b'.' && down.map(|y| across.map(|x| rows[y][x])) == [[name; 2]; 2];
            line += &if is_ink { "#" } else { " " }.repeat([cell.width, GUTTER_WIDTH][x % 2]);
        }
        page += &(line + "\n").repeat([cell.height, GUTTER_HEIGHT][y % 2]);
    }
    page + "\n// 1/1\n"
}

/// What `board` paints in each cell: a piece's number, `*` for the goal, or `.`.
fn painted(board: &Board, page: usize, cell: Size) -> String {
    let layers = board.layers(page);
    let mark = |column, line| {
        let is_here = |Layer { rectangle, .. }: &&Layer| {
            rectangle.columns.contains(&column) && rectangle.lines.contains(&line)
        };
        match layers.iter().rfind(is_here).unwrap().surface {
            Surface::Piece(number) => number.to_string(),
            Surface::Goal => "*".into(),
            _ => ".".into(),
        }
    };
    let columns = board.floor.columns.clone().step_by(cell.width + GUTTER_WIDTH);
    let row = |line| String::from_iter(columns.clone().map(|column| mark(column, line)));
    Vec::from_iter(board.floor.lines.clone().step_by(cell.height + GUTTER_HEIGHT).map(row))
        .join("/")
}

/// Positions and their paint are listed with spaces between. No paint means no board.
#[track_caller]
fn check(positions: &str, expected: &str) {
    for cell in CELLS {
        let pages = Vec::from_iter(positions.split(' ').map(|position| page(position, cell)));
        let board = Board::of(pages.iter().map(String::as_str));
        let paint = (0..pages.len()).filter_map(|page| Some(painted(board.as_ref()?, page, cell)));
        assert_eq!(Vec::from_iter(paint).join(" "), expected, "cells of {cell}");
    }
}

#[test]
fn pieces_that_look_alike_keep_their_numbers() {
    check("AB/C. A./CB .A/CB CA/.B", "12/0. 1./02 *1/02 01/.2");
}

#[test]
fn the_piece_that_moves_last_comes_first_and_its_end_is_marked() {
    check("ABB./.B.. A.BB/..B. .ABB/..B.", "011./.1.. 0*11/..1. .011/..1.");
    check("AAA./ABA./AAA. .AAA/.ABA/.AAA", "");
    check("AAA./ABA./AAAC AAA./ABAC/AAA.", "111./121*/1110 111./1210/111.");
}

#[test]
fn a_single_page_has_no_goal_and_no_red_piece() {
    check("A.B/.CC", "1.2/.33");
    check("AA/A.", "");
}

#[test]
fn other_reels_have_no_board() {
    check("A.B A.B", "");
    check("A.B. .A.B", "");
    check("A.B ACB", "");
    check("A..B ..AB", "");
    check("A./.B .A/.B ../AB", "");
    check("AA../B... ..A./B.A.", "");
    assert!(Board::of(["####\n", " ####\n"]).is_none());
    assert!(Board::of(["####  ####\n ##   ####\n"]).is_none());
    assert!(Board::of(["\n", "\n"]).is_none());
}

#[test]
fn the_default_reel_is_followed_to_its_end() {
    let board = Board::of(crate::generate("super-century", 0).unwrap().pages()).unwrap();
    let steps: usize = board.pieces.iter().map(|piece| piece.stops.len() - 1).sum();
    assert_eq!((board.pieces.len(), steps), (10, 179));
    assert_eq!(board.pieces[0].last_stop().corner, Corner { column: 20, line: MARGIN });
    let starts_as = |name| board.starts_as(&Classic::named(name).unwrap().puzzle());
    assert_eq!(["super-century", "century", "hughes"].map(starts_as), [true, false, false]);
}
