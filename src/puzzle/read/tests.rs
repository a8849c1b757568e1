use super::*;
use crate::puzzle::Area;
use crate::size::Size;

const CLEAN: &str = "AXXB\nAXXB\nC..D\n\n....\n.XX.\n.XX.\n";

/// Parses a file written with `|` for each line break.
fn parse(file: &str, hints: &Hints) -> Result<Puzzle, String> {
    Puzzle::parse(&file.replace('|', "\n"), hints).map_err(|error| error.to_string())
}

/// A puzzle without its title and names.
fn essence(puzzle: Puzzle) -> (Size, Area, Vec<(Area, Area)>) {
    let areas = puzzle.pieces().map(|(_, area)| area);
    let goals = puzzle.goals().map(|(_, area)| area).chain(std::iter::repeat(0));
    (puzzle.size, puzzle.floor, areas.zip(goals).collect())
}

#[track_caller]
fn check_with(file: &str, hints: &Hints) {
    let clean = parse(CLEAN, &Hints::default()).unwrap();
    assert_eq!(parse(file, hints).map(essence), Ok(essence(clean)));
}

#[track_caller]
fn check(file: &str) {
    check_with(file, &Hints::default());
}

#[track_caller]
fn check_refusal(file: &str, hints: &Hints, words: &str) {
    let message = parse(file, hints).unwrap_err();
    assert!(message.contains(words), "{message}");
}

fn to(edge: Edge) -> Hints {
    Hints { goal: Some(edge), singles: Vec::new() }
}

