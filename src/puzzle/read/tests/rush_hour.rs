use super::*;

const ROWS: &str = "..B...|..B...|AAB...|......|...CC.|......";

fn car(name: &str, edge: Option<Edge>) -> Hints {
    Hints { car: Some(name.into()), goal: edge, ..rush_hour() }
}

#[track_caller]
fn check_same(file: &str, hints: &Hints, clean: &str) {
    assert_eq!(parse(file, hints).map(essence), Ok(essence(parse(clean, &rush_hour()).unwrap())));
    assert_eq!(notes(file, hints), [], "{file}");
}

#[test]
fn a_line_is_any_square_with_or_without_the_databases_numbers() {
    let five = "..B..|..B..|AAB..|.....|.....";
    for rows in [ROWS, five, "..B|AAB|...", "...B|AA.B|....|...."] {
        check_same(&rows.replace('|', ""), &rush_hour(), rows);
    }
    let line = ROWS.replace('|', "").replace('.', "o");
    for file in ["07 LINE 1234", "7,LINE,1234", "LINE 7", "Card 40|07\tLINE", "Book|LINE"] {
        check_same(&file.replace("LINE", &line), &rush_hour(), ROWS);
    }
    let short = &five.replace('|', "")[1..];
    check_mistake(short, &rush_hour(), NoSquare { line: 1, cells: 24 });
}

#[test]
fn a_line_with_no_upright_car_stays_a_lane() {
    assert_eq!(parse("AA..", &rush_hour()).unwrap().size, Size::new(4, 1));
    assert_eq!(parse("AA.......", &rush_hour()).unwrap().size, Size::new(9, 1));
    assert_eq!(notes("AA.......", &rush_hour()), [Note::SingleLane]);
}

#[test]
fn several_boards_on_a_line_each_are_refused() {
    let line = ROWS.replace('|', "");
    for file in ["L|L", "1 L 2|3 L 4", "L||L||L", "L|..BAAB...", "..BAAB...|L"] {
        let file = format!("My cards|{}", file.replace('L', &line));
        check_mistake(&file, &rush_hour(), OnePerLine { line: 2 });
    }
}

#[test]
fn a_named_car_drives_along_its_lane() {
    let goal = |hints| parse(ROWS, &hints).unwrap().kinds[0].goal.trailing_zeros();
    let bit = |x: u32, y: u32| y * 7 + x;
    assert_eq!(goal(car("C", None)), bit(4, 4));
    assert_eq!(goal(car("C", Some(Edge::Left))), bit(0, 4));
    assert_eq!(goal(car("B", Some(Edge::Bottom))), bit(2, 3));
    check_mistake(ROWS, &car("C", Some(Edge::Top)), NoWayOut { at: at(5, 4), name: "C".into() });
    for name in ["o", "x", "0"] {
        check_same(&ROWS.replace('A', name), &car(name, None), ROWS);
    }
}

#[test]
fn an_o_beside_dots_is_refused_only_if_it_could_be_a_car() {
    let mistake = EmptyOrPiece { at: at(1, 3), symbol: "o".into(), other: ".".into() };
    check_mistake(&ROWS.replace('B', "o"), &rush_hour(), mistake);
    check_same(&ROWS.replace('B', "o"), &Hints { empties: vec![".".into()], ..rush_hour() }, ROWS);
    check_same(&ROWS.replacen('.', "o", 3), &rush_hour(), ROWS);
}

#[test]
fn an_x_in_the_shape_of_a_car_is_noted() {
    let walled = ROWS.replace('C', "x");
    assert_eq!(notes(&walled, &rush_hour()), [Note::WallsOfX]);
    assert_eq!(notes(&walled, &Hints { walls: vec!["x".into()], ..rush_hour() }), []);
    assert_eq!(notes(&walled.replace('.', "o"), &rush_hour()), []);
    assert_eq!(notes(&ROWS.replace("CC.", "x.x"), &rush_hour()), []);
}

#[test]
fn a_doubtful_exit_is_noted() {
    for file in [
        "AA..|....|....",
        "....|..AA|....",
        "#....|..AA.|#....",
        "#.###|.AA..|.....",
        ".....|.AA..|###.#",
    ] {
        assert!(matches!(notes(file, &rush_hour())[..], [Note::RightExit { .. }]), "{file}");
        assert_eq!(notes(file, &car("A", Some(Edge::Right))), []);
    }
    assert_eq!(notes("#####|#...#|#AA..|#...#|#####", &rush_hour()), []);
}
