//! Tells a page's picture from its shelf and its closing comments, by its text alone.

use super::margins::{LINES_KEPT_BY_VIM, NARROWEST_FOR_VIM, SHORTEST_SHELF};
use super::Reel;
use crate::size::Size;
use crate::templates::game::game_text::CLOSER;
use std::ops::Range;
use unicode_width::UnicodeWidthStr;

/// What a line of a page is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A line of the picture, or of the margins above and below it.
    Picture,
    /// The code for which the picture has no room, or a line that a player has added above a game.
    Shelf,
    /// A caption, or one of the lines under a game's board.
    Note,
}

/// A line of a page.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// Its text, without trailing spaces or the line break.
    pub text: &'a str,
    /// The byte of the page at which it starts.
    pub start: usize,
    pub role: Role,
}

/// The lines of `page`, each with its role.
///
/// Notes are the `//` comments at the end or, in a game, everything from its closing braces on.
pub fn lines_of(page: &str) -> Vec<Line<'_>> {
    let (mut lines, mut start) = (Vec::new(), 0);
    for whole in page.split_inclusive('\n') {
        lines.push(Line { text: whole.trim_end(), start, role: Role::Picture });
        start += whole.len();
    }
    let end = lines.iter().rposition(|line| !line.text.is_empty()).map_or(0, |last| last + 1);
    let comments = lines[..end].iter().rev().take_while(|line| is_comment(line)).count();
    let closer = lines.windows(2).rposition(|two| is_closer(&two[0]) && is_comment(&two[1]));
    let (body, notes) = lines[..end].split_at_mut(closer.unwrap_or(end - comments));
    notes.iter_mut().for_each(|line| line.role = Role::Note);
    if let Some(shelf) = shelf_among(body) {
        let first = if closer.is_some() { 0 } else { shelf };
        body[first..=shelf].iter_mut().for_each(|line| line.role = Role::Shelf);
    }
    lines
}

/// Whether `line` holds a game's closing braces, and at most a comment besides.
fn is_closer(line: &Line) -> bool {
    line.text.split(" //").next() == Some(CLOSER)
}

fn is_comment(line: &Line) -> bool {
    line.text.starts_with("//")
}

/// A shelf is longer than any other line, and has no gaps. An empty line separates it from the picture,
/// which is below it or, if it comes last, above.
fn shelf_among(lines: &[Line]) -> Option<usize> {
    let index = (0..lines.len()).max_by_key(|&index| lines[index].text.len())?;
    let text = lines[index].text;
    let is_long = text.len() >= SHORTEST_SHELF
        && lines.iter().filter(|line| line.text.len() == text.len()).count() == 1;
    let neighbour = lines.get(index + 1).or(lines[..index].last())?;
    (is_long && neighbour.text.is_empty() && !text.contains(' ')).then_some(index)
}

/// Where the pictures lie on some pages. Columns and lines count from 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Extent {
    /// The columns in which any picture has ink.
    pub columns: Range<usize>,
    /// The lines in which any has.
    pub lines: Range<usize>,
    /// The line of the shelf, if there is one.
    pub shelf: Option<usize>,
    /// How many lines a player has added above a game's shelf.
    pub above_shelf: usize,
    /// The lines of the notes.
    pub notes: Range<usize>,
    /// How wide the widest note is.
    pub note_width: usize,
}

