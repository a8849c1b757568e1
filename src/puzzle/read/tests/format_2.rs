use super::*;
use crate::puzzle::classics::Classic;

const LINE: &str = "BCDDE.BCF.EGB.FAAGHHHI.G..JIKKLLJMM.";

#[test]
fn a_rush_hour_board_has_many_spellings() {
    let classic = Classic::named("rush-hour").unwrap().puzzle();
    let rows = ["BCDDE.", "BCF.EG", "B.FAAG", "HHHI.G", "..JIKK", "LLJMM."];
    let check = |file: &str, hints: &Hints| {
        assert_eq!(parse(file, hints).map(essence), Ok(essence(classic.clone())), "{file}");
    };
    for board in [LINE.into(), LINE.replace('.', "o"), rows.join("|"), rows.join("||")] {
        check(&board, &rush_hour());
        check(&board.replace('A', "X").replace('M', "A"), &rush_hour());
        check(&format!("Card 40|by Nob||{board}"), &rush_hour());
        check(&format!("RULES: Rush Hour|{board}"), &plain());
        check(&format!("Card 40|\"rules:\",rush-hour,,||{board}"), &rush_hour());
    }
    let with_goal = format!("{LINE}||{}AA{}", ".".repeat(16), ".".repeat(18));
    check(&with_goal, &rush_hour());
    check(&format!("{}||{with_goal}", "=".repeat(36)), &rush_hour());
    assert_eq!(parse("AAoo|oxoo", &rush_hour()).unwrap().floor, 0b1101_01111);
}

#[test]
fn rush_hour_takes_only_cars_that_can_leave() {
    let check = |file, mistake| check_mistake(file, &rush_hour(), mistake);
    check("AA.|..B", NoBar { at: at(2, 3), name: "B".into() });
    check("AA..|BB..|B...", NoBar { at: at(2, 1), name: "B".into() });
    check(&LINE[1..], NoSquare { line: 1, cells: 35 });
    check("...|BB.|...|...|...", NoCar { choices: names("B") });
    let stuck = NoWayOut { at: at(1, 1), name: "A".into(), edge: Edge::Right, choices: names("A") };
    check("A..|A..", stuck.clone());
    check("AA.x|....", stuck);
}

#[test]
fn a_gate_is_declared() {
    let gates = |file: &str, hints| parse(file, &hints).unwrap().gates;
    assert_eq!(gates("A-.||..A", plain()), 0);
    assert_eq!(gates("Gate: -|A-.||..A", plain()), 0b10);
    assert_eq!(gates("A-.||.-A", Hints { gate: Some("-".into()), ..plain() }), 0b10);
    assert_eq!(gates("gate: -|A..||-.A", plain()), 0b1);
    check_mistake("gate: -|A..||.-A", &plain(), GoalGate(at(4, 2)));
}

#[test]
fn settings_must_be_known_and_agree() {
    check(&format!("Rules: slide the blocks|Gate: at the bottom|{CLEAN}"));
    check(&format!("rules: Klotski|{CLEAN}"));
    let check = |file: &str, mistake| check_mistake(file, &rush_hour(), mistake);
    check("rules: sokoban|AA.", UnknownRules { line: 1, name: "sokoban".into() });
    check("rules: klotski|AA.", OtherRules { line: 1, given: Rules::RushHour });
    check("gate: -|gate: =|AA-", OtherGate { line: 2, given: "-".into() });
    check("AA-|gate: -", LateSetting { line: 2 });
}

#[test]
fn a_title_cannot_give_a_piece_another_meaning() {
    let mistake = MeaningInTitle { line: 1, name: "-".into() };
    for line in ["gates: -", "gate: -  # for A", "Gate = -", "# door: -", "empty: -", "WALLS: -"] {
        for goal in ["..A|...", "..-|..A"] {
            check_mistake(&format!("{line}||AB-|...||{goal}"), &plain(), mistake.clone());
        }
    }
    for title in ["Gate: X must pass", "Gates: none", "Level: A", "A gate for B"] {
        check(&format!("{title}||{CLEAN}"));
    }
}
