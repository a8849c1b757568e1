//! Splits each line of a puzzle file into cells, however they are separated.

use super::mistake::{Mistake, Place};

/// What a cell shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mark {
    /// `.` or `_`
    Empty,
    /// `0` or `0.0`, which is empty unless the grid casts doubt on that.
    Zero,
    /// `#`
    Wall,
    /// Anything else.
    Name(String),
}

#[derive(Clone, Debug)]
pub struct Cell {
    pub mark: Mark,
    pub place: Place,
}

impl Cell {
    fn new(text: &str, line: usize, column: usize) -> Self {
        // Chinese input methods type the full-width forms.
        let is_all = |symbols: &str| text.chars().all(|c| symbols.contains(c));
        let mark = if is_all("._．。＿") {
            Mark::Empty
        } else if is_all("0０.") {
            Mark::Zero
        } else if is_all("#＃") {
            Mark::Wall
        } else {
            Mark::Name(text.to_owned())
        };
        Cell { mark, place: Place { line, column } }
    }

    pub fn is_empty(&self) -> bool {
        matches!(self.mark, Mark::Empty | Mark::Zero)
    }

    pub fn name(&self) -> Option<&str> {
        match &self.mark {
            Mark::Name(name) => Some(name),
            _ => None,
        }
    }
}

/// A line that holds at least one cell.
#[derive(Clone, Debug)]
pub struct Row {
    pub text: String,
    pub cells: Vec<Cell>,
    /// Whether something stands between its cells.
    pub is_separated: bool,
    /// How many empty lines lie just above it.
    pub gap: usize,
    /// Where two separators stand with no cell between them.
    pub blank: Option<Place>,
}

impl Row {
    pub fn place(&self) -> Place {
        self.cells[0].place
    }

    pub fn is_wall(&self) -> bool {
        self.cells.iter().all(|cell| cell.mark == Mark::Wall)
    }

    /// Points at the first cell too many, or just past the end of a short row.
    pub fn ragged(&self, width: usize) -> Mistake {
        let Place { line, column } = self.place();
        let end = Place { line, column: column + self.text.chars().count() };
        Mistake::Ragged(
            self.cells.get(width).map_or(end, |cell| cell.place),
            self.cells.len(),
            width,
        )
    }
}

/// The rows, other than the first, that have an empty line above them.
pub fn gaps(rows: &[Row]) -> Vec<usize> {
    (1..rows.len()).filter(|&index| rows[index].gap > 0).collect()
}

/// The middle of `rows`, if an empty line divides them there.
pub fn halves(rows: &[Row]) -> Option<usize> {
    gaps(rows).into_iter().find(|index| index * 2 == rows.len())
}

pub fn read_rows(text: &str) -> Vec<Row> {
    let mut rows = Vec::new();
    let mut gap = 0;
    for (text, line) in text.lines().zip(1..) {
        match read_row(text, line, gap) {
            Some(row) => {
                rows.push(row);
                gap = 0;
            }
            None => gap += 1,
        }
    }
    rows
}

fn is_delimiter(c: char) -> bool {
    matches!(c, ',' | ';' | '，' | '；')
}

fn is_padding(c: char) -> bool {
    is_delimiter(c) || c.is_whitespace() || c == '"'
}

fn read_row(text: &str, line: usize, gap: usize) -> Option<Row> {
    // Each field's text and column.
    let mut fields: Vec<(String, usize)> = Vec::new();
    let (mut in_field, mut delimiters, mut blank) = (false, 0, None);
    for (c, column) in text.chars().zip(1..) {
        match fields.last_mut() {
            _ if is_padding(c) => delimiters += usize::from(is_delimiter(c)),
            Some((field, _)) if in_field => field.push(c),
            last => {
                if last.is_some() && delimiters > 1 {
                    blank = blank.or(Some(Place { line, column: column - 1 }));
                }
                delimiters = 0;
                fields.push((c.into(), column));
            }
        }
        in_field = !is_padding(c);
    }
    let cells = match &fields[..] {
        [] => return None,
        [(only, first)] => {
            only.chars().zip(*first..).map(|(c, at)| Cell::new(&c.to_string(), line, at)).collect()
        }
        _ => fields.iter().flat_map(|(field, column)| spaced_cells(field, line, *column)).collect(),
    };
    let text = text.trim_matches(is_padding).to_owned();
    Some(Row { text, cells, is_separated: fields.len() > 1, gap, blank })
}

/// The cell that a field stands for, and any border that touches it, as in `#A B C#`.
fn spaced_cells(field: &str, line: usize, column: usize) -> Vec<Cell> {
    let inside = field.trim_matches('#');
    let Some((before, after)) = field.split_once(inside).filter(|_| !inside.is_empty()) else {
        return vec![Cell::new(field, line, column)];
    };
    let offsets = [0, before.len(), before.len() + inside.chars().count()];
    let parts =
        [before, inside, after].into_iter().zip(offsets).filter(|(part, _)| !part.is_empty());
    parts.map(|(part, offset)| Cell::new(part, line, column + offset)).collect()
}
