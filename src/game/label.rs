//! The label on a game's shelf, from which flipquine learns what puzzle a page plays.
//!
//! It is a list of names, each with some numbers, and means nothing to rustc. `docs/game.md`
//! gives the format, which every later release must read. It says nothing of the position.

use crate::puzzle::{Area, Kind, Piece, Puzzle, Rules};
use crate::size::Size;

/// How a label of this format starts.
const OPENING: &str = "{flipquine[2]";

/// What tells one puzzle's game from another's: the anchor at which each piece first stood, in the
/// order of their tags.
pub type Origin = Vec<Area>;

/// What a label says.
pub struct Label {
    /// The puzzle, with each piece named by its tag. Where the pieces stand is left open.
    pub puzzle: Puzzle,
    /// How many characters one cell of the board takes.
    pub cell: Size,
    pub origin: Origin,
}

/// Where the label starts in `text`, if that has one.
pub fn find(text: &str) -> Option<usize> {
    text.find(OPENING)
}

impl Label {
    /// The label as it stands on the shelf.
    pub fn write(&self) -> String {
        let Label { puzzle, cell, origin } = self;
        let origin: Vec<String> = origin.iter().map(Area::to_string).collect();
        let entries: String = format!(
            "{}cell[{},{}]origin[{}]",
            describe(puzzle),
            cell.width,
            cell.height,
            origin.join(",")
        );
        format!("{OPENING}{entries}check[{}]}}", checksum(&entries))
    }

    /// Reads the label that starts `text`, unless it has been changed.
    pub fn read(text: &str) -> Option<Self> {
        let (entries, rest) = text.strip_prefix(OPENING)?.split_once("check[")?;
        if rest.split_once(']')?.0 != checksum(entries).to_string() {
            return None;
        }
        let (size, rules) = (Size::default(), Rules::default());
        let puzzle = Puzzle { title: None, size, floor: 0, gates: 0, rules, kinds: Vec::new() };
        let mut label: Label = Label { puzzle, cell: size, origin: Vec::new() };
        for entry in entries.split_terminator(']') {
            let (name, list) = entry.split_once('[')?;
            let numbers: Vec<Area> =
                list.split(',').map(|number| number.parse().ok()).collect::<Option<_>>()?;
            let puzzle: &mut Puzzle = &mut label.puzzle;
            match (name, &numbers[..]) {
                ("size", &[columns, rows]) => puzzle.size = Size::new(columns as _, rows as _),
                ("floor", &[cells]) => puzzle.floor = cells,
                ("gates", &[cells]) => puzzle.gates = cells,
                ("cars", &[0]) => puzzle.rules = Rules::Klotski,
                ("cars", &[1]) => puzzle.rules = Rules::RushHour,
                ("cell", &[width, height]) => label.cell = Size::new(width as _, height as _),
                ("origin", _) => label.origin = numbers,
                (tag, &[shape, goal]) => add_piece(&mut puzzle.kinds, tag, shape, goal),
                _ => return None,
            }
        }
        Some(label)
    }
}

/// The entries for a puzzle's board, rules, pieces and goal. They are the same in every position.
pub fn describe(puzzle: &Puzzle) -> String {
    let Puzzle { size: Size { width, height }, floor, gates, .. } = puzzle;
    let cars: u8 = (puzzle.rules == Rules::RushHour).into();
    let mut pieces: Vec<String> = Vec::new();
    for Kind { shape, goal, pieces: alike } in &puzzle.kinds {
        pieces.extend(alike.iter().map(|piece| format!("{}[{shape},{goal}]", piece.name)));
    }
    pieces.sort();
    format!("size[{width},{height}]floor[{floor}]gates[{gates}]cars[{cars}]{}", pieces.concat())
}

/// Pieces with the same shape and the same goals are of one kind.
fn add_piece(kinds: &mut Vec<Kind>, tag: &str, shape: Area, goal: Area) {
    let piece: Piece = Piece { name: tag.into(), anchor: 0 };
    match kinds.iter_mut().find(|kind| kind.shape == shape && kind.goal == goal) {
        Some(kind) => kind.pieces.push(piece),
        None => kinds.push(Kind { shape, pieces: vec![piece], goal }),
    }
}

/// The page does not read its label, so one that was changed would describe another puzzle.
fn checksum(entries: &str) -> u32 {
    entries.bytes().fold(0, |sum: u32, byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
}
