//! Boards as people save them: each gets the right answer, or advice that leads to it.

use crate::support::*;
use serde_json::Value;

const RUSH_HOUR: &str = "--rules rush-hour";
const WRONG_CAR: &str = ".AA...|..FFFB|rr...B|.C...B|.CEEGG|.C.DD.";
const RED_CAR_X: &str = "..DD..|.BBE.G|.xxECG|....CG|FF..C.|....AA";
const TRUCK_O: &str = "......|.dd.ob|.XX.ob|cffeo.|c..eaa|......";
const LEFT_GAP: &str = "########|#..AGGG#|#D.A.CC#|.DB.FXX#|#DB.F..#|#...F..#|#EEE...#|########";
const LINE: &str = "oEooIIoEoGGGAAooHoFDooHoFDoCBoFooCBo";

/// Runs `command` on a file written with `|` for each line break.
fn run(command: &str, file: &str, options: &str) -> Ended {
    Folder::new().pipe(&file.replace('|', "\n"), &format!("{command} - {options}"))
}

/// The fewest steps or moves, which must come without a word on standard error.
#[track_caller]
fn fewest(count: &str, file: &str, options: &str) -> u64 {
    let report = run("solve", file, &format!("{options} --count {count} --json"));
    serde_json::from_str::<Value>(&report.succeeds_silently()).unwrap()[count].as_u64().unwrap()
}

#[track_caller]
fn moves(file: &str, options: &str) -> u64 {
    fewest("moves", file, options)
}

#[track_caller]
fn steps(file: &str, options: &str) -> u64 {
    fewest("steps", file, options)
}

/// Every option that the refusal of `file` offers to add, with its value as a shell passes it.
#[track_caller]
fn offers(file: &str, options: &str) -> Vec<String> {
    let ended = run("solve", file, options).says(2, "standard input: ");
    assert_eq!(ended.stdout, "");
    let clauses = ended.stderr.split("; ").filter(|clause| !clause.contains("place of --goal"));
    let lists = clauses.filter_map(|clause| Some(&clause[clause.find(" --")?..]));
    let typed = lists.flat_map(|list| list.split(" or "));
    typed.map(|option| shell_words::split(option).unwrap().join(" ")).collect()
}

/// Checks that `file` is refused with just the `expected` offers, and takes each to count moves.
#[track_caller]
fn check_offers(file: &str, options: &str, expected: &[(&str, u64)]) {
    let offers = offers(file, options);
    let taken = offers.iter().map(|offer| (&**offer, moves(file, &format!("{options} {offer}"))));
    assert_eq!(Vec::from_iter(taken), expected);
}

/// Checks that `file` is refused with this offer among others, and gives the moves once it is taken.
#[track_caller]
fn follow(file: &str, options: &str, offer: &str) -> u64 {
    let offers = offers(file, options);
    assert!(offers.iter().any(|other| other == offer), "{offers:?}");
    moves(file, &format!("{options} {offer}"))
}

#[test]
fn the_file_decides_the_car_and_the_exit_where_it_can() {
    assert_eq!(moves(".bb...|....cd|rr..cd|....c.|...ee.|......", RUSH_HOUR), 4);
    assert_eq!(moves(LEFT_GAP, RUSH_HOUR), 7);
    for options in ["", "--goal bottom"] {
        let report = run("solve", "######|#AXXB#|#AXXB#|#C..D#|#E..F#|#..###", options);
        assert!(report.succeeds_silently().contains("\n9 steps, the fewest"));
    }
}

#[test]
fn the_car_that_must_leave_can_be_named() {
    check_offers(WRONG_CAR, RUSH_HOUR, &[("--car A", 1), ("--car r", 6)]);
    assert_eq!(follow(RED_CAR_X, RUSH_HOUR, "--car x"), 5);
    check_offers("X...|Xrr.|....", RUSH_HOUR, &[("--car r", 1)]);
    check_offers("bb..|...c|rr.c", RUSH_HOUR, &[("--car b", 1), ("--car r", 2)]);
    check_offers("A.B|...", "--goal bottom", &[("--car A", 1), ("--car B", 1)]);

    let truck = "B......|B..C...|XX.C..E|DDD...E|...FF..|.......|.......";
    assert_eq!(follow(truck, "--rules rush-hour --goal right", "--car X"), 3);
}

#[test]
fn only_exits_that_can_be_reached_are_offered() {
    check_offers("...|X..|X..", RUSH_HOUR, &[("--goal top", 1)]);
    check_offers("BB..|..XX|....", RUSH_HOUR, &[("--goal left", 1), ("--car B", 1)]);
    check_offers("AXXB|AXXB|C..D", "", &[("--goal top", 0), ("--goal bottom", 1)]);
    run("solve", LEFT_GAP, "--rules rush-hour --goal right").says(2, "leave out --goal right");
}

