//! Writes a puzzle as the drawing that its pages hold, which `templates/puzzle/drawing.rs` reads.

use super::{bits, Area, Kind, Piece, Puzzle, Rules};
use crate::templates::puzzle::drawing::{Drawing, Rows, EMPTY, GATE, WALL};

/// The symbols that name one piece.
const NAMES: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz123456789";

/// The symbols that make each cell a separate piece. Five can be typed. The others are written
/// as escapes, so that there are enough for a board full of pairs of alike pieces.
pub const SIGNS: &str = "*+%&$\x01\x02\x03\x04\x05\x06\x07\x08\x0e\x0f\x10\x11\x12\x13\x14\x15\x16\
    \x17\x18\x19\x1a\x1b\x1c\x1d\x1e\x1f";

/// Whether `symbol` can name a piece under these `rules`, in a drawing and in a file alike.
pub fn is_name(symbol: char, rules: Rules) -> bool {
    NAMES.contains(symbol) && !(rules == Rules::RushHour && "ox".contains(symbol))
}

/// Some cells, and the symbol that they show.
struct Marking {
    symbol: char,
    at_start: Area,
    in_goal: Area,
}

impl Puzzle {
    /// The drawing of a puzzle whose board fits a page. A name that is one letter or digit stays.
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
        let cars = self.rules == Rules::RushHour;
        Drawing { start: Rows::from(start), goal: Rows::from(goal), cars }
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
        // A piece of several cells needs a letter or a digit, so those pieces get symbols first.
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

/// The name of `piece`, if that is one letter or digit.
fn letter_of(piece: &Piece) -> Option<char> {
    piece.name.parse().ok().filter(|&name| NAMES.contains(name))
}

/// The symbols that no piece has been given yet.
struct Supply(Vec<char>);

impl Supply {
    /// Letters that already name a piece go last, so that other pieces do not take them.
    fn for_pieces_of(puzzle: &Puzzle) -> Self {
        let names: Vec<char> = puzzle.pieces().filter_map(|(piece, _)| letter_of(piece)).collect();
        let mut letters = Vec::from_iter(NAMES.chars().filter(|&name| is_name(name, puzzle.rules)));
        letters.sort_by_key(|letter| names.contains(letter));
        Supply(letters.into_iter().chain(SIGNS.chars()).collect())
    }

    /// The piece's own letter, or else the next symbol.
    fn take_for(&mut self, piece: &Piece) -> char {
        let own = self.0.iter().position(|&symbol| Some(symbol) == letter_of(piece));
        self.0.remove(own.unwrap_or(0))
    }

    fn take_sign(&mut self) -> char {
        let sign = self.0.iter().position(|&symbol| SIGNS.contains(symbol));
        self.0.remove(sign.expect("no board has more groups of pieces than there are signs"))
    }
}
