//! Splits a text file into the frames of an animation.

use super::text::{is_empty, plain_text, to_pictures};
use super::{Picture, PictureError, Selection, Tone};
use std::collections::HashSet;
use std::ops::Range;

const FORM_FEED: char = '\x0c';

/// The shortest line of dashes that separates frames.
const RULE: &str = "---";

/// Each line of a title has at least this many different letters.
const LEAST_TITLE_LETTERS: usize = 3;

/// What stands between two frames.
enum Separator {
    FormFeed,
    /// A line of three dashes, or of more if nothing else is drawn with dashes.
    Rule {
        may_be_longer: bool,
    },
    /// A line that reads so, whatever whitespace is around it.
    Line(String),
}

/// A text file of frames.
pub struct TextFrames {
    text: String,
    separator: Separator,
    /// Which of the pieces between separators are frames.
    frames: Range<usize>,
    /// Whether a title above the first separator is left out.
    pub has_title: bool,
}

impl TextFrames {
    /// Splits `text` at each `separator` line, or without one at form feeds or lines of `---`.
    pub fn new(text: &str, separator: Option<&str>) -> Result<Self, PictureError> {
        let text = plain_text(text)?;
        let separator = match separator {
            Some(line) => Separator::Line(line.trim().into()),
            None if text.contains(FORM_FEED) => Separator::FormFeed,
            None => {
                let draws_dashes = text.lines().any(|line| line.contains('-') && !is_rule(line));
                Separator::Rule { may_be_longer: !draws_dashes }
            }
        };
        let mut split = TextFrames { text, separator, frames: 0..0, has_title: false };

        // Separators may also open and close the file.
        let opens = split.pieces().next().is_some_and(is_empty);
        let (last, final_piece) = split.pieces().enumerate().last().unwrap_or_default();
        split.frames = usize::from(opens)..last + usize::from(!is_empty(final_piece));
        if split.frames.is_empty() {
            return Err(PictureError::Empty);
        }
        split.has_title =
            matches!(split.separator, Separator::Line(_)) && split.starts_with_title();
        split.frames.start += usize::from(split.has_title);
        Ok(split)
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

    /// A title is lines of words above the first separator, fewer than any frame has.
    fn starts_with_title(&self) -> bool {
        let has_words = |line: &str| {
            let letters: HashSet<char> = line.chars().filter(|c| c.is_alphabetic()).collect();
            letters.len() >= LEAST_TITLE_LETTERS
        };
        let mut frames = self.frames().map(|frame| frame.trim().lines());
        let (Some(mut first), Some(shortest)) = (frames.next(), frames.map(Iterator::count).min())
        else {
            return false;
        };
        self.frames.start == 0
            && first.clone().count() < shortest
            && first.all(|line| is_empty(line) || has_words(line))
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
            Separator::Line(separator) => find_line(text, |line| line.trim() == separator),
        }
    }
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

fn is_rule(line: &str) -> bool {
    line.trim().starts_with(RULE) && line.trim().bytes().all(|byte| byte == b'-')
}
