//! Boards as people save them: what is said about each, and that the advice leads to the answer.

use crate::support::*;
use serde_json::Value;

const RUSH_HOUR: &str = "--rules rush-hour";
const WRONG_CAR: &str = ".AA...|..FFFB|rr...B|.C...B|.CEEGG|.C.DD.";
const RED_CAR_X: &str = "..DD..|.BBE.G|.xxECG|....CG|FF..C.|....AA";
const TRUCK_O: &str = "......|.dd.ob|.XX.ob|cffeo.|c..eaa|......";
const LINE: &str = "oEooIIoEoGGGAAooHoFDooHoFDoCBoFooCBo";

/// Runs `command` on a file written with `|` for each line break.
fn run(command: &str, file: &str, options: &str) -> Ended {
    Folder::new().pipe(&file.replace('|', "\n"), &format!("{command} - {options}"))
}

/// The fewest moves, which must come without a word on standard error.
#[track_caller]
fn moves(file: &str, options: &str) -> u64 {
    let report = run("solve", file, &format!("{options} --count moves --json")).succeeds_silently();
    serde_json::from_str::<Value>(&report).unwrap()["moves"].as_u64().unwrap()
}

/// Checks that `solve` ends with `code` and offers `advice`, and gives the moves once it is taken.
/// `value` takes the place of `SYMBOL`, or of the list of edges.
#[track_caller]
fn follow(file: &str, options: &str, code: i32, advice: &str, value: &str) -> u64 {
    run("solve", file, options).says(code, advice);
    let typed = advice.replace("SYMBOL", value).replace("top|bottom|left", value);
    moves(file, &format!("{options} {}", shell_words::split(&typed).unwrap().join(" ")))
}

#[test]
fn the_car_that_must_leave_can_be_named() {
    assert_eq!(follow(WRONG_CAR, RUSH_HOUR, 0, "--car SYMBOL", "r"), 6);
    assert_eq!(follow(RED_CAR_X, RUSH_HOUR, 0, "--car x", ""), 5);
    assert_eq!(follow(&WRONG_CAR.replace('A', "H"), RUSH_HOUR, 2, "--car SYMBOL", "r"), 6);
    assert_eq!(follow("X...|Xrr.|....", RUSH_HOUR, 2, "--car SYMBOL", "r"), 1);
    assert_eq!(follow("A.B|...", "--goal bottom", 2, "--car SYMBOL", "B"), 1);

    let truck = "B......|B..C...|XX.C..E|DDD...E|...FF..|.......|.......";
    assert_eq!(follow(truck, "--rules rush-hour --goal right", 0, "--car SYMBOL", "X"), 3);
}

#[test]
fn the_exit_can_be_on_another_edge() {
    let gap = "########|#..AGGG#|#D.A.CC#|.DB.FXX#|#DB.F..#|#...F..#|#EEE...#|########";
    run("solve", gap, RUSH_HOUR).says(0, "--car SYMBOL");
    let named = "--rules rush-hour --car X";
    assert_eq!(follow(gap, named, 0, "--goal top|bottom|left", "left"), 7);
    assert_eq!(follow("...|X..|X..", named, 2, "--goal top|bottom|left", "top"), 1);
}

#[test]
fn a_marked_exit_is_to_be_deleted() {
    let marked = "6 6|7|.H..CC|.H..B.|.PPEBFK|...E.F|...EDD|.GG...";
    let ended = run("solve", marked, RUSH_HOUR).says(2, "delete it and pass --car SYMBOL");
    assert!(ended.stderr.contains("line 5, column 7") && !ended.stderr.contains("`.`"));
    assert_eq!(moves(&marked.replace('K', ""), "--rules rush-hour --car P"), 5);
}

#[test]
fn the_mark_for_empty_cells_can_be_named() {
    let dashes = "FG--DD|FG--A-|XXC-A-|--CBA-|---BEE|---B--";
    assert_eq!(follow(dashes, RUSH_HOUR, 2, "--empty -", ""), 6);
    assert_eq!(follow(&dashes.replace('|', ""), RUSH_HOUR, 2, "--empty -", ""), 6);
    assert_eq!(follow(TRUCK_O, RUSH_HOUR, 2, "--empty .", ""), 5);
    assert_eq!(follow(TRUCK_O, RUSH_HOUR, 2, "--empty o", ""), 2);
    assert_eq!(follow("XX*", RUSH_HOUR, 2, "--empty '*'", ""), 1);
    assert_eq!(follow("-- X --||X . .", "", 2, "--empty=--", ""), 1);
    assert_eq!(follow("A-||.A", "", 1, "--empty SYMBOL", "-"), 1);
    assert_eq!(follow("0.||.0", "", 2, "--empty .", ""), 1);
}

