//! Tells a title from the grid, by the rules for puzzle files in `docs/formats.md`.
//!
//! A line is dropped only if the file shows that it is no row: by the height of a goal grid, by an
//! empty line or a border under it, or by being plainly text. Any doubt is a mistake.
//! The examples stand above `AXXB`.

use super::cell::Cell;
use super::hints::{Hints, Mark};
use super::lettering::{
    has_foreign_symbol, is_prose, lone, loose_names, past_sentences, spells_word, stands_out,
};
use super::mistake::Mistake;
use super::row::{gaps, middle_gap, spacing, Row};
use crate::text::commonest;

/// The grid's width: that of the first two lines that belong together, or else of most lines.
pub fn grid_width(rows: &[Row]) -> Option<usize> {
    let rows: Vec<&Row> = rows.iter().filter(|row| !row.is_wall()).collect();
    let widths: Vec<usize> = rows.iter().map(|row| row.cells.len()).collect();
    let first = rows.windows(2).position(|pair| belong_together(pair[0], pair[1]));
    first.map(|index| widths[index]).or(commonest(&widths))
}

/// Whether two lines touch or lie inside a border, are equally wide, and show an empty cell or, as
/// `AXXB` twice does, two names that carry on downwards.
fn belong_together(upper: &Row, lower: &Row) -> bool {
    let carried = upper.cells.len() - loose_names(upper, lower).len();
    let is_drawn =
        carried >= 2 && (!upper.is_spaced || upper.cells.last().is_some_and(Cell::is_wall));
    let is_walled = |row: &Row| row.cells[0].is_wall() && row.cells[row.cells.len() - 1].is_wall();
    (lower.at().line == upper.at().line + 1 || is_walled(upper) && is_walled(lower))
        && upper.cells.len() == lower.cells.len()
        && (upper.has_empty_cell() || lower.has_empty_cell() || is_drawn && !is_prose(upper))
}

/// How many lines lie above a grid that is `width` cells wide.
pub fn title_length(
    rows: &[Row],
    width: usize,
    has_goal_grid: bool,
    hints: &Hints,
) -> Result<usize, Mistake> {
    let set_apart = lines_set_apart(rows, width);
    for (index, line) in rows.iter().enumerate() {
        if line.is_wall() || line.cells.len() != width {
            continue;
        }
        let below = past_sentences(&rows[index + 1..]);
        let candidate = Candidate { rows, index, line, below, width, has_goal_grid };
        if let Some(top) = candidate.top_by_goal_height() {
            return Ok(top);
        }
        if index < set_apart || candidate.is_spare() || candidate.is_sentence() {
            continue;
        }
        if candidate.is_in_doubt() {
            return Err(Mistake::TitleOrRow { line: line.at().line });
        }
        let top = candidate.top_of_border();
        for above in rows[..top].iter().skip(set_apart).rev() {
            check_is_text(above, &rows[index..], hints)?;
        }
        return Ok(top);
    }
    Err(Mistake::NoGrid)
}

/// A line that is as wide as the grid, and so may be its first row.
struct Candidate<'a> {
    /// Every line of the file.
    rows: &'a [Row],
    /// Where `line` is among the `rows`.
    index: usize,
    line: &'a Row,
    /// The rows under `line`, less any sentences at their top.
    below: &'a [Row],
    width: usize,
    has_goal_grid: bool,
}