impl Extent {
    /// The extent of `pages`.
    pub fn of<'a>(pages: impl IntoIterator<Item = &'a str>) -> Self {
        let mut extent = Extent::default();
        pages.into_iter().for_each(|page| extent.add(page));
        extent
    }

    /// Takes in one more page.
    pub fn add(&mut self, page: &str) {
        let mut previous = Role::Picture;
        for (number, Line { text, role, .. }) in lines_of(page).into_iter().enumerate() {
            match role {
                Role::Shelf => {
                    self.above_shelf = if previous == Role::Shelf { number } else { 0 };
                    self.shelf = Some(number);
                }
                Role::Note => {
                    self.notes = spanning(&self.notes, number..number + 1);
                    self.note_width = self.note_width.max(text.width());
                }
                Role::Picture if text.is_empty() => {}
                Role::Picture => {
                    let indent = text.len() - text.trim_start_matches(' ').len();
                    // Counting columns is slow, and nearly every page is ASCII.
                    let width = if text.is_ascii() { text.len() } else { text.width() };
                    self.include(indent..width, number..number + 1);
                }
            }
            previous = role;
        }
    }

    /// Takes in a rectangle of the picture.
    pub fn include(&mut self, columns: Range<usize>, lines: Range<usize>) {
        self.columns = spanning(&self.columns, columns);
        self.lines = spanning(&self.lines, lines);
    }

    /// The room that the pictures need, from the left margin on.
    pub fn size(&self) -> Size {
        Size::new(self.columns.end, self.lines.len())
    }
}

fn spanning(known: &Range<usize>, new: Range<usize>) -> Range<usize> {
    if known.is_empty() {
        return new;
    }
    known.start.min(new.start)..known.end.max(new.end)
}

/// The terminal that a reel is made for unless it is too large, or another is asked for.
pub const USUAL_TERMINAL: Size = Size::new(80, 78);

impl Reel {
    /// Where its pictures lie.
    pub(crate) fn extent(&self) -> Extent {
        self.extent.get_or_init(|| Extent::of(self.pages())).clone()
    }

    /// The terminal in which plain vi shows a whole picture, and Ctrl-F flips exactly one page.
    pub(crate) fn terminal(&self) -> Size {
        let height = self.page_lines() + LINES_KEPT_BY_VIM;
        // A reel of another height may have been made for a narrower terminal.
        let narrowest =
            if height == USUAL_TERMINAL.height { USUAL_TERMINAL.width } else { NARROWEST_FOR_VIM };
        Size::new(self.extent().columns.end.max(narrowest), height)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `|` is a line break and `L` a long line. Roles are given by their first letters.
    #[track_caller]
    fn check(page: &str, expected: &str) {
        let page = page.replace('|', "\n").replace('L', &"x".repeat(SHORTEST_SHELF));
        let roles = lines_of(&page).into_iter().map(|line| format!("{:?}", line.role).remove(0));
        assert_eq!(String::from_iter(roles), expected);
    }

    #[test]
    fn a_shelf_comes_first_or_last() {
        check("|a b||L|// 1/2", "PPPSN");
        check("L||a b|// a|// Steps to go: 3|// a1R", "SPPNNN");
        check("L||a b|}}|// a", "SPPNN");
        check("L||a b|}} // X to b1|// a", "SPPNN");
        check("L||a|}}", "SPPP");
        check("a||L", "PPS");
        check("#!/bin/a|L||a", "PSPP");
    }

    #[test]
    fn what_is_added_around_a_game_is_no_part_of_its_picture() {
        check("// mine||L||a b|}}|// a||/* mine */|", "SSSPPNNNN");
    }

    #[test]
    fn trailing_spaces_change_no_role() {
        check("|a b | |L |// 1/2 ", "PPPSN");
        check("L\t| |a b |}} |// a | ", "SPPNNP");
    }

    #[test]
    fn other_long_lines_are_picture() {
        check("a|L|// 1/1", "PPN");
        check("L||L|// 1/1", "PPPN");
        check("a||L L|// 1/1", "PPPN");
        check("// a|b||long|// 1/1||", "PPPPNP");
    }

    #[test]
    fn an_extent_leaves_out_shelves_and_notes() {
        let shelf = "x".repeat(SHORTEST_SHELF);
        let pages =
            [format!("\n   名\n\n\n{shelf}\n// 1/2"), format!("\n\n  ab\n\n{shelf}\n// 2/2")];
        let extent = Extent::of(pages.iter().map(String::as_str));
        let (columns, lines, notes) = (2..5, 1..3, 5..6);
        let expected =
            Extent { columns, lines, shelf: Some(4), above_shelf: 0, notes, note_width: 6 };
        assert_eq!(extent, expected);
    }
}
