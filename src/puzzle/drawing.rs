//! Writes a puzzle as the drawing that its pages hold, which `templates/puzzle/drawing.rs` reads.

use super::{bits, Area, Kind, Piece, Puzzle, Rules};
use crate::templates::puzzle::drawing::{Drawing, Rows, EMPTY, GATE, WALL};

/// The symbols that make one piece of all their cells.
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/// The symbols that make a piece of each cell. With the letters, they are enough for any board.
const SIGNS: &str = "1234567890@$%&*+=?~^:;<>()[]{}|/,'`_";

/// Some cells, and the symbol that they show.
struct Marking {
    symbol: char,
    at_start: Area,
    in_goal: Area,
}

impl Puzzle {
    /// The drawing of a puzzle whose board fits a page. A name that is one letter stays.
    pub fn drawing(&self) -> Drawing {
        let markings = self.markings();
        let symbol_where = |covers: &dyn Fn(&Marking) -> bool| {
            markings.iter().find(|marking| covers(marking)).map(|marking| marking.symbol)
        };
        let gate_if_in = |gates: Area, cell: Area| if gates & cell != 0 { GATE } else { EMPTY };

        let start = self.rows(|cell| match symbol_where(&|marking| marking.at_start & cell != 0) {
            Some(symbol) => symbol,
            None if self.floor & cell == 0 => WALL.into(),
            None => gate_if_in(self.gates, cell).into(),
        });
        let mut goal = self.rows(|cell| {
            let ground = gate_if_in(self.gates & self.covered(), cell);
            symbol_where(&|marking| marking.in_goal & cell != 0).unwrap_or(ground.into())
        });
        goal.extend(self.rows(|cell| gate_if_in(self.hidden_gates(), cell).into()));
        while goal.last().is_some_and(|row| row.bytes().all(|symbol| symbol == EMPTY)) {
            goal.pop();
        }
        let are_cars = self.rules == Rules::RushHour;
        Drawing { start: Rows::from(start), goal: Rows::from(goal), are_cars }
    }

    /// The gates that a piece covers both at the start and in the goal.
    pub fn hidden_gates(&self) -> Area {
        self.gates & self.covered() & self.goals().map(|(_, area)| area).sum::<Area>()
    }

    fn rows(&self, symbol_at: impl Fn(Area) -> char) -> Vec<String> {
        let row = |y| (0..self.size.width).map(|x| symbol_at(self.cell(x, y))).collect();
        (0..self.size.height).map(row).collect()
    }

    /// A symbol for each piece, or for each group of alike ones.
    fn markings(&self) -> Vec<Marking> {
        let mut supply = Supply::for_pieces_of(self);
        let mut markings = Vec::new();
        // Only a letter can show a piece of several cells, so those choose first.
        let mut kinds = Vec::from_iter(&self.kinds);
        kinds.sort_by_key(|kind| kind.shape == 1);
        for kind in kinds {
            let in_goal = bits(kind.goal).map(|anchor| kind.shape << anchor).sum();
            let mut alike: Area = 0;
            for piece in &kind.pieces {
                let at_start = kind.shape << piece.anchor;
                if shares_a_sign(kind, piece) {
                    alike |= at_start;
                } else {
                    markings.push(Marking { symbol: supply.take_for(piece), at_start, in_goal });
                }
            }
            if alike != 0 {
                markings.push(Marking { symbol: supply.take_sign(), at_start: alike, in_goal });
            }
        }
        markings
    }
}

/// Whether `piece` is one of several single cells that share their goals, or have no letters.
fn shares_a_sign(kind: &Kind, piece: &Piece) -> bool {
    kind.shape == 1 && kind.pieces.len() > 1 && (kind.goal != 0 || letter_of(piece).is_none())
}

/// The name of `piece`, if that is one letter.
fn letter_of(piece: &Piece) -> Option<char> {
    piece.name.parse().ok().filter(char::is_ascii_alphabetic)
}

/// The symbols that no piece has been given yet.
struct Supply(Vec<char>);

impl Supply {
    /// The letters that are names come after the others, to keep them for their owners.
    fn for_pieces_of(puzzle: &Puzzle) -> Self {
        let names: Vec<char> = puzzle.pieces().filter_map(|(piece, _)| letter_of(piece)).collect();
        let mut letters = Vec::from_iter(LETTERS.chars());
        letters.sort_by_key(|letter| names.contains(letter));
        Supply(letters.into_iter().chain(SIGNS.chars()).collect())
    }

    /// The piece's own letter, or else the next symbol.
    fn take_for(&mut self, piece: &Piece) -> char {
        let own = self.0.iter().position(|&symbol| Some(symbol) == letter_of(piece));
        self.0.remove(own.unwrap_or(0))
    }

    fn take_sign(&mut self) -> char {
        let sign = self.0.iter().position(|symbol| !symbol.is_alphabetic());
        self.0.remove(sign.expect("no board has more groups of pieces than there are signs"))
    }
}