impl Candidate<'_> {
    /// If the goal grid's height shows that this line belongs to the start, returns the start's
    /// first row, which may be a wall above the line.
    fn top_by_goal_height(&self) -> Option<usize> {
        let walls = self.rows[..self.index].iter().rev().take_while(|row| row.is_wall()).count();
        [self.index - walls, self.top_of_border()].into_iter().find(|&top| {
            self.has_goal_grid
                && is_start_and_goal(&self.rows[top..], self.width)
                && !self.is_outside_border(top)
        })
    }

    /// Text above a border is a title if the rows from `top` on have several empty lines, since
    /// one of those may lie in their middle by chance.
    fn is_outside_border(&self, top: usize) -> bool {
        self.stands_out() && self.below[0].is_wall() && gaps(&self.rows[top..]).len() > 1
    }

    /// A line that the goal grid has no row for is a title, if it stands out as `Easy` does, or
    /// has an empty line under it.
    fn is_spare(&self) -> bool {
        self.has_goal_grid
            && is_start_and_goal(self.below, self.width)
            && (self.stands_out() || self.below[0].gap > spacing(self.below))
    }

    /// A line that stands out and is spaced unlike the grid is a title, though it has as many
    /// words as the grid has columns: `My own hard puzzle`.
    fn is_sentence(&self) -> bool {
        self.stands_out()
            && self.line.is_spaced != self.below[0].is_spaced
            && (self.has_goal_grid || is_prose(self.line))
    }

    /// `TINY` could be a title or four pieces, if neither a goal grid nor a border above it tells.
    fn is_in_doubt(&self) -> bool {
        let rest = &self.rows[self.index + 1..];
        !self.has_goal_grid
            && self.top_of_border() == self.index
            && !rest.is_empty()
            && (stands_out(self.line, rest) || spells_word(self.line, rest))
    }

    /// The first of the walls that lie directly on the line, or else the line itself.
    fn top_of_border(&self) -> usize {
        let usual_gap = spacing(self.rows);
        let mut top = self.index;
        while top > 0 && self.rows[top - 1].is_wall() && self.rows[top].gap <= usual_gap {
            top -= 1;
        }
        top
    }

    /// Whether the line is lettered unlike the rows under it.
    fn stands_out(&self) -> bool {
        !self.below.is_empty() && stands_out(self.line, self.below)
    }
}

/// Refuses a `line` that touches the `grid`, and could be a row with too few or too many cells.
pub fn check_is_text(line: &Row, grid: &[Row], hints: &Hints) -> Result<(), Mistake> {
    let symbols: Vec<&str> = match grid[0].is_spaced {
        true => line.cells.iter().map(|cell| &*cell.symbol).collect(),
        false => line.text.matches(|c: char| !c.is_whitespace()).collect(),
    };
    let (cells, width) = (symbols.len(), grid[0].cells.len());
    let names: Vec<&str> =
        symbols.into_iter().filter(|symbol| Mark::of(symbol, hints).is_piece()).collect();
    let may_be_row = if has_foreign_symbol(&names, grid) {
        // `123` may be a row. `Donkey` and `=====` are text.
        let has_names = line.text.contains(|c: char| c.is_ascii_alphanumeric());
        cells.abs_diff(width) <= 2 && has_names && !is_prose(line)
    } else {
        // `EFG` may be a row. `KLOTSKI` is too long for one.
        cells <= width + 2 || line.has_empty_cell() && !is_prose(line)
    };
    if may_be_row && !line.is_wall() {
        return Err(Mistake::TitleOrRagged { line: line.at().line, width });
    }
    Ok(())
}

/// How many lines lie above the last empty line or border that can end a title. One that comes
/// after a line that is certainly a grid row cannot.
fn lines_set_apart(rows: &[Row], width: usize) -> usize {
    let usual_gap = spacing(rows);
    let is_break = |&index: &usize| rows[index].gap > usual_gap || rows[index].is_wall();
    (0..=first_sure_row(rows, width)).rfind(is_break).unwrap_or(0)
}

/// The first line that cannot be a title. At the latest, it is the last line that is not a wall.
fn first_sure_row(rows: &[Row], width: usize) -> usize {
    let last = rows.iter().rposition(|row| !row.is_wall()).unwrap_or(0);
    let is_sure = |&index: &usize| rows[index].cells.len() == width && is_sure_row(&rows[index..]);
    (0..last).find(is_sure).unwrap_or(last)
}

/// Whether the first of `rows` shows an empty cell or a piece that carries on, and is no text.
fn is_sure_row(rows: &[Row]) -> bool {
    let line = &rows[0];
    let names = line.cells.iter().filter_map(Cell::name).count();
    if !line.has_empty_cell() && loose_names(line, &rows[1]).len() == names {
        return false;
    }
    let below = past_sentences(&rows[1..]);
    let has_stray = has_foreign_symbol(&lone(&loose_names(line, &below[0])), below);
    !has_stray && !stands_out(line, below) && !spells_word(line, below)
}

/// Whether `rows` are a start of this `width`, an empty line, and a goal with as many rows.
/// Either may lack the border.
fn is_start_and_goal(rows: &[Row], width: usize) -> bool {
    let fits = |row: &Row| row.is_wall() || row.cells.len() == width;
    let open_rows = |rows: &[Row]| rows.iter().filter(|row| !row.is_wall()).count();
    let height = match (middle_gap(rows), &gaps(rows)[..]) {
        (Some(height), _) => height,
        (None, &[height]) if open_rows(&rows[..height]) == open_rows(&rows[height..]) => height,
        _ => return false,
    };
    rows[..height].iter().all(fits)
}
