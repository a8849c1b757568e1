//! Reads pictures drawn in text.

use super::{check_size, Origin, Picture, Tone};
use crate::error::{refusal, Error};
use crate::size::Size;
use crate::text::clean;
use unicode_width::UnicodeWidthChar;

const TAB_STOP: usize = 8;

/// Reads one picture, without the empty lines above and below it.
pub fn read_picture(text: &str, tone: Tone) -> Result<Picture, Error> {
    let text = drawing_in(text)?;
    let lines: Vec<&str> = text.lines().collect();
    let dots_are_blank = is_dotted(&lines)?;
    let first = lines.iter().position(|line| !is_empty(line)).unwrap_or(0);
    Ok(to_pictures(&[&lines[first..]], dots_are_blank, tone)?.remove(0))
}

/// Reads frames separated by form feeds or by lines of `---`. All get the size of the largest.
pub fn read_frames(text: &str, tone: Tone) -> Result<Vec<Picture>, Error> {
    let text = drawing_in(text)?;
    let mut frames: Vec<Vec<&str>> = if text.contains('\x0c') {
        // A form feed on a line of its own adds no line to the next frame.
        text.split('\x0c')
            .map(|frame| frame.strip_prefix('\n').unwrap_or(frame).lines().collect())
            .collect()
    } else {
        let lines: Vec<&str> = text.lines().collect();
        let is_rule =
            |line: &str| line.trim().len() >= 3 && line.trim().bytes().all(|byte| byte == b'-');
        // A longer rule is part of the drawing, if anything else is drawn with dashes.
        let draws_dashes = lines.iter().any(|line| line.contains('-') && !is_rule(line));
        let separates = |line: &&str| line.trim_end() == "---" || is_rule(line) && !draws_dashes;
        lines.split(separates).map(<[_]>::to_vec).collect()
    };
    // Separators may also open and close the file.
    let is_void = |frame: &Vec<&str>| frame.iter().all(|line| is_empty(line));
    frames.pop_if(|last| is_void(last));
    if frames.len() > 1 && is_void(&frames[0]) {
        frames.remove(0);
    }
    let lines: Vec<&str> = text.lines().map(|line| line.trim_matches(['\x0c', '-'])).collect();
    let has_dashes = frames.iter().flatten().any(|line| line.contains('-'));
    let dots_are_blank = is_dotted(&lines)? && !has_dashes;
    to_pictures(&Vec::from_iter(frames.iter().map(Vec::as_slice)), dots_are_blank, tone)
}

/// `text` with plain line breaks. Colour codes and the like would be taken for ink.
fn drawing_in(text: &str) -> Result<String, Error> {
    let text = clean(text);
    let is_control = |c: char| c.is_control() && !c.is_whitespace();
    match text.lines().position(|line| line.contains(is_control)) {
        Some(index) => Err(refusal(format!(
            "line {} holds a control character, such as a colour code; \
             save the picture as plain text",
            index + 1
        ))),
        None => Ok(text),
    }
}

fn is_empty(line: &str) -> bool {
    line.trim().is_empty()
}

/// Whether this is a grid of `#` and `.`. If it only nearly is, either reading may be wrong.
fn is_dotted(lines: &[&str]) -> Result<bool, Error> {
    let drawn = || (1..).zip(lines).filter(|(_, line)| !is_empty(line));
    let is_row = |line: &str| line.trim().chars().all(|c| c == '#' || c == '.');
    let odd_line =
        drawn().find(|(_, line)| line.contains(|c: char| !"#.".contains(c) && !c.is_whitespace()));
    let rows: Vec<&str> = drawn().map(|(_, line)| *line).filter(|line| is_row(line)).collect();
    let rows_have = |symbol: char| rows.iter().any(|row| row.contains(symbol));
    let is_mostly_rows = rows.len() * 2 > drawn().count() && rows_have('#') && rows_have('.');
    match odd_line {
        Some((number, _)) if is_mostly_rows => Err(refusal(format!(
            "line {number} does not belong in a grid of `#` and `.`; delete it, \
             or draw the blank cells as spaces"
        ))),
        Some(_) => Ok(false),
        // Without any `#`, dots among spaces are a drawing, and dots alone an empty grid.
        None => Ok(lines.iter().any(|line| line.contains('#'))
            || !lines.iter().any(|line| line.trim_end().contains(' '))),
    }
}

fn to_pictures(
    frames: &[&[&str]],
    dots_are_blank: bool,
    tone: Tone,
) -> Result<Vec<Picture>, Error> {
    let shade_frame = |lines: &&[&str]| -> Vec<Vec<u8>> {
        let end = lines.iter().rposition(|line| !is_empty(line)).map_or(0, |last| last + 1);
        lines[..end].iter().map(|line| shade_line(line, dots_are_blank)).collect()
    };
    let frames: Vec<_> = frames.iter().map(shade_frame).collect();
    let width = frames.iter().flatten().map(Vec::len).max().unwrap_or(0);
    let height = frames.iter().map(Vec::len).max().unwrap_or(0);
    if width == 0 {
        return Err(refusal("the picture has no ink: the file is empty"));
    }
    check_size(Size::new(width, height), frames.len())?;
    let to_picture = |rows: Vec<Vec<u8>>| {
        let mut shades = vec![255; width * height];
        for (y, row) in rows.iter().enumerate() {
            shades[y * width..][..row.len()].copy_from_slice(row);
        }
        Picture::new(Size::new(width, height), Origin::Text, shades, tone)
    };
    Ok(frames.into_iter().map(to_picture).collect())
}

/// One shade for each column that the line takes on a screen.
fn shade_line(line: &str, dots_are_blank: bool) -> Vec<u8> {
    let mut shades = Vec::new();
    for c in line.trim_end().chars() {
        let columns =
            if c == '\t' { TAB_STOP - shades.len() % TAB_STOP } else { c.width().unwrap_or(0) };
        // Braille art pads with the pattern that has no dots.
        let is_blank = c.is_whitespace() || c == '\u{2800}' || c == '.' && dots_are_blank;
        shades.resize(shades.len() + columns, if is_blank { 255 } else { 0 });
    }
    shades
}
