//! The label on a game's shelf, from which flipquine learns what puzzle a page plays.
//!
//! It is a list of names, each with some numbers, and means nothing to rustc. `docs/formats.md`
//! gives the format, which every later release must read. It does not say where the pieces lie now.

use super::table::tagged;
use crate::document::LABEL_OPENING;
use crate::puzzle::{Area, Kind, Piece, Puzzle, Rules};
use crate::size::Size;

/// What a label says.
pub struct Label {
    /// The puzzle at the game's start, with each piece named by its tag.
    pub puzzle: Puzzle,
    /// How many characters one cell of the board takes.
    pub cell: Size,
    /// The puzzle that the player asked for, if winning has led on from that to this one.
    pub after: Option<Fingerprint>,
}

/// Tells a puzzle from those with another board, goal or start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint(u64);

impl Fingerprint {
    pub fn of(puzzle: &Puzzle) -> Self {
        Fingerprint(checksum(&describe(&tagged(puzzle))))
    }
}

impl Label {
    /// The label as it stands on the shelf.
    pub fn write(&self) -> String {
        let Label { puzzle, cell, after } = self;
        let mut entries = format!("{}cell[{},{}]", describe(puzzle), cell.width, cell.height);
        if let Some(Fingerprint(number)) = after {
            entries += &format!("after[{number}]");
        }
        format!("{LABEL_OPENING}{entries}check[{}]}}", checksum(&entries))
    }

    /// Reads the label on a `shelf`, unless it has been changed.
    pub fn read(shelf: &str) -> Option<Self> {
        let (entries, rest) = shelf.split_once(LABEL_OPENING)?.1.split_once("check[")?;
        // The page does not read its label, so one that was changed would describe another puzzle.
        if rest.split_once(']')?.0 != checksum(entries).to_string() {
            return None;
        }
        let (size, rules) = (Size::default(), Rules::default());
        let puzzle = Puzzle { title: None, size, floor: 0, gates: 0, rules, kinds: Vec::new() };
        let mut label = Label { puzzle, cell: size, after: None };
        for entry in entries.split_terminator(']') {
            let (name, list) = entry.split_once('[')?;
            let numbers: Vec<Area> =
                list.split(',').map(|number| number.parse().ok()).collect::<Option<_>>()?;
            let puzzle = &mut label.puzzle;
            match (name, &numbers[..]) {
                ("size", &[columns, rows]) => puzzle.size = Size::new(columns as _, rows as _),
                ("floor", &[cells]) => puzzle.floor = cells,
                ("gates", &[cells]) => puzzle.gates = cells,
                ("cars", &[0]) => puzzle.rules = Rules::Klotski,
                ("cars", &[1]) => puzzle.rules = Rules::RushHour,
                ("cell", &[width, height]) => label.cell = Size::new(width as _, height as _),
                ("after", &[number]) => label.after = Some(Fingerprint(number as _)),
                (tag, &[shape, start, goal]) => {
                    let piece = Piece { name: tag.into(), anchor: start as _ };
                    add_piece(&mut puzzle.kinds, piece, shape, goal)
                }
                _ => return None,
            }
        }
        Some(label)
    }
}

/// The entries for a puzzle's board, rules, pieces, start and goal.
fn describe(puzzle: &Puzzle) -> String {
    let Puzzle { size: Size { width, height }, floor, gates, .. } = puzzle;
    let cars = u8::from(puzzle.rules == Rules::RushHour);
    let mut pieces = Vec::new();
    for Kind { shape, goal, pieces: alike } in &puzzle.kinds {
        for Piece { name, anchor } in alike {
            pieces.push(format!("{name}[{shape},{anchor},{goal}]"));
        }
    }
    pieces.sort();
    format!("size[{width},{height}]floor[{floor}]gates[{gates}]cars[{cars}]{}", pieces.concat())
}

/// Pieces with the same shape and the same goals are of one kind.
fn add_piece(kinds: &mut Vec<Kind>, piece: Piece, shape: Area, goal: Area) {
    match kinds.iter_mut().find(|kind| kind.shape == shape && kind.goal == goal) {
        Some(kind) => kind.pieces.push(piece),
        None => kinds.push(Kind { shape, pieces: vec![piece], goal }),
    }
}

fn checksum(entries: &str) -> u64 {
    entries.bytes().fold(0, |sum: u64, byte| sum.wrapping_mul(131).wrapping_add(byte.into()))
}
