//! Writes a puzzle, or a step, as text.

use super::read::{Hints, Mark};
use super::{Area, Direction, Piece, Puzzle, Rules};
use unicode_width::UnicodeWidthStr;

/// A gate lies under a piece in both grids, so neither can show it.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a piece covers the same gate at the start and in the goal, which no puzzle file can show")]
pub struct HiddenGate;

/// The symbol in each cell, row by row.
type Symbols = Vec<Vec<String>>;

impl Direction {
    /// `U`, `D`, `L` or `R`.
    pub fn letter(self) -> char {
        match self {
            Self::Up => 'U',
            Self::Down => 'D',
            Self::Left => 'L',
            Self::Right => 'R',
        }
    }
}

impl Puzzle {
    /// A puzzle file that needs no hints. In it, every piece with a goal keeps its identity.
    pub fn to_file(&self) -> Result<String, HiddenGate> {
        if self.hidden_gates() != 0 {
            return Err(HiddenGate);
        }
        let file = self.with_plain_names().gate_and_grids();
        if self.rules == Rules::default() {
            return Ok(file);
        }
        Ok(format!("rules: {}\n{file}", self.rules.name()))
    }

    /// The puzzle with a free letter for each name that needs a hint, as a car called `x` does.
    /// `"` goes too, since two of them may come to look like quotation marks.
    fn with_plain_names(&self) -> Puzzle {
        let hints = Hints { rules: Some(self.rules), ..Hints::default() };
        let is_plain = |name: &str| Mark::of(name, &hints).is_piece() && !name.contains('"');
        let letters = ('A'..).filter(|c| c.is_uppercase()).map(String::from);
        let mut free = letters.filter(|name| self.pieces().all(|(piece, _)| piece.name != *name));
        let mut puzzle = self.clone();
        for piece in puzzle.kinds.iter_mut().flat_map(|kind| &mut kind.pieces) {
            if !is_plain(&piece.name) {
                piece.name = free.next().expect("there are more letters than pieces");
            }
        }
        puzzle
    }

    fn gate_and_grids(&self) -> String {
        let mut file = String::new();
        if self.gates != 0 {
            file += &format!("gate: {}\n", self.gate_symbol());
        }
        let mut grids = [self.symbols(self.pieces()), self.symbols(self.goals())];
        if self.rules == Rules::RushHour && self.size.height == 1 && self.size.width >= 9 {
            // Add a wall, or one long lane would be misread as a square board written on one line.
            grids.iter_mut().for_each(|grid| grid.push(vec!["#".into(); self.size.width]));
        }
        let is_letter =
            |name: &str| name.chars().count() == 1 && name.chars().all(char::is_alphanumeric);
        let runs_together = self.pieces().all(|(piece, _)| is_letter(&piece.name));
        let write_row = |row: &Vec<String>| match &row[..] {
            _ if runs_together => row.concat() + "\n",
            // On its own, a long name would be read as several cells.
            [only] => format!("# {only} #\n"),
            _ => self.spaced(row).trim_end().to_owned() + "\n",
        };
        file + &grids.map(|grid| String::from_iter(grid.iter().map(write_row))).join("\n")
    }

    /// The start and the goal, side by side under their headings.
    pub fn diagram(&self) -> String {
        const GAP: &str = "     ";
        let (start, goal) = (self.symbols(self.pieces()), self.symbols(self.goals()));
        let width = self.spaced(&start[0]).width() + GAP.len();
        let mut text = format!("{:width$}Goal\n", "Start");
        for (start, goal) in start.iter().zip(&goal) {
            text += &format!("{}{GAP}{}\n", self.spaced(start), self.spaced(goal).trim_end());
        }
        text
    }

    /// The board, with `pieces` on it.
    fn symbols<'a>(&self, pieces: impl Iterator<Item = (&'a Piece, Area)>) -> Symbols {
        let pieces = Vec::from_iter(pieces);
        let symbol = |cell: Area| match pieces.iter().find(|(_, area)| area & cell != 0) {
            Some((piece, _)) => piece.name.clone(),
            None if self.floor & cell == 0 => "#".into(),
            None if self.gates & cell != 0 => self.gate_symbol(),
            None => ".".into(),
        };
        let row = |y| (0..self.size.width).map(|x| symbol(self.cell(x, y))).collect();
        (0..self.size.height).map(row).collect()
    }

    /// `-`, or as many of them as tell it from every piece.
    fn gate_symbol(&self) -> String {
        let mut symbol = String::from("-");
        while self.pieces().any(|(piece, _)| piece.name == symbol) {
            symbol.push('-');
        }
        symbol
    }

    /// `row`, with each symbol padded to the widest name and one space more.
    fn spaced(&self, row: &[String]) -> String {
        let widest = self.pieces().map(|(piece, _)| piece.name.width()).max().unwrap_or(1);
        let padding = |symbol: &str| " ".repeat(widest.saturating_sub(symbol.width()) + 1);
        row.iter().map(|symbol| symbol.clone() + &padding(symbol)).collect()
    }
}