#[test]
fn a_marked_exit_is_to_be_deleted() {
    let marked = "6 6|7|.H..CC|.H..B.|.PPEBFK|...E.F|...EDD|.GG...";
    run("solve", marked, RUSH_HOUR).says(2, "line 5, column 7").says(2, "one for the exit");
    assert_eq!(moves(&marked.replace('K', ""), RUSH_HOUR), 5);
}

#[test]
fn the_mark_for_empty_cells_can_be_named() {
    let dashes = "FG--DD|FG--A-|XXC-A-|--CBA-|---BEE|---B--";
    assert_eq!(follow(dashes, RUSH_HOUR, "--empty -"), 6);
    assert_eq!(follow(&dashes.replace('|', ""), RUSH_HOUR, "--empty -"), 6);
    assert_eq!(follow(TRUCK_O, RUSH_HOUR, "--empty ."), 5);
    assert_eq!(follow(TRUCK_O, RUSH_HOUR, "--empty o"), 2);
    assert_eq!(follow("XX*", RUSH_HOUR, "--empty *"), 1);
    assert_eq!(follow("-- X --||X . .", "", "--empty=--"), 1);
    check_offers("-A-|---", "--car A --goal bottom", &[("--empty -", 1)]);
    run("solve", "A-||.A", "").says(1, "--empty SYMBOL");
    assert_eq!(moves("A-||.A", "--empty -"), 1);
    assert_eq!(follow("0.||.0", "", "--empty ."), 1);
}

#[test]
fn a_wall_can_be_confirmed() {
    assert_eq!(follow("xx..|XX..|....", RUSH_HOUR, "--wall x"), 1);
    assert_eq!(follow("....|XX..|'...", RUSH_HOUR, "--wall '"), 1);
}

#[test]
fn a_board_may_be_one_line() {
    let eight = "EoooooooEooooooooooBoCooAAHBoCoooDHBoooooDoGoooooDoGoFFooooGoooo";
    assert_eq!(follow(&format!("07 {LINE} 1234"), "", RUSH_HOUR), 7);
    assert_eq!(follow(eight, "", RUSH_HOUR), 4);

    let two = format!("My cards|{LINE}|oBBoooooIIooAAGDoHooGDoHEEEDooooFFCC");
    run("solve", &two, "").says(2, RUSH_HOUR);
    run("solve", &two, RUSH_HOUR).says(2, "one puzzle on each line").says(2, "from line 2 on");
    assert_eq!(moves(two.split('|').nth(1).unwrap(), RUSH_HOUR), 7);
}

#[test]
fn a_board_of_cars_needs_its_rules() {
    let (bars, options) = ("..FFF|CCGH.|XXGH.|D..EE|D.BB.", "--car X --goal right");
    check_offers(bars, options, &[(RUSH_HOUR, 5), ("--rules klotski", 4)]);
    assert_eq!(moves(&format!("rules: rush-hour|{bars}"), options), 5);
    assert_eq!(follow("AAoB|oooB|oooo", "--goal right", RUSH_HOUR), 2);
    assert_eq!(moves("AA.B|...B|....||....|....|..AA", ""), 1);
}

#[test]
fn a_title_that_mentions_rush_hour_is_asked_about() {
    let file = "rules: rush-hour  # cars only|XX.B|...B||....|XX..";
    assert_eq!(offers(file, ""), [RUSH_HOUR, "--rules klotski"]);
    run("solve", file, "").says(2, "`rules: rush-hour`");
    run("solve", &format!("rules: rush-hour|{file}"), "").says(1, "no solution");
    assert_eq!(steps(file, "--rules klotski"), 1);
}

#[test]
fn a_misspelled_gate_line_is_asked_about() {
    let file = "gates: -|AB-|...||..A|...";
    assert_eq!(offers(file, ""), ["--gate -", "--empty -"]);
    run("solve", file, "").says(2, "`gate: -`");
    assert_eq!(steps(file, "--gate -"), 3);
    assert_eq!(steps(&file.replace("gates", "gate"), ""), 3);
}

#[test]
fn a_title_that_names_another_exit_or_car_is_asked_about() {
    let board = "......|.BXX..|.B.rr.|......";
    let with = |title: &str| format!("rules: rush-hour|{title}||{board}");
    assert_eq!(offers(&with("Goal: left|car: X"), ""), ["--goal left"]);
    assert_eq!(steps(&with("Goal: left|car: X"), "--goal left"), 3);
    assert_eq!(offers(&with("car: r"), ""), ["--car r"]);
    assert_eq!(steps(&with("car: r"), "--car r"), 1);
    assert_eq!(steps(&with("goal: right|Car: the red one"), ""), 2);
}

