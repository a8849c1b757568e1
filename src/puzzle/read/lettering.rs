//! The ways in which a line can look like text rather than a row. `title` draws the conclusions.

use super::cell::Cell;
use super::row::Row;
use std::collections::HashSet;

/// Whether `line` is unlike the rows `below` it: by a word, as in `My own hard puzzle`; by its
/// symbols, as in `No.1`; or by running together, as `DEMO` does above `A X X B`.
pub fn stands_out(line: &Row, below: &[Row]) -> bool {
    let loose = loose_names(line, &below[0]);
    let is_unlike = has_foreign_symbol(&loose, below) || !line.is_spaced && below[0].is_spaced;
    let has_word = lone(&loose).into_iter().any(is_word) && !names_in(below).any(is_word);
    has_word || is_unlike && loose.len() >= 3 && !lone(&loose).is_empty()
}

/// Whether `line`, though a valid row, reads as a word or an underline: `TINY` or `====`.
/// Letters that count up, as in `EFGH`, are names.
pub fn spells_word(line: &Row, below: &[Row]) -> bool {
    let loose = loose_names(line, &below[0]);
    let letters = loose.concat();
    let mut pairs = letters.chars().zip(letters.chars().skip(1));
    let counts_up = pairs.all(|(one, next)| next == one || next as u32 == one as u32 + 1);
    let is_underline =
        letters.chars().count() == line.cells.len() && has_foreign_symbol(&loose, below);
    let has_only_names = line.cells.iter().all(|cell| cell.mark.is_piece());
    is_underline || has_only_names && is_word(&letters) && !counts_up && !lone(&loose).is_empty()
}

/// Whether `line` is words, as in `by Jim Lewis`, or one capitalised word, as in `Easy`.
pub fn is_prose(line: &Row) -> bool {
    if line.is_spaced {
        return !line.has_empty_cell() && line.cells.iter().any(|cell| is_word(&cell.symbol));
    }
    let letters: Vec<char> = line.text.chars().filter(|c| c.is_alphabetic()).collect();
    line.text.starts_with(char::is_uppercase)
        && letters.len() > 1
        && letters[1..].iter().all(|c| c.is_lowercase())
}

/// Whether `names` use a sort of symbol, such as digits or lower case, that `grid` does not.
pub fn has_foreign_symbol(names: &[&str], grid: &[Row]) -> bool {
    let sort = |c: char| [c.is_uppercase(), c.is_lowercase(), c.is_numeric(), c.is_alphabetic()];
    let used: HashSet<[bool; 4]> = names_in(grid).flat_map(str::chars).map(sort).collect();
    names.concat().chars().any(|c| !used.contains(&sort(c)))
}

/// `rows` without lines such as `by Jim Lewis` at their top, unless words name the pieces.
pub fn past_sentences(rows: &[Row]) -> &[Row] {
    match rows.iter().position(|row| !(row.is_spaced && is_prose(row))) {
        Some(first) if !names_in(&rows[first..]).any(is_word) => &rows[first..],
        _ => rows,
    }
}

/// The names in `line` that do not carry on into the `next` row: `E`, `E` and `F` of `AEEF`
/// above `AXXB`.
pub fn loose_names<'a>(line: &'a Row, next: &Row) -> Vec<&'a str> {
    let is_loose = |&x: &usize| next.cells.get(x).is_none_or(|c| c.symbol != line.cells[x].symbol);
    (0..line.cells.len()).filter(is_loose).filter_map(|x| line.cells[x].name()).collect()
}

/// Whether `text` holds three different letters.
pub fn is_word(text: &str) -> bool {
    HashSet::<char>::from_iter(text.chars().filter(|c| c.is_alphabetic())).len() >= 3
}

/// The `names` that occur once.
pub fn lone<'a>(names: &[&'a str]) -> Vec<&'a str> {
    let is_lone = |name: &&str| names.iter().filter(|other| *other == name).count() == 1;
    names.iter().copied().filter(is_lone).collect()
}

/// The name in each cell of `rows` that a piece covers.
pub fn names_in(rows: &[Row]) -> impl Iterator<Item = &str> {
    rows.iter().flat_map(|row| &row.cells).filter_map(Cell::name)
}
