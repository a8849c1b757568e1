//! Splits a text file into the frames of an animation.

use super::text::{is_empty, plain_text, to_pictures};
use super::{Picture, PictureError, Selection, Tone};
use std::collections::{HashMap, HashSet};
use std::ops::Range;

const FORM_FEED: char = '\x0c';

/// The shortest line of dashes that separates frames.
const RULE: &str = "---";

/// Text may be a title if it has this many letters that no frame has.
const LEAST_TITLE_LETTERS: usize = 3;

/// What stands between two frames.
enum Separator {
    FormFeed,
    /// A line of three dashes, or of more if nothing else is drawn with dashes.
    Rule {
        may_be_longer: bool,
    },
    /// A line with this text, ignoring any number in it and the whitespace around it.
    Line(String),
}

/// A text file of frames.
pub struct TextFrames {
    text: String,
    separator: Separator,
    /// Which of the pieces between separators are frames.
    frames: Range<usize>,
}

impl TextFrames {
    /// Splits `text` at each `separator` line, or without one at form feeds or lines of `---`.
    pub fn new(text: &str, separator: Option<&str>) -> Result<Self, PictureError> {
        // `plain_text` drops the empty lines at the end, which may be a blank frame.
        let final_empty_lines = text.lines().rev().take_while(|line| line.is_empty()).count();
        let text = plain_text(text)?;
        let separator = match separator {
            Some(line) => Separator::Line(without_number(line)),
            None if text.contains(FORM_FEED) => Separator::FormFeed,
            None => {
                let draws_dashes = text.lines().any(|line| line.contains('-') && !is_rule(line));
                Separator::Rule { may_be_longer: !draws_dashes }
            }
        };
        let mut split = TextFrames { text, separator, frames: 0..0 };
        split.frames = split.find_frames(final_empty_lines);
        if split.frames.is_empty() {
            return Err(PictureError::Empty);
        }
        Ok(split)
    }

    /// Which pieces are frames. A blank first or last piece is skipped, since a separator may open
    /// or close the file, unless it has several lines and is as tall as the piece next to it.
    fn find_frames(&self, final_empty_lines: usize) -> Range<usize> {
        let count = self.pieces().count();
        let piece = |index: usize| self.pieces().nth(index).unwrap_or_default();
        let is_frame = |index: usize, more_lines: usize, neighbour: usize| {
            let lines = piece(index).lines().count() + more_lines;
            let is_as_high = count > 1 && lines > 1 && piece(neighbour).lines().count() == lines;
            is_as_high || !is_empty(piece(index))
        };
        let has_first = is_frame(0, 0, 1);
        let has_last = is_frame(count - 1, final_empty_lines, count.saturating_sub(2));
        usize::from(!has_first)..count - usize::from(!has_last)
    }

    /// How many frames there are.
    pub fn count(&self) -> usize {
        self.frames.len()
    }

    /// The frames that `selection` keeps. All get the size of the largest.
    pub fn read(&self, tone: Tone, selection: Selection) -> Result<Vec<Picture>, PictureError> {
        let numbered = self.frames().enumerate();
        let kept: Vec<&str> =
            numbered.filter(|&(index, _)| selection.keeps(index)).map(|(_, frame)| frame).collect();
        to_pictures(&self.text, &kept, selection.kept_in_all, tone)
    }

    fn frames(&self) -> impl Iterator<Item = &str> {
        self.pieces().take(self.frames.end).skip(self.frames.start)
    }

    /// Whether the separator occurs at all.
    pub fn has_separator(&self) -> bool {
        self.separator.find_in(&self.text).is_some()
    }

