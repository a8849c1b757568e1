//! A grid means the same in a page as in a puzzle file, or the page refuses it.

use crate::puzzle::read::{DrawnRow, Hints, Location, TypedDrawing};
use crate::puzzle::solve::random;
use crate::puzzle::{Puzzle, Rules};
use crate::templates::puzzle::drawing::{read, Drawing, Setup};
use crate::templates::puzzle::search::solve;
use crate::templates::puzzle::slide::Position;
use crate::testing::seeded;
use proptest::prelude::*;
use proptest::sample::{select, Index};

/// What a wrong key, or a habit from another program, may put in a cell.
const TYPOS: [&str; 28] = [
    "A", "B", "C", "Z", "1", "9", "o", "x", "v", ".", ".", "#", "#", "-", "-", "*", "+", "0", "_",
    ",", ";", "<>", "()", "@", " ", "é", "", "AA",
];

const PLAIN: &str = "ABCDZ19v.#*+";

/// The drawing of a random puzzle, with a full goal and up to three symbols or cells changed.
fn drawings() -> impl Strategy<Value = Drawing> {
    let typos = prop::collection::vec((any::<Index>(), select(&TYPOS[..]), any::<bool>()), 0..4);
    (random::puzzles(), typos).prop_map(|(puzzle, typos)| {
        let Drawing { start, goal, cars } = puzzle.drawing();
        let mut rows = [&start[..], &goal].concat();
        rows.resize(2 * start.len(), ".".repeat(puzzle.size.width));
        let mut cells = Vec::from_iter(rows.concat().chars().map(String::from));
        for (place, typo, is_everywhere) in typos {
            let place = place.index(cells.len());
            let old = cells[place].clone();
            cells[place] = typo.into();
            let alike = cells.iter_mut().filter(|cell| is_everywhere && **cell == old);
            alike.for_each(|cell| *cell = typo.into());
        }
        let rows = Vec::from_iter(cells.chunks(puzzle.size.width).map(|row| row.concat()));
        Drawing { start: rows[..start.len()].into(), goal: rows[start.len()..].into(), cars }
    })
}

fn rules_of(drawing: &Drawing) -> Rules {
    if drawing.cars {
        Rules::RushHour
    } else {
        Rules::Klotski
    }
}

/// Every position that a page would draw, unless it says no.
fn solution_on_page(drawing: &Drawing) -> Option<Vec<Position>> {
    let Setup { start, board, headings } = read(drawing, 101).ok()?;
    solve(&board, &headings, start, usize::MAX).ok()
}

/// The same grids as a file, which is told what the signs and `-` stand for.
fn as_file(drawing: &Drawing) -> Option<Puzzle> {
    let text = format!("{}\n\n{}\n", drawing.start.join("\n"), drawing.goal.join("\n"));
    let used =
        |symbols: &str| Vec::from_iter(symbols.matches(|c| text.contains(c)).map(Into::into));
    let (singles, gate, rules) = (used("*+"), used("-").pop(), Some(rules_of(drawing)));
    Puzzle::parse(&text, &Hints { singles, gate, rules, ..Hints::default() }).ok()
}

/// The puzzle that `flipquine solve` finds in the page.
fn as_saved_page(drawing: &Drawing) -> Option<Puzzle> {
    let row = |row: &String| DrawnRow { symbols: row.clone(), at: Location { line: 1, column: 1 } };
    let [start, goal] = [&drawing.start, &drawing.goal].map(|rows| rows.iter().map(row).collect());
    TypedDrawing { start, goal, rules: rules_of(drawing), is_format_1: false }.puzzle().ok()
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_page_reads_a_grid_as_a_file_does_or_refuses_it(drawing in drawings()) {
        let on_page = solution_on_page(&drawing);
        let saved = as_saved_page(&drawing);
        prop_assert_eq!(&on_page, &saved.as_ref().and_then(|it| solution_on_page(&it.drawing())));

        let in_file = as_file(&drawing);
        // A page may refuse more than a file does, but not a rectangle of plain symbols.
        let is_plain = |row: &String| {
            row.len() == drawing.start[0].len().max(1) && row.chars().all(|c| PLAIN.contains(c))
        };
        if on_page.is_some() || drawing.start.iter().chain(&drawing.goal).all(is_plain) {
            let from_file = in_file.as_ref().and_then(|it| solution_on_page(&it.drawing()));
            prop_assert_eq!(on_page.map(|way| way.len()), from_file.map(|way| way.len()));
        }
        // A file loses its outer walls, and then its cells have other numbers.
        if let Some((saved, in_file)) = saved.zip(in_file).filter(|(a, b)| a.size == b.size) {
            prop_assert_eq!(saved, in_file);
        }
    }
}
