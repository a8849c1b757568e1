//! Reads pictures drawn in text.

use super::limits::MOST_LINES;
use super::sauce::{self, Art};
use super::terminal::without_codes;
use super::{check_size, edge_of, Origin, Picture, PictureError, Tone, BLACK, PLAIN_SHARE, WHITE};
use crate::size::Size;
use crate::text::clean;
use std::collections::HashMap;
use unicode_width::UnicodeWidthChar;

const TAB_STOP: usize = 8;

/// Braille art pads with the pattern that has no dots.
const BLANK_BRAILLE: char = '\u{2800}';

/// In a full rectangle of two symbols, the first of these that it has is the blank.
const FAINT_SYMBOLS: [char; 5] = ['.', '_', '-', '░', '0'];

/// Reads one picture, without the empty lines above and below it.
pub fn read_picture(text: &str, tone: Tone) -> Result<Picture, PictureError> {
    let text = plain_text(text)?;
    let empty_lines = text.split_inclusive('\n').take_while(|line| is_empty(line));
    let drawing = &text[empty_lines.map(str::len).sum()..];
    Ok(to_pictures(&text, &[drawing], 1, tone)?.remove(0))
}

/// `text` with plain line breaks, and with nothing that a screen would not show.
pub(super) fn plain_text(text: &str) -> Result<String, PictureError> {
    let Art { text, columns } = sauce::split(text);
    let text = clean(text);
    if text.trim_end().lines().nth(MOST_LINES).is_some() {
        return Err(PictureError::TooManyLines);
    }
    let mut text = without_codes(text)?;
    text.truncate(text.trim_end_matches('\n').len());
    if let Some(at) = text.find(|c: char| c.is_control() && !c.is_whitespace()) {
        return Err(PictureError::ControlCharacter { line: line_number(&text, &text[at..]) });
    }
    Ok(match columns {
        Some(columns) => wrapped(&text, columns),
        None => text,
    })
}

/// `text` as a screen that is `columns` wide shows it. Spaces at a line's end start no new one.
fn wrapped(text: &str, columns: usize) -> String {
    let mut screen = String::new();
    for line in text.split_inclusive('\n') {
        let (drawn, rest) = line.split_at(line.trim_end().len());
        let mut column = 0;
        for character in drawn.chars() {
            if next_column(column, character) > columns {
                screen.push('\n');
                column = 0;
            }
            screen.push(character);
            column = next_column(column, character);
        }
        screen += rest;
    }
    screen
}

pub(super) fn is_empty(text: &str) -> bool {
    text.trim_start().is_empty()
}

/// The line of `text` on which its slice `part` starts.
fn line_number(text: &str, part: &str) -> usize {
    let offset = part.as_ptr().addr() - text.as_ptr().addr();
    1 + text[..offset].matches('\n').count()
}

/// Makes pictures of one size from `frames`, which are slices of `text`, once it is certain
/// that `kept_in_all` such pictures stay within the limit.
pub(super) fn to_pictures(
    text: &str,
    frames: &[&str],
    kept_in_all: usize,
    tone: Tone,
) -> Result<Vec<Picture>, PictureError> {
    let lines = || frames.iter().flat_map(|frame| frame.trim_end().lines());
    let width = lines().map(|line| line.trim_end().chars().fold(0, next_column)).max();
    let height = frames.iter().map(|frame| frame.trim_end().lines().count()).max();
    let size = Size::new(width.unwrap_or(0), height.unwrap_or(0));
    if size.width == 0 {
        return Err(PictureError::Empty);
    }
    check_size(size, kept_in_all)?;
    let blank = if is_dotted_grid(text, lines())? { Some('.') } else { background(frames, size) };
    let to_picture =
        |frame: &&str| Picture::new(size, Origin::Text, shades_of(frame, size, blank), tone);
    Ok(frames.iter().map(to_picture).collect())
}

/// Whether `lines` are a grid of `#` and `.`. A grid with a stray line, such as a title, is refused.
fn is_dotted_grid<'a>(
    text: &str,
    lines: impl Iterator<Item = &'a str> + Clone,
) -> Result<bool, PictureError> {
    let is_cell = |c: char| c == '#' || c == '.';
    let drawn = lines.map(str::trim_end).filter(|line| !line.is_empty());
    let any_line_has = |symbol: char| drawn.clone().any(|line| line.contains(symbol));
    let is_stray = |line: &&str| line.contains(|c: char| !is_cell(c) && !c.is_whitespace());
    let Some(stray) = drawn.clone().find(is_stray) else {
        // Without any `#`, dots among spaces are a drawing, and dots alone an empty grid.
        return Ok(any_line_has('#') || !any_line_has(' '));
    };
    let rows = drawn.clone().filter(|line| line.trim_start().chars().all(is_cell));
    let any_row_has = |symbol: char| rows.clone().any(|row| row.contains(symbol));
    if rows.clone().count() * 2 > drawn.count() && any_row_has('#') && any_row_has('.') {
        return Err(PictureError::StrayLine { line: line_number(text, stray) });
    }
    Ok(false)
}

/// The character that stands for blank, if `frames` have no blank cell: the faint one of two
/// symbols, or else the one that has most of the edge and has something drawn on it.
fn background(frames: &[&str], size: Size) -> Option<char> {
    let (mut on_edge, mut symbols) = (HashMap::new(), Vec::new());
    for frame in frames {
        let mut cells = Vec::new();
        for character in frame.lines().flat_map(|line| line.trim_end().chars()) {
            if is_blank(character) {
                return None;
            }
            if symbols.len() < 3 && !symbols.contains(&character) {
                symbols.push(character);
            }
            cells.resize(next_column(cells.len(), character), character);
        }
        if cells.len() < size.area() {
            return None;
        }
        for character in edge_of(&cells, size, 0) {
            *on_edge.entry(character).or_insert(0) += 1;
        }
    }
    let faint = FAINT_SYMBOLS.into_iter().find(|symbol| symbols.contains(symbol));
    if symbols.len() == 2 && faint.is_some() {
        return faint;
    }
    let plain = PLAIN_SHARE * on_edge.values().sum::<usize>() as f64;
    let (background, _) = on_edge.into_iter().find(|&(_, cells)| cells as f64 >= plain)?;
    (symbols.len() > 1).then_some(background)
}

fn is_blank(character: char) -> bool {
    character.is_whitespace() || character == BLANK_BRAILLE
}

/// The column that a screen goes on at, once it has shown `character` at `column`.
fn next_column(column: usize, character: char) -> usize {
    match character {
        '\t' => (column + 1).next_multiple_of(TAB_STOP),
        _ => column + character.width().unwrap_or(0),
    }
}

fn shades_of(frame: &str, size: Size, background: Option<char>) -> Vec<u8> {
    let mut shades = vec![WHITE; size.area()];
    for (row, line) in shades.chunks_mut(size.width).zip(frame.lines()) {
        let mut column = 0;
        for c in line.trim_end().chars() {
            let next = next_column(column, c);
            if !is_blank(c) && Some(c) != background {
                row[column..next].fill(BLACK);
            }
            column = next;
        }
    }
    shades
}
