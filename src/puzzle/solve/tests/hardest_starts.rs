use super::*;
use crate::puzzle::write::HiddenGate;

fn figures(found: Hardest) -> [usize; 3] {
    [found.length, found.hardest_starts, found.solvable_starts]
}

/// The hardest start, after a check that its file can be read and needs that length.
#[track_caller]
fn checked_hardest(puzzle: &Puzzle, count: Count) -> Result<Hardest, Unsolved> {
    let found = hardest(puzzle, Search { count, ..Search::default() })?;
    let as_read = found.puzzle.to_file().map_or(found.puzzle.clone(), |file| parse(&file));
    assert_eq!((as_read.floor, as_read.gates), (puzzle.floor, puzzle.gates));
    assert_eq!(fewest(&as_read, count), Some(found.length));
    Ok(found)
}

#[test]
fn the_hardest_starts_of_classics() {
    for (name, [steps, moves], starts, solvable) in [
        ("super-century", [179, 138], [6, 6], 83_972),
        ("huarong-dao", [126, 93], [4, 2], 53_954),
        ("quzzle", [121, 90], [1, 1], 7_824),
        ("moving-day", [18, 18], [2, 2], 120),
    ] {
        let puzzle = Classic::named(name).unwrap().puzzle();
        let found = [Count::Steps, Count::Moves]
            .map(|count| figures(checked_hardest(&puzzle, count).unwrap()));
        assert_eq!(found, [[steps, starts[0], solvable], [moves, starts[1], solvable]], "{name}");
    }
}

#[test]
fn the_hardest_start_reads_back_without_hints() {
    let length = |file: &str, hints: Hints| {
        let puzzle = Puzzle::parse(&file.replace('|', "\n"), &hints).unwrap();
        checked_hardest(&puzzle, Count::Steps).unwrap().length
    };
    let singles = || Hints { singles: vec!["S".into()], ..Hints::default() };
    assert_eq!(length("SS.|...||...|.SS", singles()), 4);
    assert_eq!(length("S|S|.||.|S|S", singles()), 2);
    assert_eq!(length("<.>||<..", Hints::default()), 1);
    assert_eq!(length("gate: =|-A=.||...A", Hints::default()), 2);
    assert_eq!(length("gate: -|-.A||..A", Hints::default()), 2);
}

#[test]
fn a_gate_that_both_grids_hide_cannot_be_written() {
    let found = hardest(&parse("gate: -|AA-.||..AA"), Search::default()).unwrap();
    assert_eq!(found.puzzle.to_file().unwrap(), "gate: -\nAA-.\n\n..AA\n");
    let found = hardest(&parse("gate: -|AA-||.AA"), Search::default()).unwrap();
    assert_eq!(Puzzle { gates: 0b10, ..found.puzzle }.to_file(), Err(HiddenGate));
}

#[test]
fn the_limit_holds_while_solved_positions_are_listed() {
    let rows = "X.......|a.b.c.d.|.e.f.g.h|i.j.k.l.|.m.n.o.p|........";
    let puzzle = parse(&format!("{rows}||{}.......X", "........|".repeat(5)));
    let error = hardest(&puzzle, Search { memory: 1, ..Search::default() }).unwrap_err();
    assert!(matches!(error, Unsolved::OutOfMemory { megabytes: 1, .. }), "{error}");
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn the_hardest_start_agrees_with_a_plain_search(
        puzzle in random::puzzles(),
        count in prop::sample::select(&[Count::Steps, Count::Moves]),
    ) {
        let starts = Plain::of(&puzzle).starts_by_length(count);
        let expected = match starts.last() {
            Some(&hardest) => Ok([starts.len() - 1, hardest, starts.iter().sum()]),
            None => Err(Unsolved::NoSolvedPosition),
        };
        let found = checked_hardest(&puzzle, count);
        prop_assert_eq!(found.map(figures), expected);
    }
}
