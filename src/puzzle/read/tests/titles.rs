use super::*;

const START: &str = "AXXB|AXXB|C..D";
const SPACED: &str = "A X X B|A X X B|C . . D";
const BORDERED: &str = "######|#AXXB#|#AXXB#|#C..D#|######";

fn down() -> Hints {
    to(Edge::Bottom)
}

#[test]
fn a_line_of_another_width_is_a_title() {
    for title in ["My puzzle", "# Klotski|", "Pennant|=======", "华容道", "# by me|# by you"] {
        check(&format!("{title}|{CLEAN}"));
        check_with(&format!("{title}|{START}"), &down());
    }
    for title in ["Level 1", "8 puzzle", "# Klotski", "#######|Klotski|#######"] {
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
    for line in ["Easy", "No.1", "#123", "Ma's", "Anna", "e f g h", "5,6,7,8"] {
        unclear(format!("{line}|{START}"));
    }
    for line in ["efgh", "DEMO", "My own hard puzzle"] {
        unclear(format!("{line}|{SPACED}"));
    }
    check_mistake(&format!("|DEMO|{CLEAN}"), &plain(), TitleOrRow { line: 2 });
}

#[test]
fn a_mistyped_row_is_no_title() {
    for row in ["AXX", "H. .I", "E.F", "AXXXB"] {
        let mistake = parse(&format!("{row}|{START}"), &down()).unwrap_err();
        assert!(matches!(mistake, Ragged { at: Location { line: 1, .. }, .. }), "{row}");
    }
}

#[test]
fn a_skipped_line_that_could_be_a_row_is_quoted() {
    let check = |row: &str, grid: &str, hints: &Hints| {
        let note = Note::SkippedLine { line: 1, text: row.trim_matches([' ', '|']).into() };
        assert_eq!(notes(&format!("{row}|{grid}"), hints), [note]);
    };
    for row in ["EFG", "  EE", "EEFFG", "e  f", " E", "123", "EFGH|", "E.F|"] {
        check(row, START, &down());
    }
    for row in ["   XX", "XX", " E   F"] {
        check(row, "AAAXXBBBB|C.......D", &Hints { car: Some("C".into()), ..down() });
    }
    check("ef.g", CLEAN, &plain());
}

#[test]
fn a_true_first_row_is_kept() {
    for row in ["EFGH", "KQRN", "H..I", "1..2", ". . E E", "E F G H", "AEEB|", "EEFG"] {
        let puzzle = parse(&format!("{row}|{START}"), &down()).unwrap();
        assert_eq!((puzzle.title, puzzle.size), (None, Size::new(4, 4)), "{row}");
    }
    let size = |file, hints| parse(file, &hints).unwrap().size;
    assert_eq!(size("sofa sofa sofa|A . .|A . .", down()), Size::new(3, 3));
    assert_eq!(size("sofa TV .|A A .||. . .|. . sofa", plain()), Size::new(3, 2));
    assert_eq!(size("bed .|sofa sofa|sofa sofa|. .", down()), Size::new(2, 4));
    assert_eq!(size("e f g|AA.||...|.AA", plain()), Size::new(3, 2));
}

#[test]
fn a_first_row_that_spells_something_gets_a_note() {
    for row in ["DEMO", "===="] {
        let note = Note::FirstRow { line: 1, text: row.into() };
        assert_eq!(notes(&format!("{row}|AXXB|AXXB|CXXF|...."), &down()), [note]);
    }
    assert_eq!(notes(START, &down()), []);
    assert_eq!(notes("BBCCDD|XX....|......", &rush_hour()), []);
}

/// Each row of the table under "Titles" gives lines, and a verdict without and with a goal grid.
#[test]
fn the_manuals_examples_are_true() {
    let manual = include_str!("../../../../docs/puzzles.md");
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

fn verdict(file: &str, hints: &Hints) -> String {
    let Ok(puzzle) = parse(file, hints) else { return "Refused".into() };
    let role = if puzzle.title.is_some() { "Title" } else { "Row" };
    format!("{role}{}", if notes(file, hints).is_empty() { "" } else { ", with a note" })
}