#[test]
fn spaces_for_empty_cells_are_named_before_a_title_is_suspected() {
    let board = " AAB  |C  B D|CXXB D|  E  D|  EFF |GG    ";
    run("solve", board, RUSH_HOUR).says(2, "line 2, column 2: a cell seems to be left blank");
    assert!(offers("PUZZLE 1|AXXB|AXXB|C--D", "--goal bottom").contains(&"--empty -".into()));
}

#[test]
fn a_door_in_the_border_is_asked_about() {
    let file = "######|#AXXB#|#AXXB#|#C..D#|#E..F#|##--##";
    assert_eq!(offers(file, ""), ["--gate -", "--empty -"]);
    assert_eq!(["--gate -", "--empty -"].map(|option| steps(file, option)), [3, 3]);
}

#[test]
fn both_grids_may_have_a_title() {
    assert_eq!(steps("Start||XXP.|XXQ.|RS..||Goal||....|..XX|..XX", ""), 9);
}

#[test]
fn a_board_drawn_with_spaces_is_told_so() {
    let file = "BB  C |D   C |DXX C |D  EEE|F     |F GG  ";
    run("solve", file, RUSH_HOUR).says(2, "line 1, column 3").says(2, "not a space");
    assert_eq!(steps(&file.replace(' ', "."), RUSH_HOUR), 8);
}

#[test]
fn every_command_refuses_a_doubtful_first_line() {
    for command in ["solve", "hardest", "generate", "game"] {
        let ended = run(command, "EFG|AXXB|AXXB|C..D", "--goal bottom");
        assert_eq!(ended.says(2, "line 1 could be a title").stdout, "");
    }
    let error = flipquine::generate("rules: rush-hour\nTINY\nXX..\n....\n", 0).unwrap_err();
    assert!(error.to_string().contains("line 2 could be a title"), "{error}");
}

#[test]
fn a_quotation_mark_can_be_a_piece() {
    let file = "# A #|# \" #|# . #|# . #||# . #|# . #|# A #|# . #";
    assert!(run("solve", file, "").succeeds_silently().contains("4 steps, the fewest"));
}

#[test]
fn options_that_cannot_hold_are_to_be_left_out() {
    run("solve", "A+.||..A", "--wall + --gate +").says(2, "leave out --wall + or --gate +");
    run("solve", "gate: +|A+.||..A", "--wall +").says(2, "leave out --wall +\n");
    run("solve", "A@.||..A", "--gate @ --car Z").says(2, "leave out --car Z");
    assert_eq!(moves("A@.||..A", "--gate @"), 1);
    run("solve", "AB.||..B", "--car A").says(2, "leave out --car A");
    assert_eq!(moves("AB.||..B", ""), 1);
}

#[test]
fn a_built_in_puzzle_takes_another_car() {
    let report = Folder::new().run("solve rush-hour --car M").succeeds_silently();
    assert!(report.contains("1 step, the fewest possible, in 1 move\n   1. M right"), "{report}");
}

#[test]
fn the_hardest_start_reads_back_without_options() {
    for (file, options) in [
        ("..B.|xxB.|....|....", "--rules rush-hour --car x"),
        ("..o.|XXo.|....|....", "--rules rush-hour --empty ."),
        ("0A-|---||--0|---", "--empty -"),
        ("AA.B|...B||..AA|....", ""),
        ("\"..|..A||A..|...", ""),
        ("XX.......|###", RUSH_HOUR),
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
    let examples = Vec::from_iter(lines.filter_map(|line| line.split_once(" | flipquine solve -")));
    assert!(!examples.is_empty());
    for (source, rest) in examples {
        let file = shell_words::split(source).unwrap()[1..].join(" ").replace("\\n", "\n");
        let (options, answer) = rest.split_once(" # ").unwrap();
        let report = run("solve", &file, options).succeeds_silently();
        assert!(report.contains(&format!("\n{answer}, the fewest")), "{report}");
    }
}

#[test]
fn the_manuals_rush_hour_card_gives_its_answer() {
    let manual = include_str!("../docs/puzzles.md");
    let (_, section) = manual.split_once("## Solve a Rush Hour card").unwrap();
    let blocks = Vec::from_iter(section.split("```text\n").skip(1));
    let [card, answer] = [blocks[0], blocks[1]].map(|block| block.split("```").next().unwrap());
    let report = run("solve", card, "--count moves").succeeds_silently();
    assert!(report.ends_with(answer), "{report}");
}
