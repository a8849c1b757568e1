use super::*;
use crate::puzzle::solve::plain::{Cells, Pieces};
use crate::puzzle::write::HiddenGate;
use std::collections::BTreeSet;

impl Plain {
    /// For each length of a shortest solution, how many starts need it.
    fn starts_by_length(&self, count: Count) -> Vec<usize> {
        let mut starts = vec![Pieces::new()];
        for (name, cells) in &self.start {
            let places =
                self.reach(&Pieces::from([(name.clone(), cells.clone())]), name, Count::Moves);
            let mut with_piece = Vec::new();
            for others in &starts {
                for place in &places {
                    if others.values().all(|other| other.is_disjoint(&place[name])) {
                        with_piece.push(others.clone().into_iter().chain(place.clone()).collect());
                    }
                }
            }
            starts = with_piece;
        }
        starts.retain(|pieces| self.is_solved(pieces));
        let different = |layer: Vec<Pieces>| {
            BTreeSet::from_iter(layer.iter().map(|pieces| self.without_names(pieces))).len()
        };
        self.layers(starts, count).map(different).filter(|&starts| starts > 0).collect()
    }

    /// A position in which only the pieces with a goal can be told apart.
    fn without_names(&self, pieces: &Pieces) -> BTreeSet<(Option<String>, Cells)> {
        let identity = |name: &String| self.goal.contains_key(name).then(|| name.clone());
        pieces.iter().map(|(name, cells)| (identity(name), cells.clone())).collect()
    }
}

fn figures(found: HardestStart) -> [usize; 3] {
    [found.length, found.hardest_starts, found.solvable_starts]
}

/// The hardest start, after a check that its file can be read and needs that length.
#[track_caller]
fn checked_hardest(puzzle: &Puzzle, count: Count) -> Result<HardestStart, Unsolved> {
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
