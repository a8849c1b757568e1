use super::*;
use crate::size::Size;
use crate::templates::art::life::wrap;

fn built_in(name: &str) -> Colony {
    read_pattern(PATTERNS.iter().find(|(other, _)| *other == name).unwrap().1).unwrap()
}

fn after(name: &str, generation: usize) -> Colony {
    generations(built_in(name)).nth(generation).unwrap()
}

#[test]
fn the_known_facts_hold() {
    let moved = |name, row, column| moved_to(&built_in(name), row, column);
    assert_eq!(after("glider", 4), moved("glider", 1, 1));
    assert_eq!(after("lwss", 4), moved("lwss", 0, -2));
    let period = |name| (1..99).find(|&generation| after(name, generation) == built_in(name));
    assert_eq!((period("blinker"), period("pentadecathlon")), (Some(2), Some(15)));
    assert_eq!([129, 130].map(|generation| after("diehard", generation).len()), [2, 0]);
    assert_eq!(after("r-pentomino", 1103).len(), 116);
    assert_eq!(after("acorn", 5206).len(), 633);
    assert_eq!([0, 30, 60].map(|generation| after("gosper-gun", generation).len()), [36, 41, 46]);
}

#[test]
fn only_the_display_wraps() {
    let centred = Centred::new(&built_in("glider"));
    let far = generations(centred.pattern.clone()).nth(80).unwrap();
    assert_ne!(far, centred.pattern);
    assert_eq!(wrap(&far, centred.display), wrap(&centred.pattern, centred.display));
    assert_eq!(
        (centred.display, Centred::new(&built_in("gosper-gun")).display),
        (Size::new(20, 20), Size::new(40, 20))
    );
}

#[test]
fn a_generation_reads_back_from_cells() {
    let text = to_cells(&after("glider", 4), 4);
    assert_eq!(text, "!Generation: 4\n!Population: 5\n!Offset: 1 1\n.O.\n..O\nOOO\n");
    assert_eq!(read_pattern(&text).unwrap(), built_in("glider"));
}