fn singles(symbol: &str) -> Hints {
    Hints { goal: None, singles: vec![symbol.into()] }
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
fn a_title_is_a_line_that_cannot_be_a_row() {
    for title in [
        "My puzzle|",
        "# Klotski||",
        "Pennant|=======|",
        "Easy||",
        "one two three four|",
        "华容道|",
    ] {
        check(&format!("{title}{CLEAN}"));
    }
    check("My own hard puzzle|A X X B|A X X B|C . . D||. . . .|. X X .|. X X .");
    let titled = parse(&format!("My puzzle|{CLEAN}"), &Hints::default()).unwrap();
    assert_eq!(titled.title.as_deref(), Some("My puzzle"));
}

#[test]
fn a_line_that_could_be_either_is_named() {
    check_refusal(&format!("|Easy|{CLEAN}"), &Hints::default(), "line 2 could be a title or a row");
    check_refusal("Easy|AXXB|AXXB|C..D", &to(Edge::Bottom), "line 1 could be a title");
    check_refusal("EFGH||AXXB|AXXB|C..D", &to(Edge::Bottom), "line 1 could be a title");
    check_refusal(
        "AXX|AXXB|C..D|E..F",
        &to(Edge::Bottom),
        "line 1, column 4: this row has 3 cells",
    );
}

#[test]
fn without_a_goal_grid_no_doubtful_first_line_is_guessed_at() {
    let down = to(Edge::Bottom);
    for title in ["No.1", "#123", "Map:", "Ma's", "Anna", "DEMO"] {
        check_refusal(&format!("{title}|AXXB|AXXB|C..D"), &down, "line 1 could be a title");
    }
    check_refusal("横刀立马|张曹曹马|张曹曹马|卒..兵", &down, "line 1 could be a title");
    check_refusal("My own hard puzzle|A X X B|A X X B|C . . D", &down, "line 1 could be a title");
    for row in ["  EE", "H. .I", "EEFFG"] {
        check_refusal(&format!("{row}|AXXB|AXXB|C..D"), &down, "line 1, column");
    }
}

#[test]
fn a_true_first_row_is_kept() {
    for row in ["EFGH", "H..I", "1..2", ". . E E", "AEEB|", "EEFG"] {
        let puzzle = parse(&format!("{row}|AXXB|AXXB|C..D"), &to(Edge::Bottom)).unwrap();
        assert_eq!((puzzle.title, puzzle.size), (None, Size::new(4, 4)), "{row}");
    }
    assert_eq!(
        parse("sofa sofa sofa|A . .|A . .", &to(Edge::Bottom)).unwrap().size,
        Size::new(3, 3)
    );
    assert_eq!(
        parse("sofa TV .|A A .||. . .|. . sofa", &Hints::default()).unwrap().size,
        Size::new(3, 2)
    );
}

#[test]
fn titles_go_above_spaced_and_bordered_grids_too() {
    for title in ["Level 1", "8 puzzle", "# Klotski", "Test", "#######|Klotski|#######"] {
        check_with(&format!("{title}|A X X B|A X X B|C . . D"), &to(Edge::Bottom));
    }
    check("Donkey|######|#AXXB#|#AXXB#|#C..D#|######||....|.XX.|.XX.");
    check_with("###########|# A X X B #|# A X X B #|# C . . D #|###########", &to(Edge::Bottom));
    check_with("#########|#A X X B#|#A X X B#|#C . . D#|#########", &to(Edge::Bottom));
}

#[test]
fn an_edge_stands_for_a_goal_grid() {
    check_with("AXXB|AXXB|C..D", &to(Edge::Bottom));
    check_with("My puzzle|######|#AXXB#|#AXXB#|#C..D#|######", &to(Edge::Bottom));
    let goal =
        |edge| parse("....|XX..|XX..|A...", &to(edge)).unwrap().kinds[0].goal.trailing_zeros();
    assert_eq!([Edge::Top, Edge::Bottom, Edge::Left, Edge::Right].map(goal), [1, 11, 5, 7]);
    check_refusal("AXXB|AXXB|C..D", &to(Edge::Left), "exactly in the middle");
    check_refusal("AA.|BB.", &to(Edge::Left), "equally large");
    check_refusal(CLEAN, &to(Edge::Top), "line 5: a goal grid");
    check_refusal("AXXB|AXXB|C..D", &Hints::default(), "--goal top|bottom|left|right");
}

#[test]
fn one_symbol_for_all_singles_must_be_declared() {
    let file = "AXXB|AXXB|S..S||....|.XX.|.XX.";
    check_refusal(file, &Hints::default(), "line 3, column 4: `S` stands in two separate places");
    check_refusal(file, &Hints::default(), "--singles S");
    check_refusal("*.*||...", &Hints::default(), "--singles '*'");
    check_with(file, &singles("S"));
    let puzzle = parse("SS.||.SS", &singles("S")).unwrap();
    assert_eq!(
        Vec::from_iter(puzzle.goals().map(|(piece, area)| (&*piece.name, area))),
        [("S1", 2), ("S2", 4)]
    );
    check_refusal(file, &singles("T"), "not on the board");
    check_refusal("SS.||..S", &singles("S"), "all the `S` pieces or none");
}

#[test]
fn faults_have_a_place() {
    let check = |file, words| check_refusal(file, &Hints::default(), words);
    check("", "no grid");
    check("##|##||##|##", "no grid");
    check("AB.|A..C|D..||...|...|..D", "line 2, column 4: this row has 4 cells");
    check("AA.|...||A..|A..", "line 4, column 1: `A` has another shape");
    check("A.|..||..|.Z", "line 5, column 2: the goal names `Z`");
    check("A.|.#||..|.A", "line 5, column 2: the goal puts `A` on a wall");
    check("A.|..||#.|.A", "line 4, column 1: the goal has a wall");
    check("A.|..||..|..", "names no piece");
    check("A..|...||..|.A", "line 4, column 1: the goal grid is 2x2");
    check("A.|..||..|.A||..|A.", "line 7: a third grid");
    check("10.|23.||...|..1", "line 1, column 2: `0` could be an empty cell or a piece");
    check("A,,B,C|D,.,E||.,.,.|.,A,.", "line 1, column 3: a cell seems to be left blank");
    check(" AB|CD ||..|.A", "line 1, column 1: a cell seems to be left blank");
    check(&format!("A{0}||{0}A", ".".repeat(127)), "passes the limit");
}
