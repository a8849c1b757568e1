use super::*;

const START: &str = "AXXB|AXXB|C..D";
const SPACED: &str = "A X X B|A X X B|C . . D";
const BORDERED: &str = "######|#AXXB#|#AXXB#|#C..D#|######";

fn down() -> Hints {
    to(Edge::Bottom)
}

#[test]
fn a_line_of_another_width_is_a_title() {
    for title in ["My puzzle", "# Klotski|", "Pennant|=======", "华容道", "# by Jim|# for you"] {
        check(&format!("{title}|{CLEAN}"));
        check_with(&format!("{title}|{START}"), &down());
    }
    for title in ["Level 1", "8 puzzle", "# Klotski", "#######|Klotski|#######", "华容道"] {
        check_with(&format!("{title}|{SPACED}"), &down());
    }
    let titled = parse(&format!("My puzzle|{CLEAN}"), &plain()).unwrap();
    assert_eq!(titled.title.as_deref(), Some("My puzzle"));
}

#[test]
fn a_line_as_wide_as_the_grid_is_a_title_if_it_cannot_be_a_row() {
    check_with(&format!("Donkey|{BORDERED}"), &down());
    check(&format!("Donkey|{BORDERED}||....|.XX.|.XX."));
    check(&format!("Easy|{CLEAN}"));
    check(&format!("DEMO||{CLEAN}"));
    check(&format!("My own hard puzzle|{SPACED}||. . . .|. X X .|. X X ."));
    check_with(&format!("one two three four|by Jim Lewis|{START}"), &down());
    for title in ["Test", "No.1", "DEMO|"] {
        check_with(&format!("{title}|{SPACED}"), &down());
    }
}

#[test]
fn a_line_that_could_be_either_is_named() {
    let unclear = |file: String| check_mistake(&file, &down(), TitleOrRow { line: 1 });
    for line in ["Easy", "No.1", "#123", "Ma's", "Anna", "e f g h", "5,6,7,8", "TINY", "===="] {
        unclear(format!("{line}|{START}"));
    }
    for line in ["efgh", "DEMO", "My own hard puzzle"] {
        unclear(format!("{line}|{SPACED}"));
    }
    check_mistake(&format!("|DEMO|{CLEAN}"), &plain(), GoalLacksRow { line: 2 });
}

#[test]
fn a_mistyped_row_is_no_title() {
    let mistyped = TitleOrRagged { line: 1, width: 4 };
    for row in ["AXX", "H. .I", "E.F", "AXXXB", "EFG", "  EE", "EEFFG", "e  f", " E", "123"] {
        check_mistake(&format!("{row}|{START}"), &down(), mistyped.clone());
    }
    // The library gives no hints.
    check_mistake("rules: rush-hour|BB.|XX..|....", &plain(), TitleOrRagged { line: 2, width: 4 });
}

#[test]
fn an_empty_line_settles_a_title_and_a_border_a_row() {
    for title in ["TINY", "ALPS", "EFG", "E.F", "v1.0", "Easy|Hard", "######|Donkey|######"] {
        check_with(&format!("{title}||{START}"), &down());
        check(&format!("{title}||{CLEAN}"));
    }
    for row in ["TINY", "Easy", "===="] {
        let puzzle = parse(&format!("####|{row}|AXXB|AXXB|CXXD|...."), &down()).unwrap();
        assert_eq!((puzzle.title, puzzle.size), (None, Size::new(4, 5)), "{row}");
    }
}

#[test]
fn a_wall_that_the_goal_has_a_row_for_is_no_title() {
    let start = "######||#AXXB#|#AXXB#|#C..D#|######";
    for goal in ["######||#....#|#.XX.#|#.XX.#|######", "######|#....#|#.XX.#|#.XX.#||######"] {
        check(&format!("{start}||{goal}"));
        check(&format!("My puzzle|{start}||{goal}"));
        assert_eq!(parse(&format!("{start}||{goal}"), &plain()).unwrap().title, None);
    }
}

#[test]
fn stray_empty_lines_do_not_hide_the_goals_height() {
    check(&format!("EFG|{START}||....|||.XX.|.XX."));
    check(&format!("EFG|{START}|####||....|.XX.|.XX."));
    let tall = parse(&format!("Easy||{START}||....|....|.XX.|.XX."), &plain()).unwrap();
    assert_eq!((tall.title, tall.size), (None, Size::new(4, 4)));
    // Counted from its first line, this file has an empty line in the middle by chance.
    let spread = "######|Donkey|######|#AXXB#|#AXXB#|#C..D#|######".replace('|', "||");
    check(&format!("{spread}|||#....#||#.XX.#||#.XX.#"));
}

