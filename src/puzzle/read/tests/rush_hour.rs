use super::*;

const ROWS: &str = "..B...|..B...|AAB...|......|...CC.|......";

fn car(name: &str, edge: Option<Edge>) -> Hints {
    Hints { car: Some(name.into()), goal: edge, ..rush_hour() }
}

#[track_caller]
fn check_same(file: &str, hints: &Hints, clean: &str) {
    assert_eq!(parse(file, hints).map(essence), Ok(essence(parse(clean, &rush_hour()).unwrap())));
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
fn a_line_with_no_upright_car_is_a_lane_unless_it_could_be_a_square() {
    let size = |file| parse(file, &rush_hour()).map(|puzzle| puzzle.size);
    assert_eq!(size("AA.."), Ok(Size::new(4, 1)));
    assert_eq!(size("AA......."), Err(LaneOrSquare { line: 1 }));
    assert_eq!(size("AA.......|###"), Ok(Size::new(9, 1)));
    assert_eq!(size("AA.......||.......AA"), Ok(Size::new(9, 1)));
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
    assert!(matches!(parse(ROWS, &car("C", Some(Edge::Top))), Err(NoWayOut { .. })));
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
fn an_x_in_the_shape_of_a_car_is_refused_unless_something_settles_it() {
    let (bar, walled) = (ROWS.replace('C', "x"), ROWS.replace('C', "#"));
    check_mistake(&bar, &rush_hour(), WallOrCar);
    check_same(&bar, &Hints { walls: vec!["x".into()], ..rush_hour() }, &walled);
    check_same(&bar.replace('.', "o"), &rush_hour(), &walled);
    check_same(&format!("{bar}||......|......|....AA|......|......|......"), &rush_hour(), &walled);
    check_same(&ROWS.replace("CC.", "x.x"), &rush_hour(), &ROWS.replace("CC.", "#.#"));
}

#[test]
fn the_car_is_x_or_a_or_the_only_one_on_the_exits_lane() {
    let leaving = |file, goal| {
        let puzzle = parse(file, &Hints { goal, ..rush_hour() });
        puzzle.map(|puzzle| puzzle.kinds[0].pieces[0].name.clone())
    };
    for (file, goal, name) in [
        (".....|XXAA.|.....", None, "X"),
        ("AA..|...B|...B", None, "A"),
        ("bb..|rr.c|dd.c|....", None, "r"),
        ("DDD.|XX..|....", Some(Edge::Right), "X"),
        ("....|brc.|brc.", Some(Edge::Top), "r"),
        ("######|#.rr..|#bb..#|#....#|######", None, "r"),
    ] {
        assert_eq!(leaving(file, goal), Ok(name.into()), "{file}");
    }
    let either = |usual: &str| Err(WhichCar { usual: usual.into(), other: "r".into() });
    assert_eq!(leaving("AA..|rr..|....", None), either("A"));
    assert_eq!(leaving("X...|Xrr.|....", None), either("X"));
    assert_eq!(leaving("######|#.rr..|#AA..#|#....#|######", None), either("A"));
    assert_eq!(leaving(".....|bbrr.|.....", None), Err(NoCar { choices: names("br") }));
}

#[test]
fn a_car_that_is_home_needs_both_its_name_and_its_exit() {
    let home = "....|..AA|....";
    for hints in [rush_hour(), car("A", None), Hints { goal: Some(Edge::Right), ..rush_hour() }] {
        assert!(matches!(parse(home, &hints), Err(HomeAlready { .. })), "{hints:?}");
    }
    check_same(home, &car("A", Some(Edge::Right)), &format!("{home}||{home}"));
}

#[test]
fn a_board_of_bars_needs_its_rules_or_a_goal_grid() {
    for file in [ROWS, &ROWS.replace("CC.", "CCx")] {
        check_mistake(file, &Hints { car: Some("A".into()), ..to(Edge::Right) }, WhichRules);
    }
    for file in [ROWS.replace('.', "o"), ROWS.replace('|', "")] {
        assert!(matches!(parse(&file, &to(Edge::Right)), Err(SeemsRushHour(_))), "{file}");
    }
    assert_eq!(parse("AA.B|...B||..AA|....", &plain()).unwrap().rules, Rules::Klotski);
}

#[test]
fn a_title_that_mentions_rush_hour_above_bars_needs_the_rules() {
    let bars = "XX.B|...B||....|XX..";
    for title in ["rules: rush-hour  # cars only", "rule: rush hour", "# RushHour", "RUSH_HOUR 7"] {
        check_mistake(&format!("{title}|{bars}"), &plain(), RulesInTitle);
        let settled = parse(&format!("rules: klotski|{title}|{bars}"), &plain());
        assert_eq!(settled.unwrap().rules, Rules::Klotski);
        check(&format!("{title}|{CLEAN}"));
    }
    check_mistake("Rush Hour|XX..|...x|...x||..XX|....|....", &plain(), RulesInTitle);
    check_mistake("Rush Hour||.XX.|....", &to(Edge::Bottom), RulesInTitle);
}
