use super::*;

fn built_in(name: &str) -> Colony {
    read_pattern(PATTERNS.iter().find(|(other, _)| *other == name).unwrap().1).unwrap()
}

fn after(name: &str, generation: usize) -> Colony {
    generations(built_in(name)).nth(generation).unwrap()
}

#[track_caller]
fn check_refusal(file: &str, words: &str) {
    let message = read_pattern(file).unwrap_err().to_string();
    assert!(message.contains(words), "{message}");
}

#[test]
fn the_known_facts_hold() {
    let moved =
        |name, (dy, dx)| Colony::from_iter(built_in(name).iter().map(|(y, x)| (y + dy, x + dx)));
    assert_eq!(after("glider", 4), moved("glider", (1, 1)));
    assert_eq!(after("lwss", 4), moved("lwss", (0, -2)));
    let period = |name| (1..99).find(|&generation| after(name, generation) == built_in(name));
    assert_eq!((period("blinker"), period("pentadecathlon")), (Some(2), Some(15)));
    assert_eq!([129, 130].map(|generation| after("diehard", generation).len()), [2, 0]);
    assert_eq!(after("r-pentomino", 1103).len(), 116);
    assert_eq!(after("acorn", 5206).len(), 633);
    assert_eq!([0, 30, 60].map(|generation| after("gosper-gun", generation).len()), [36, 41, 46]);
}

#[test]
fn only_the_display_wraps() {
    let stage = Stage::new(&built_in("glider"));
    let far = generations(stage.first.clone()).nth(80).unwrap();
    assert_ne!(far, stage.first);
    assert_eq!(wrap(&far, stage.display), stage.first);
    assert_eq!(
        (stage.display, Stage::new(&built_in("gosper-gun")).display),
        (Size::new(20, 20), Size::new(40, 20))
    );
}

#[test]
fn files_are_read_as_golly_and_lifewiki_write_them() {
    for file in [
        "#N Glider\n#C $1 says it's fine!\nx = 3, y = 3, rule = B3/S23\n\
         bob$2b\no$3o! Found in 1969.\nmore",
        "\u{feff}x=3,y=3,rule=23/3\r\n\r\nbo$2\r\nbo$3o\r\n!\r\n",
        "#r 23/3\n2$5bo$6bo$4b3o!",
        "!Name: Glider\n!It costs $0!\n.O\n..O\nOOO\n",
        "\n\n...*. \n....*\n..***\n\n",
    ] {
        assert_eq!(read_pattern(file).unwrap(), built_in("glider"), "{file}");
    }
    assert_eq!(read_pattern("o3$o!").unwrap(), read_pattern("O\n\n.\nO").unwrap());
}

#[test]
fn a_generation_reads_back_from_cells() {
    let text = to_cells(&after("glider", 4), 4);
    assert_eq!(text, "!Generation: 4\n!Population: 5\n!Offset: 1 1\n.O.\n..O\nOOO\n");
    assert_eq!(read_pattern(&text).unwrap(), built_in("glider"));
}

#[test]
fn other_rules_and_faults_are_refused() {
    check_refusal("x = 1, y = 1, rule = B36/S23\no!", "line 1: the rule is B36/S23");
    check_refusal("x = 1, y = 1, rule = B3/S23:T20,20\no!", "unbounded");
    check_refusal("!Rule: B2/S\nO", "the rule is B2/S");
    check_refusal("x = 1, y = 1\n99999999999999999999o!", "limit of 256x256");
    check_refusal("x = 3, y = 3\nbo$2bo", "cut short");
    check_refusal("Glider\nx = 3, y = 3\nbo$2bo$3o!", "line 1, column 1: `G`");
    check_refusal(".#.\n..#\n###", "line 1, column 2: `#`");
    check_refusal("#Life 1.06\n0 0", "Life 1.06");
    check_refusal("x = 0, y = 0\n!", "no live cells");
    check_refusal("", "no live cells");
}
