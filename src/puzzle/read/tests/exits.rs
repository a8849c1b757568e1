use super::*;

/// Checks that `start` means the same without its `goal` grid.
#[track_caller]
fn check_goal(start: &str, hints: Hints, goal: &str) {
    let drawn = parse(&format!("{start}||{goal}"), &Hints { goal: None, ..hints.clone() });
    assert_eq!(parse(start, &hints), Ok(drawn.unwrap()));
}

#[test]
fn the_gap_in_a_border_is_the_exit() {
    for hints in [plain(), to(Edge::Bottom)] {
        check_goal("#####|#AXX#|#.XX#|#..##", hints, ".....|.....|.XX..|.XX..");
    }
    check_goal("###.##|#A.X.#|#.XXX#|######", plain(), "...X..|..XXX.|......|......");
}

#[test]
fn a_gap_may_be_on_any_side() {
    check_goal("#####|#...#|..AA#|#####", rush_hour(), ".....|.....|AA...|.....");
    check_goal("#####|#AA..|#...#|#####", rush_hour(), ".....|...AA|.....|.....");
    check_goal("#.##|#..#|#A.#|#A.#|####", rush_hour(), ".A..|.A..|....|....|....");
    check_goal("####|#.A#|#.A#|##.#", rush_hour(), "....|....|..A.|..A.");
}

#[test]
fn a_wide_gap_is_left_by_its_middle() {
    check_goal("#...##|#..X.#|######", plain(), "..X...|......|......");
    let no_middle = NoMiddle { name: "X".into(), is_gap: true, choices: names("X") };
    for top in ["#..###", "#.#.##"] {
        check_mistake(&format!("{top}|#..X.#|######"), &plain(), no_middle.clone());
    }
}

#[test]
fn an_edge_chooses_among_gaps_but_cannot_overrule_them() {
    let two = "#.###|#..X#|###.#";
    check_mistake(two, &plain(), NoGoal);
    check_goal(two, to(Edge::Bottom), ".....|.....|...X.");
    check_mistake(two, &to(Edge::Left), GapElsewhere { gap: Edge::Top, edge: Edge::Left });
}

#[test]
fn a_notch_is_the_exit_only_if_its_edge_is_named() {
    let notched = "#.###|..X..|.....";
    check_mistake(notched, &plain(), NoGoal);
    check_goal(notched, to(Edge::Top), ".X...|.....|.....");
    check_goal(notched, to(Edge::Bottom), ".....|.....|..X..");
    for file in ["#....|..AA.|#....", "#.###|.AA..|.....", ".....|.AA..|###.#"] {
        check_mistake(file, &rush_hour(), WhichExit);
    }
}

#[test]
fn a_symbol_that_stands_only_in_the_border_is_in_doubt() {
    let door = |name: &str, place| DoorOrPiece { at: place, name: name.into() };
    check_mistake("#####|#XX.#|#...#|##--#", &plain(), door("-", at(4, 3)));
    check_mistake("#####|#XX.E|#XX.E|#...#|#####", &plain(), door("E", at(2, 5)));
    check_mistake("#=###|#.X.#|##.##", &to(Edge::Bottom), door("=", at(1, 2)));
    check_mistake(".XX.|....|#-##", &to(Edge::Bottom), door("-", at(3, 2)));
}

#[test]
fn a_piece_may_stand_in_the_border_if_it_is_surely_one() {
    check_goal("#####|#XX.#|#XXA#|##.A#", plain(), ".....|.....|..XX.|..XX.");
    check_goal("#A##|.XX.|....", to(Edge::Bottom), "....|....|.XX.");
    let named = Hints { car: Some("X".into()), ..to(Edge::Bottom) };
    check_goal("#X###|#...#|###.#", named, ".....|.....|...X.");
}
