use super::cell::Location;
use super::hints::{Edge, Mark};
use super::Mistake::*;
use super::*;
use crate::puzzle::Area;
use crate::size::Size;

#[cfg(feature = "cli")]
mod drawings;
mod exits;
mod format_2;
mod mistakes;
mod rush_hour;
mod titles;

const CLEAN: &str = "AXXB\nAXXB\nC..D\n\n....\n.XX.\n.XX.\n";

/// Parses a file written with `|` for each line break.
fn parse(file: &str, hints: &Hints) -> Result<Puzzle, Mistake> {
    Puzzle::parse(&file.replace('|', "\n"), hints)
}

/// A puzzle without its title and names.
fn essence(puzzle: Puzzle) -> (Size, Area, Vec<(Area, Area)>) {
    let areas = puzzle.pieces().map(|(_, area)| area);
    let goals = puzzle.goals().map(|(_, area)| area).chain(std::iter::repeat(0));
    (puzzle.size, puzzle.floor, areas.zip(goals).collect())
}

#[track_caller]
fn check_with(file: &str, hints: &Hints) {
    let clean = parse(CLEAN, &plain()).unwrap();
    assert_eq!(parse(file, hints).map(essence), Ok(essence(clean)));
}

#[track_caller]
fn check(file: &str) {
    check_with(file, &plain());
}

#[track_caller]
fn check_mistake(file: &str, hints: &Hints, mistake: Mistake) {
    assert_eq!(parse(file, hints), Err(mistake), "{file}");
}

fn at(line: usize, column: usize) -> Location {
    Location { line, column }
}

fn plain() -> Hints {
    Hints::default()
}

fn rush_hour() -> Hints {
    Hints { rules: Some(Rules::RushHour), ..plain() }
}

fn to(edge: Edge) -> Hints {
    Hints { goal: Some(edge), ..plain() }
}

fn names(letters: &str) -> Vec<String> {
    letters.chars().map(String::from).collect()
}

fn singles(symbol: &str) -> Hints {
    Hints { singles: vec![symbol.into()], ..plain() }
}

#[test]
fn cells_may_be_separated_in_many_ways() {
    for separator in [" ", ",", ", ", ";", "\t", "，", "\",\""] {
        let row = |line: &str| Vec::from_iter(line.chars().map(String::from)).join(separator);
        check(&Vec::from_iter(CLEAN.lines().map(row)).join("|"));
    }
    check(" 1 10 10  2| 1 10 10  2|11  0  0 12|| 0 0 0 0|0 10 10 0|0 10 10 0");
    check("A,X,X,B,|A,X,X,B,|C,.,.,D,|,,,,|.,.,.,.,|.,X,X,.,|.,X,X,.,");
    check_with("1.0 9.0 9.0 2.0|1.0 9.0 9.0 2.0|3.0 0.0 0.0 4.0", &to(Edge::Bottom));
    check("A X X B|A X X B|C . . D||....|.XX.|.XX.");
}

#[test]
fn quotation_marks_come_in_pairs_and_any_other_is_a_symbol() {
    check(r#""AXXB"|"AXXB"|"C..D"|""|" . . . . "|".","X","X",".",""|.XX."#);
    check(r#""AXXB|AXXB|C..D"||"""|....|.XX.|.XX.|""""#);
    check(r#"12" board|"AXXB"|"AXXB"|"C..D"||....|.XX.|.XX."#);
    for name in ["A", "B", "C", "D", "X"] {
        let spaced = "A X X B|A X X B|C . . D||. . . .|. X X .|. X X .";
        for file in [CLEAN, spaced, &spaced.replace(' ', ",")] {
            check(&file.replace(name, "\""));
        }
    }
    assert_eq!(parse(r#"A"""|....||....|A..."#, &plain()).unwrap().size, Size::new(4, 2));
}

#[test]
fn any_symbol_can_be_declared_empty() {
    let empty = |symbol: &str| Hints { empties: vec![symbol.into()], ..plain() };
    check_with("AXXB|AXXB|C--D||....|-XX-|.XX.", &empty("-"));
    check_with("0XXB|0XXB|C..D||....|.XX.|.XX.", &empty("."));
}

#[test]
fn a_named_piece_goes_to_the_edge_instead_of_the_largest() {
    let hints = Hints { car: Some("A".into()), ..to(Edge::Bottom) };
    assert_eq!(parse("AXX|.XX|...", &hints), parse("AXX|.XX|...||...|...|.A.", &plain()));
}

#[test]
fn symbols_may_be_of_many_sorts() {
    check("axxb|axxb|c__d||____|_xx_|_xx_");
    check("1992|1992|3004||0000|0990|0990");
    check("张曹曹马|张曹曹马|卒．．兵||．．．．|．曹曹．|．曹曹．");
    check("张飞 曹操 曹操 马超|张飞 曹操 曹操 马超|卒 . . 兵||. . . .|. 曹操 曹操 .|. 曹操 曹操 .");
}

#[test]
fn surroundings_make_no_difference() {
    check(&format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")));
    check("||  AXXB |  AXXB\t|  C..D| |||\t....|\t.XX.|\t.XX.||");
    check(&CLEAN.replace('\n', "\n\n"));
    check("######|#AXXB#|#AXXB#|#C..D#|######||######|#....#|#.XX.#|#.XX.#|######");
    check("######|#AXXB#|#AXXB#|#C..D#|######||......|......|..XX..|..XX..|......");
    check("######|#AXXB#|#AXXB#|#C..D#|######||....|.XX.|.XX.");
}

#[test]
fn an_edge_stands_for_a_goal_grid() {
    check_with("AXXB|AXXB|C..D", &to(Edge::Bottom));
    check_with("###########|# A X X B #|# A X X B #|# C . . D #|###########", &to(Edge::Bottom));
    check_with("#########|#A X X B#|#A X X B#|#C . . D#|#########", &to(Edge::Bottom));
    let goal =
        |edge| parse("....|XX..|XX..|A...", &to(edge)).unwrap().kinds[0].goal.trailing_zeros();
    assert_eq!([Edge::Top, Edge::Bottom, Edge::Left, Edge::Right].map(goal), [1, 11, 5, 7]);
}

#[test]
fn any_symbol_can_be_declared_a_wall() {
    let hints = Hints { walls: vec!["1".into(), "-1".into()], ..to(Edge::Bottom) };
    check_with("6,5,|1,1,1,1,1,1,|1,3,2,2,4,1,|1,3,2,2,4,1,|1,5,0,0,6,1,|1,1,-1,-1,1,1,", &hints);
}

#[test]
fn one_symbol_can_be_declared_to_stand_for_all_singles() {
    check_with("AXXB|AXXB|S..S||....|.XX.|.XX.", &singles("S"));
    let puzzle = parse("SS.||.SS", &singles("S")).unwrap();
    assert_eq!(
        Vec::from_iter(puzzle.goals().map(|(piece, area)| (&*piece.name, area))),
        [("S1", 2), ("S2", 4)]
    );
}
