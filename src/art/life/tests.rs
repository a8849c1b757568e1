use super::*;

fn built_in(name: &str) -> Colony {
    read_pattern(PATTERNS.iter().find(|(other, _)| *other == name).unwrap().1).unwrap()
}

fn after(name: &str, generation: usize) -> Colony {
    generations(built_in(name)).nth(generation).unwrap()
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
fn a_generation_reads_back_from_cells() {
    let text = to_cells(&after("glider", 4), 4);
    assert_eq!(text, "!Generation: 4\n!Population: 5\n!Offset: 1 1\n.O.\n..O\nOOO\n");
    assert_eq!(read_pattern(&text).unwrap(), built_in("glider"));
}