    /// The first line, if the text above the first separator may be a title: it is shorter than
    /// every other frame, and has letters that none of them has.
    pub fn perhaps_title(&self) -> Option<&str> {
        let first = self.pieces().next()?.trim();
        let mut letters: HashSet<char> = first.chars().filter(|c| c.is_alphabetic()).collect();
        let mut is_shortest = self.count() > 1;
        for frame in self.frames().skip(1) {
            if letters.len() < LEAST_TITLE_LETTERS {
                break;
            }
            is_shortest &= first.lines().count() < frame.trim().lines().count();
            for character in frame.chars() {
                letters.remove(&character);
            }
        }
        first.lines().next().filter(|_| is_shortest && letters.len() >= LEAST_TITLE_LETTERS)
    }

    /// In a file without a separator, a line that may be meant as one: it is empty or has a
    /// character that no other line has, and it comes again and again between drawings.
    pub fn perhaps_separator(&self) -> Option<&str> {
        if self.has_separator() {
            return None;
        }
        let lines: Vec<&str> = self.text.trim().lines().map(str::trim).collect();
        let mut places: HashMap<String, Vec<usize>> = HashMap::new();
        for (number, line) in lines.iter().enumerate() {
            places.entry(without_number(line)).or_default().push(number);
        }
        let mut lines_with: HashMap<char, usize> = HashMap::new();
        for character in places.keys().flat_map(|line| line.chars().collect::<HashSet<char>>()) {
            *lines_with.entry(character).or_default() += 1;
        }
        let is_apart = |line: &str| line.is_empty() || line.chars().any(|c| lines_with[&c] == 1);
        let candidates =
            places.iter().filter(|(line, at)| divides(at, lines.len()) && is_apart(line));
        candidates.map(|(_, at)| at[0]).min().map(|first| lines[first])
    }

    /// What lies before, between and after the separators.
    fn pieces(&self) -> impl Iterator<Item = &str> {
        let mut rest = Some(self.text.as_str());
        std::iter::from_fn(move || {
            let text = rest.take()?;
            let Some(separator) = self.separator.find_in(text) else { return Some(text) };
            rest = Some(&text[separator.end..]);
            Some(&text[..separator.start])
        })
    }
}

impl Separator {
    /// Where the first one stands in `text`, with the line break after it.
    fn find_in(&self, text: &str) -> Option<Range<usize>> {
        match self {
            Separator::FormFeed => {
                let start = text.find(FORM_FEED)?;
                Some(start..start + 1 + usize::from(text[start + 1..].starts_with('\n')))
            }
            Separator::Rule { may_be_longer } => {
                find_line(text, |line| line.trim_end() == RULE || *may_be_longer && is_rule(line))
            }
            Separator::Line(separator) => {
                find_line(text, |line| without_number(line) == *separator)
            }
        }
    }
}

/// Whether the lines at two or more `places`, among so many `lines`, divide the rest into several
/// drawings of two lines or more.
fn divides(places: &[usize], lines: usize) -> bool {
    let [first, .., last] = *places else { return false };
    let mut heights: Vec<usize> = places.windows(2).map(|pair| pair[1] - pair[0] - 1).collect();
    heights.extend([first, lines - 1 - last].into_iter().filter(|&height| height > 0));
    heights.len() > 1 && heights.iter().all(|&height| height > 1)
}

fn find_line(text: &str, is_wanted: impl Fn(&str) -> bool) -> Option<Range<usize>> {
    let mut start = 0;
    for line in text.split_inclusive('\n') {
        if is_wanted(line) {
            return Some(start..start + line.len());
        }
        start += line.len();
    }
    None
}

/// `line` trimmed, and with `0` for its number if it has just one beside other text: `Frame 12`.
fn without_number(line: &str) -> String {
    let line = line.trim();
    let start = line.find(|c: char| c.is_ascii_digit()).unwrap_or(line.len());
    let after = line[start..].trim_start_matches(|c: char| c.is_ascii_digit());
    let has_text = start > 0 || !after.is_empty();
    if start < line.len() && has_text && !after.contains(|c: char| c.is_ascii_digit()) {
        return format!("{}0{after}", &line[..start]);
    }
    line.into()
}

fn is_rule(line: &str) -> bool {
    line.trim().starts_with(RULE) && line.trim().bytes().all(|byte| byte == b'-')
}
