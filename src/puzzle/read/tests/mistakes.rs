use super::*;

#[test]
fn a_space_is_never_taken_for_an_empty_cell() {
    let blank = |file, hints, place| check_mistake(file, &hints, BlankCell(place));
    blank("####|#A #|#B #|####||####|# A#|# B#|####", plain(), at(2, 3));
    blank("#####|#A. #|#BB #|#####||#####|# A.#|# BB#|#####", plain(), at(2, 4));
    blank("#####|#A B#|#C D#|#####||#####|#A B#|#C D#|#####", plain(), at(2, 3));
    blank("####|#A.#|#B.#|####||####|# A#|# B#|####", plain(), at(7, 2));
    blank("#####|#A.B#|#   #|#####", to(Edge::Bottom), at(3, 2));
    blank("######|#AXX.#|#.XX.#|#  ###", to(Edge::Bottom), at(4, 2));
    blank("A |B || A| B", plain(), at(4, 1));
    blank(" AB|CD ||..|.A", plain(), at(1, 1));
    blank("A,,B,C|D,.,E||.,.,.|.,A,.", plain(), at(1, 3));
    blank("######|#a**b#|#c**d#|# ef #|##--##|    ..|    ..", to(Edge::Bottom), at(4, 2));
    blank("AAXXBB|CCXXDD|EEFFGG|    ..|    ..", to(Edge::Bottom), at(4, 1));
}

#[test]
fn spaces_are_blamed_whatever_they_make_of_the_rows() {
    for start in ["BB  C |D   C |DXX C |D  EEE|F     |F GG  ", "BB  C|D   C|DXX C"] {
        for hints in [plain(), rush_hour()] {
            check_mistake(start, &hints, BlankCell(at(1, 3)));
            check_mistake(&format!("Card 1|{start}||...XX"), &hints, BlankCell(at(2, 3)));
        }
    }
    check_mistake("AA BB|CC .", &plain(), NoGoal);
    check_mistake(
        "10 11|12 -",
        &to(Edge::Top),
        NoEmptyCell { names: ["10", "11", "12", "-"].map(String::from).into() },
    );
}

#[test]
fn an_edge_needs_one_largest_piece_that_can_get_there() {
    let walled = "11111|1AA.1|1B..1|11111";
    check_mistake(walled, &to(Edge::Top), CannotMove { at: at(1, 1), name: "1".into() });
    let off_centre = NoMiddle { name: "X".into(), is_gap: false, choices: names("AXBCD") };
    check_mistake("AXXB|AXXB|C..D", &to(Edge::Left), off_centre);
    check_mistake("AA.|BBC", &to(Edge::Left), NoLargest { names: names("AB") });
    check_mistake("AXX|-XX", &to(Edge::Left), NoEmptyCell { names: names("AX-") });
    check_mistake("...|...", &to(Edge::Left), NoPieceToSend);
    check_mistake(CLEAN, &to(Edge::Top), TwoGoals { line: 5 });
    check_mistake("AXXB|AXXB|C..D", &plain(), NoGoal);
}

#[test]
fn a_symbol_draws_one_piece() {
    let scattered = |file, place, may_be_singles| {
        check_mistake(file, &plain(), Scattered { at: place, name: "S".into(), may_be_singles });
    };
    scattered("AXXB|AXXB|S..S", at(3, 4), true);
    scattered("SS.SS", at(1, 4), false);
    let two_ends = |file, place, ends: [&str; 2]| {
        check_mistake(file, &to(Edge::Top), TwoEnds { at: place, ends: ends.map(String::from) });
    };
    two_ends("^11^|v11v|<>22|2<>2|.<>.", at(1, 1), ["^", "v"]);
    two_ends("LRXX|..XX|LR..", at(1, 1), ["L", "R"]);
    two_ends("..XX|[]XX", at(2, 1), ["[", "]"]);
    two_ends("XX..|XX..|<=>.", at(3, 1), ["<", ">"]);
}

#[test]
fn a_hint_must_suit_the_board() {
    let unused = |mark| Unused { symbol: "T".into(), mark };
    let named = |car: &str| Hints { car: Some(car.into()), ..plain() };
    check_mistake(CLEAN, &singles("T"), unused(Mark::Single));
    check_mistake(CLEAN, &named("T"), unused(Mark::Car));
    check_mistake(CLEAN, &Hints { walls: vec!["T".into()], ..plain() }, unused(Mark::Wall));
    check_mistake(CLEAN, &Hints { empties: vec!["T".into()], ..plain() }, unused(Mark::Empty));
    check_mistake(&format!("gate: T|{CLEAN}"), &plain(), unused(Mark::Gate));
    check_mistake(CLEAN, &named("A"), CarNotInGoal { name: "A".into() });
    let two_meanings = TwoMeanings { symbol: "C".into(), marks: [Mark::Single, Mark::Gate] };
    check_mistake(&format!("gate: C|{CLEAN}"), &singles("C"), two_meanings);
    check_mistake("SS.||..S", &singles("S"), SomeSingles { at: at(3, 3), name: "S".into() });
}

#[test]
fn mistakes_have_a_place() {
    let check = |file, mistake| check_mistake(file, &plain(), mistake);
    let name = String::from;
    check("", NoGrid);
    check("##|##||##|##", NoGrid);
    check("AB.|A..C|D..||...|...|..D", Ragged { at: at(2, 4), cells: 4, width: 3 });
    check("AA.|...||A..|A..", GoalShape { at: at(4, 1), name: name("A") });
    check("A.|..||..|.Z", Stranger { at: at(5, 2), name: name("Z") });
    check("A.|.#||..|.A", GoalOnWall { at: at(5, 2), name: name("A") });
    check("A.|..||#.|.A", GoalWall(at(4, 1)));
    check("A.|..||..|..", EmptyGoal { line: 4 });
    let (start, goal) = (Size::new(3, 2), Size::new(2, 2));
    check("A..|...||..|.A", GoalSize { at: at(4, 1), start, goal });
    check("A.|..||..|.A||..|A.", ThirdGrid { line: 7 });
    check("10.|23.||...|..1", EmptyOrPiece { at: at(1, 2), symbol: name("0"), other: name(".") });
    check(&format!("A{0}||{0}A", ".".repeat(127)), TooLarge(Size::new(128, 1)));
}