#[test]
fn a_wall_can_be_confirmed() {
    assert_eq!(follow("xx..|XX..|....", RUSH_HOUR, 0, "--wall x", ""), 1);
    assert_eq!(follow("....|XX..|'...", RUSH_HOUR, 2, r"--wall ''\'''", ""), 1);
}

#[test]
fn a_board_may_be_one_line() {
    let eight = "EoooooooEooooooooooBoCooAAHBoCoooDHBoooooDoGoooooDoGoFFooooGoooo";
    assert_eq!(follow(&format!("07 {LINE} 1234"), "", 2, RUSH_HOUR, ""), 7);
    assert_eq!(follow(eight, "", 2, RUSH_HOUR, ""), 4);

    let two = format!("My cards|{LINE}|oBBoooooIIooAAGDoHooGDoHEEEDooooFFCC");
    run("solve", &two, "").says(2, RUSH_HOUR);
    run("solve", &two, RUSH_HOUR).says(2, "one puzzle on each line").says(2, "sed -n 2p");
    assert_eq!(moves(two.split('|').nth(1).unwrap(), RUSH_HOUR), 7);
}

#[test]
fn a_board_of_cars_without_rules_gets_a_note() {
    for file in [LINE, "AA.B|...B||..AA|....", "AAoB|oooB", "CC.B|...B", TRUCK_O] {
        let note = "looks like a Rush Hour board";
        assert!(run("solve", file, "").stderr.contains(note), "{file}");
        for rules in ["klotski", "rush-hour"] {
            assert!(!run("solve", &format!("rules: {rules}|{file}"), "").stderr.contains(note));
        }
    }
    assert_eq!(moves("axxb|axxb|cc..||....|....|..cc", ""), 1);
}

#[test]
fn a_skipped_line_is_quoted_by_every_command() {
    for command in ["solve", "hardest", "generate", "game"] {
        run(command, "EFG|AXXB|AXXB|C..D", "--goal bottom").says(0, "line 1, `EFG`, is skipped");
    }
    assert_eq!(moves("EFG.|AXXB|AXXB|C..D", "--goal bottom"), 1);
}

#[test]
fn a_quotation_mark_can_be_a_piece() {
    let file = "# A #|# \" #|# . #|# . #||# . #|# . #|# A #|# . #";
    assert!(run("solve", file, "").succeeds_silently().contains("4 steps, the fewest"));
}

#[test]
fn options_that_cannot_hold_are_to_be_left_out() {
    run("solve", "A@.||..A", "--wall @ --gate @").says(2, "leave out --wall @ or --gate @");
    run("solve", "gate: @|A@.||..A", "--wall @").says(2, "leave out --wall @\n");
    run("solve", "A@.||..A", "--gate @ --car Z").says(2, "leave out --car Z");
    assert_eq!(moves("A@.||..A", "--gate @"), 1);
    run("solve", "AB.||..B", "--car A").says(2, "leave out either the grid or --car");
    assert_eq!(moves("AB.||..B", ""), 1);
}

#[test]
fn a_built_in_puzzle_takes_another_car() {
    let report = Folder::new().run("solve rush-hour --car M").succeeds_silently();
    assert!(report.contains("1 step, the fewest possible, in 1 move\n   1. M right"), "{report}");
}

#[test]
fn the_hardest_start_reads_back_without_options_or_notes() {
    for (file, options) in [
        ("..B.|xxB.|....|....", "--rules rush-hour --car x"),
        ("..o.|XXo.|....|....", "--rules rush-hour --empty ."),
        ("0A-|---||--0|---", "--empty -"),
        ("AA.B|...B||..AA|....", ""),
        ("\"..|..A||A..|...", ""),
        ("XX.......", RUSH_HOUR),
    ] {
        let report = run("hardest", file, &format!("{options} --count moves --json")).succeeds();
        let report: Value = serde_json::from_str(&report).unwrap();
        assert_eq!(report["length"], moves(report["puzzle"].as_str().unwrap(), ""), "{file}");
    }
}

/// Each example in the manual that pipes a board into `solve` ends in a comment with its answer.
#[test]
fn the_manuals_boards_give_their_answers() {
    let lines = include_str!("../docs/puzzles.md").lines();
    let examples =
        Vec::from_iter(lines.filter_map(|line| line.split_once(" | flipquine solve - ")));
    assert_eq!(examples.len(), 3);
    for (source, rest) in examples {
        let file = shell_words::split(source).unwrap()[1..].join(" ").replace("\\n", "\n");
        let (options, answer) = rest.split_once(" # ").unwrap();
        let report = run("solve", &file, options).succeeds_silently();
        assert!(report.contains(&format!("\n{answer}, the fewest")), "{report}");
    }
}
