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
    check(&format!("Easy||{CLEAN}"));
    check(&format!("My own hard puzzle|{SPACED}||. . . .|. X X .|. X X ."));
    check_with(&format!("one two three four|by Jim Lewis|{START}"), &down());
    for title in ["Test", "No.1", "DEMO|"] {
        check_with(&format!("{title}|{SPACED}"), &down());
    }
}

#[test]
fn a_line_that_could_be_either_is_named() {
    let unclear = |file: String| check_mistake(&file, &down(), TitleOrRow { line: 1 });
    for line in ["Easy", "No.1", "#123", "Ma's", "Anna", "EFGH|", "e f g h", "5,6,7,8"] {
        unclear(format!("{line}|{START}"));
    }
    for line in ["efgh", "DEMO", "My own hard puzzle"] {
        unclear(format!("{line}|{SPACED}"));
    }
    check_mistake(&format!("|Easy|{CLEAN}"), &plain(), TitleOrRow { line: 2 });
}

#[test]
fn a_mistyped_row_is_no_title() {
    for row in ["AXX", "  EE", "H. .I", "EEFFG", "e  f", " E"] {
        let mistake = parse(&format!("{row}|{START}"), &down()).unwrap_err();
        assert!(matches!(mistake, Ragged { place: Place { line: 1, .. }, .. }), "{row}");
    }
    for row in ["   XX", "XX", " E   F"] {
        let mistake = parse(&format!("{row}|AAAXXBBB|C......D"), &down()).unwrap_err();
        assert!(matches!(mistake, Ragged { place: Place { line: 1, .. }, .. }), "{row}");
    }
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
    assert_eq!(size("e f g|AA.||...|.AA", plain()), Size::new(3, 2));
}

#[test]
fn a_first_row_that_spells_something_gets_a_note() {
    assert_eq!(notes("DEMO\nAXXB\nAXXB\nC..F", &down()), [Note::TakenForRow { line: 1 }]);
    assert_eq!(notes("AXXB\nAXXB\nC..D", &down()), []);
}
