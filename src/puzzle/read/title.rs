//! Tells a title from the grid, by the rules under "Titles" in `docs/puzzles.md`.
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
use super::row::{gaps, middle_gap, Row};
use crate::text::commonest;

/// The width of the first two lines that belong together, or else of most lines.
pub fn grid_width(rows: &[Row]) -> Option<usize> {
    let rows: Vec<&Row> = rows.iter().filter(|row| !row.is_wall()).collect();
    let widths: Vec<usize> = rows.iter().map(|row| row.cells.len()).collect();
    let first = rows.windows(2).position(|pair| belong_together(pair[0], pair[1]));
    first.map(|index| widths[index]).or(commonest(&widths))
}

/// Whether two lines touch, are equally wide, and show an empty cell or, as `AXXB` twice does,
/// two names that carry on downwards.
fn belong_together(upper: &Row, lower: &Row) -> bool {
    let carried = upper.cells.len() - loose_names(upper, lower).len();
    let is_drawn =
        carried >= 2 && (!upper.is_spaced || upper.cells.last().is_some_and(Cell::is_wall));
    lower.at().line == upper.at().line + 1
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
    let usual_gap = spacing(rows);
    let set_apart = lines_set_apart(rows, width);
    let is_measured = |rows: &[Row]| has_goal_grid && is_start_and_goal(rows, width);
    for (index, line) in rows.iter().enumerate() {
        if line.is_wall() || line.cells.len() != width {
            continue;
        }
        let rest = &rows[index + 1..];
        let below = past_sentences(rest);
        let is_odd = !below.is_empty() && stands_out(line, below);
        let is_border = |&above: &usize| rows[above].is_wall() && rows[above + 1].gap <= usual_gap;
        let top = (0..index).rev().take_while(is_border).last().unwrap_or(index);
        // A wall that the goal has a row for is the border, even with an empty line under it.
        let walls = rows[..index].iter().rev().take_while(|row| row.is_wall()).count();
        for top in [index - walls, top] {
            // Of several empty lines, one may be in the middle by chance, so a border counts more.
            let is_outside = is_odd && below[0].is_wall() && gaps(&rows[top..]).len() > 1;
            if is_measured(&rows[top..]) && !is_outside {
                return Ok(top);
            }
        }
        if index < set_apart {
            continue;
        }
        if let Some(next) = below.first() {
            // `Easy`, where the goal has no row for it.
            let is_spare = is_measured(below) && (is_odd || next.gap > spacing(below));
            // `My own hard puzzle`, which happens to have four words.
            let is_sentence =
                is_odd && line.is_spaced != next.is_spaced && (has_goal_grid || is_prose(line));
            if is_spare || is_sentence {
                continue;
            }
            // `TINY` could be four pieces. Under a border, it is.
            if !has_goal_grid && top == index && (stands_out(line, rest) || spells_word(line, rest))
            {
                return Err(Mistake::TitleOrRow { line: line.at().line });
            }
        }
        for above in rows[..top].iter().skip(set_apart).rev() {
            check_is_text(above, &rows[index..], hints)?;
        }
        return Ok(top);
    }
    Err(Mistake::NoGrid)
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
        // `123` may be, but `Donkey` and `=====` are not.
        let has_names = line.text.contains(|c: char| c.is_ascii_alphanumeric());
        cells.abs_diff(width) <= 2 && has_names && !is_prose(line)
    } else {
        // `EFG` may be, but `KLOTSKI` is too long.
        cells <= width + 2 || line.has_empty_cell() && !is_prose(line)
    };
    if may_be_row && !line.is_wall() {
        return Err(Mistake::TitleOrRagged { line: line.at().line, width });
    }
    Ok(())
}

/// How many lines lie above the last empty line or border that comes before any sure row.
fn lines_set_apart(rows: &[Row], width: usize) -> usize {
    let last = rows.iter().rposition(|row| !row.is_wall()).unwrap_or(0);
    let is_sure = |&index: &usize| rows[index].cells.len() == width && is_sure_row(&rows[index..]);
    let first_row = (0..last).find(is_sure).unwrap_or(last);
    let usual_gap = spacing(rows);
    let is_break = |&index: &usize| rows[index].gap > usual_gap || rows[index].is_wall();
    (0..=first_row).rfind(is_break).unwrap_or(0)
}

/// How many empty lines lie between the last of `rows`. Some files have one under every row.
fn spacing(rows: &[Row]) -> usize {
    match rows {
        [_, .., one, other] => one.gap.min(other.gap),
        _ => 0,
    }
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
