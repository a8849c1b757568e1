//! Solving puzzles, and finding the hardest. A time is of the search alone.

use crate::baseline::*;
use crate::timing::*;
use flipquine::benchmark::*;
use std::hint::black_box;

/// Boards from Michael Fogleman's `rush`, with their fewest moves.
const RUSH_HOUR_BOARDS: [(&str, usize); 3] = [
    ("BCDDE.BCF.EGB.FAAGHHHI.G..JIKKLLJMM.", 51),
    ("BB.C...D.CEE.DAAFGH.IIFGH.JKK.LLJ...", 15),
    ("B..CDDBEEC.F.G.AAF.GHHIJKKL.IJ..L.MM", 24),
];

pub fn solving() {
    for (name, turns) in
        [("super-century", 31), ("huarong-dao", 31), ("maxi-ma", 21), ("climb-12", 3)]
    {
        let classic = Classic::named(name).unwrap();
        compare(classic, Count::Steps, classic.steps, turns);
        compare(classic, Count::Moves, classic.moves, turns);
    }
}

fn compare(classic: &Classic, count: Count, length: usize, turns: usize) {
    let puzzle = classic.puzzle();
    let arguments = format!("solve {} --count {}s", classic.name, count.unit());
    let [search, process, plain] = in_turns(
        turns,
        [&|| time_search(&puzzle, count, length), &|| run(FLIPQUINE, &arguments), &|| {
            timed(|| assert_eq!(plain_search(&puzzle, count), Some(length)))
        }],
    );
    let (alone, whole) = (plain.over(&search), plain.over(&process));
    let notes = format!("{alone:.1} x faster than plain ({whole:.1} x as a process); ");
    let what = format!("{}, {}s", classic.name, count.unit());
    report(&what, &search, notes + &peak(FLIPQUINE, &arguments));
}

pub fn rush_hour() {
    let hints = Hints { rules: Some(Rules::RushHour), ..Hints::default() };
    for (board, moves) in RUSH_HOUR_BOARDS {
        let puzzle = Puzzle::parse(board, &hints).unwrap();
        let search = || time_search(&puzzle, Count::Moves, moves);
        report_in_units(&format!("the board of {moves} moves"), &search);
    }
}

pub fn hardest_start() {
    let puzzle = CLASSICS[0].puzzle();
    let search = || timed(|| drop(black_box(hardest(&puzzle, Search::default()).unwrap())));
    report_in_units(CLASSICS[0].name, &search);
}

fn report_in_units(what: &str, search: &dyn Fn() -> f64) {
    let [search, plain] = in_turns(21, [search, &plain_unit]);
    report(what, &search, in_units(&search, &plain));
}

fn time_search(puzzle: &Puzzle, count: Count, length: usize) -> f64 {
    let search = Search { count, ..Search::default() };
    // The first large allocation tidies up after the plain search's millions of small ones.
    drop(black_box(Vec::<u8>::with_capacity(1 << 16)));
    timed(|| assert_eq!(solve(puzzle, search).unwrap().length(count), length))
}
