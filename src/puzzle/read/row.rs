//! Splits a line of a puzzle file into cells, however they are separated.

use super::cell::{Cell, Location};
use super::hints::{Hints, Mark};
use super::mistake::Mistake;

/// A line that holds at least one cell.
#[derive(Clone, Debug)]
pub struct Row {
    /// The line, without the separators at its ends.
    pub text: String,
    pub cells: Vec<Cell>,
    /// Whether separators stand between the cells, as in `A X X B` but not `AXXB`.
    pub is_spaced: bool,
    /// How many empty lines lie just above the row.
    pub gap: usize,
    /// Where two commas or semicolons stand with no cell between them.
    pub missing_cell: Option<Location>,
}

impl Row {
    /// The row on a line, unless it has no cell. `bare` is the line as `typed`, with spaces for
    /// its quotation marks.
    pub fn read(typed: &str, bare: &str, line: usize, hints: &Hints) -> Option<Row> {
        let margin = bare.len() - bare.trim_start_matches(is_separator).len();
        let text = typed.get(margin..bare.trim_end_matches(is_separator).len())?;
        let is_spaced = bare.trim_matches(is_separator).contains(is_separator);
        let (mut cells, mut missing_cell, mut delimiters) = (Vec::new(), None, 0);
        let mut at = Location { line, column: 1 };
        for field_and_separator in bare.split_inclusive(is_separator) {
            let field = field_and_separator.trim_end_matches(is_separator);
            for symbol in split_field(field, is_spaced) {
                if std::mem::take(&mut delimiters) > 1 && !cells.is_empty() {
                    missing_cell.get_or_insert(Location { column: at.column - 1, ..at });
                }
                cells.push(Cell { symbol: symbol.into(), mark: Mark::of(symbol, hints), at });
                at.column += symbol.chars().count();
            }
            delimiters += usize::from(field_and_separator.ends_with(DELIMITERS));
            at.column += 1;
        }
        let row = Row { text: text.into(), cells, is_spaced, gap: 0, missing_cell };
        (!row.cells.is_empty()).then_some(row)
    }

    /// Where the row's first cell is.
    pub fn at(&self) -> Location {
        self.cells[0].at
    }

    /// How many characters the row has, from its first cell to its last.
    pub fn length(&self) -> usize {
        self.text.chars().count()
    }

    pub fn is_wall(&self) -> bool {
        self.cells.iter().all(Cell::is_wall)
    }

    pub fn has_empty_cell(&self) -> bool {
        self.cells.iter().any(Cell::is_empty)
    }

    /// Points at the first cell too many, or just past the end of a short row.
    pub fn ragged(&self, width: usize) -> Mistake {
        let end = Location { column: self.at().column + self.length(), ..self.at() };
        let at = self.cells.get(width).map_or(end, |cell| cell.at);
        Mistake::Ragged { at, cells: self.cells.len(), width }
    }
}

/// The symbols in `field`. In a spaced row, that is one symbol plus any adjoining `#`: `#A B C#`.
fn split_field(field: &str, is_spaced: bool) -> Vec<&str> {
    if !is_spaced {
        return field.split_inclusive(|_| true).collect();
    }
    let (left, rest) = field.split_at(field.len() - field.trim_start_matches('#').len());
    let (inside, right) = rest.split_at(rest.trim_end_matches('#').len());
    [left, inside, right].into_iter().filter(|symbol| !symbol.is_empty()).collect()
}

const DELIMITERS: [char; 4] = [',', ';', '，', '；'];

pub fn is_separator(c: char) -> bool {
    DELIMITERS.contains(&c) || c.is_whitespace()
}

/// `text` with spaces for its quotation marks. Unless they pair up around cells or rows, as in
/// `"A","B"`, `"` is a symbol like any other, as in `A""B`.
pub fn unquoted(text: &str) -> String {
    let parts: Vec<&str> = text.split('"').collect();
    let is_pair = |index: usize| {
        let (before, inside, after) = (parts[index - 1], parts[index], parts[index + 1]);
        let neighbours = || before.chars().last().into_iter().chain(after.chars().next());
        let is_tight = inside.trim_matches(|c| is_separator(c) && c != '\n') == inside;
        let is_padded_row = !inside.contains('\n') && !inside.chars().all(is_separator);
        let joins_cells = inside == "," && !neighbours().any(is_separator);
        joins_cells || neighbours().all(is_separator) && (is_tight || is_padded_row)
    };
    // An odd one out may be in the title, as in `12" board`.
    let odd = usize::from(parts.len().is_multiple_of(2) && parts[1].contains('\n'));
    let are_paired = (parts.len() - odd) % 2 == 1 && (1 + odd..parts.len()).step_by(2).all(is_pair);
    let (title, rest) = text.split_at(odd * (parts[0].len() + 1));
    title.to_owned() + &rest.replace('"', if are_paired { " " } else { "\"" })
}

/// The rows, other than the first, that have an empty line above them.
pub fn gaps(rows: &[Row]) -> Vec<usize> {
    (1..rows.len()).filter(|&index| rows[index].gap > 0).collect()
}

/// The middle of `rows`, if an empty line divides them there.
pub fn middle_gap(rows: &[Row]) -> Option<usize> {
    gaps(rows).into_iter().find(|index| index * 2 == rows.len())
}

/// How many empty lines usually lie between `rows`, as the last three show. Some files have one
/// under every row.
pub fn spacing(rows: &[Row]) -> usize {
    match rows {
        [_, .., one, other] => one.gap.min(other.gap),
        _ => 0,
    }
}
