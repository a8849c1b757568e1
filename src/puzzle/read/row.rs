//! Splits a line of a puzzle file into cells, however they are separated.

use super::cell::{Cell, Place};
use super::mistake::Mistake;
use super::Hints;

/// A line that holds at least one cell.
#[derive(Clone, Debug)]
pub struct Row {
    /// The line, without the padding at its ends.
    pub text: String,
    pub cells: Vec<Cell>,
    /// Whether something stands between its cells. Otherwise they run together.
    pub is_spaced: bool,
    /// How many empty lines lie just above it.
    pub gap: usize,
    /// Where two commas or semicolons stand with no cell between them.
    pub missing_cell: Option<Place>,
}

/// A run of characters without padding.
struct Field {
    text: String,
    place: Place,
}

impl Row {
    pub fn read(text: &str, line: usize, hints: &Hints) -> Option<Row> {
        let mut fields: Vec<Field> = Vec::new();
        let (mut in_field, mut delimiters, mut missing_cell) = (false, 0, None);
        for (c, column) in text.chars().zip(1..) {
            match fields.last_mut() {
                _ if is_padding(c) => delimiters += usize::from(is_delimiter(c)),
                Some(field) if in_field => field.text.push(c),
                last => {
                    if last.is_some() && delimiters > 1 {
                        missing_cell.get_or_insert(Place { line, column: column - 1 });
                    }
                    delimiters = 0;
                    fields.push(Field { text: c.into(), place: Place { line, column } });
                }
            }
            in_field = !is_padding(c);
        }
        let cells = match &fields[..] {
            [] => return None,
            [only] => only.cells(only.text.split_inclusive(|_| true), hints),
            _ => fields.iter().flat_map(|field| field.cells(field.parts(), hints)).collect(),
        };
        let text = text.trim_matches(is_padding).to_owned();
        Some(Row { text, cells, is_spaced: fields.len() > 1, gap: 0, missing_cell })
    }

    /// Where its first cell is.
    pub fn place(&self) -> Place {
        self.cells[0].place
    }

    /// How many characters lie between its ends.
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
        if self.cells.len() == width {
            // Only a line that passed for a title can be of the right width.
            return Mistake::TitleOrRow { line: self.place().line };
        }
        let end = Place { column: self.place().column + self.length(), ..self.place() };
        let place = self.cells.get(width).map_or(end, |cell| cell.place);
        Mistake::Ragged { place, cells: self.cells.len(), width }
    }
}

impl Field {
    /// One cell for each of `symbols`, which together spell the field.
    fn cells<'a>(&self, symbols: impl IntoIterator<Item = &'a str>, hints: &Hints) -> Vec<Cell> {
        let (mut cells, mut place) = (Vec::new(), self.place);
        for symbol in symbols.into_iter().filter(|symbol| !symbol.is_empty()) {
            cells.push(Cell::new(symbol, place, hints));
            place.column += symbol.chars().count();
        }
        cells
    }

    /// A spaced cell, between any borders that touch it, as in `#A B C#`.
    fn parts(&self) -> [&str; 3] {
        let rest = self.text.trim_start_matches('#');
        let inside = rest.trim_end_matches('#');
        [&self.text[..self.text.len() - rest.len()], inside, &rest[inside.len()..]]
    }
}

fn is_delimiter(c: char) -> bool {
    matches!(c, ',' | ';' | '，' | '；')
}

/// Whether `c` can stand around a cell, and never in it.
pub fn is_padding(c: char) -> bool {
    is_delimiter(c) || c.is_whitespace() || c == '"'
}

/// The rows, other than the first, that have an empty line above them.
pub fn gaps(rows: &[Row]) -> Vec<usize> {
    (1..rows.len()).filter(|&index| rows[index].gap > 0).collect()
}

/// The middle of `rows`, if an empty line divides them there.
pub fn middle_gap(rows: &[Row]) -> Option<usize> {
    gaps(rows).into_iter().find(|index| index * 2 == rows.len())
}