#[test]
fn an_empty_line_under_every_row_sets_nothing_apart() {
    let spread = |file: String| file.replace('|', "||");
    check_mistake(&spread(format!("EFG|{START}")), &down(), TitleOrRagged { line: 1, width: 4 });
    check_with(&spread(format!("EFG||{START}")), &down());
    check(&spread(format!("{BORDERED}||....|.XX.|.XX.")));
    assert!(parse(&spread(format!("E..F|{START}||....|.XX.|.XX.")), &plain()).is_err());
}

#[test]
fn a_true_first_row_is_kept() {
    for row in ["EFGH", "H..I", "1..2", ". . E E", "E F G H", "AEEB|", "EEFG"] {
        let puzzle = parse(&format!("{row}|{START}"), &down()).unwrap();
        assert_eq!((puzzle.title, puzzle.size), (None, Size::new(4, 4)), "{row}");
    }
    let size = |file, hints| parse(file, &hints).unwrap().size;
    assert_eq!(size("sofa sofa sofa|A . .|A . B", down()), Size::new(3, 3));
    assert_eq!(size("sofa TV .|A A .||. . .|. . sofa", plain()), Size::new(3, 2));
    assert_eq!(size("bed .|sofa sofa|sofa sofa|. .", down()), Size::new(2, 4));
    assert_eq!(size("e f g|AA.||...|.AA", plain()), Size::new(3, 2));
}

#[test]
fn a_goal_may_have_a_title_as_a_start_may() {
    let titles =
        ["Goal", "GOAL", "goal:", "# Goal", "END", "目标", "Goal|====", "Goal||Free the X"];
    for title in titles {
        for above in ["", "Start|", "Init|", "Start||"] {
            for gap in ["|", "||"] {
                check(&format!("{above}{START}||{title}{gap}....|.XX.|.XX."));
                check(&format!("{above}{BORDERED}||{title}{gap}. . . .|. X X .|. X X ."));
            }
        }
    }
    let cars = parse("XX.B|...B||goal|..XX|....", &rush_hour());
    assert_eq!(cars, Ok(parse("XX.B|...B", &rush_hour()).unwrap()));
}

#[test]
fn a_mistyped_row_is_no_title_of_a_goal() {
    let stranger = Stranger { at: at(4, 3), name: "9".into() };
    check_mistake("123|45.||129|4.5", &plain(), stranger);
    for file in ["AXX|AXXB|C..D||YZ.|.XX.|.XX.", "AXXB|C..D|TINY||.XX.|....", "A.||BC||..||..||.A"]
    {
        assert!(parse(file, &plain()).is_err(), "{file}");
    }
    let walled_in = parse("START||Easy|o B o|o B o|X X #|A A o|o o o|o o o", &rush_hour());
    assert!(matches!(walled_in, Err(NoWayOut { .. })), "{walled_in:?}");
}

/// Each row of the table under "Titles" gives lines, and a verdict without and with a goal grid.
#[test]
fn the_manuals_examples_are_true() {
    let manual = include_str!("../../../../docs/formats.md");
    let section = manual.split("### ").find(|section| section.starts_with("Titles")).unwrap();
    let table = Vec::from_iter(section.lines().filter(|row| row.starts_with("| `")));
    assert!(table.len() > 5);
    for row in table {
        let columns = Vec::from_iter(row.split('|').map(str::trim));
        let gap = if columns[1].ends_with("an empty line") { "|" } else { "" };
        for line in columns[1].split('`').skip(1).step_by(2) {
            let verdicts = [
                verdict(&format!("{line}|{gap}{START}"), &down()),
                verdict(&format!("{line}|{gap}{CLEAN}"), &plain()),
            ];
            assert_eq!(verdicts, columns[3..5], "{line}");
        }
    }
}

fn verdict(file: &str, hints: &Hints) -> &'static str {
    match parse(file, hints) {
        Ok(Puzzle { title: Some(_), .. }) => "Title",
        Ok(_) => "Row",
        Err(_) => "Refused",
    }
}
