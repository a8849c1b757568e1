//! Word lists, answers and the llama. The puzzle itself is made in
//! `templates/art/wordsearch.rs`.

use crate::picture::Picture;
use crate::reel::programs::Blanks;
use crate::shape::{shape, ShapeError, ShapeOptions, Shaped};
use crate::size::Size;
use crate::templates::art::wordsearch::{hide, present, Hidden, Wordsearch, SPARE};
use crate::templates::programs::llama::Llama;
use std::collections::{BTreeMap, BTreeSet};

/// Rust's keywords, and names of functions in its standard library.
pub const RUST_WORDS: &str = "
    async await break const continue crate dyn else enum extern false for impl let loop match
    mod move mut pub ref return self static struct super trait true type union unsafe use
    where while abs append borrow bytes chain chars chunks clamp clear clone collect concat
    contains count cycle dedup drain drop entry enumerate expect extend filter find flatten
    flush fold insert inspect iter join keys len lines lock map max next parse peek pop push
    read remove repeat replace retain reverse skip sleep sort spawn split sqrt sum swap take
    trim truncate unwrap values windows write zip";

const SHORTEST_WORD: usize = 3;

/// A grid is comfortably full with one word for this many cells: 25 words in 20x15.
const CELLS_PER_WORD: usize = 12;

/// A list with no more than one word for this many cells is hidden whole.
const CELLS_PER_WORD_WHEN_TIGHT: usize = 7;

/// What the entries of a list are. Line breaks and commas always separate them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Entries {
    /// Single words, which spaces and semicolons also separate.
    Words,
    /// Phrases, which are hidden without their spaces, hyphens and apostrophes.
    Phrases,
}

/// Why an entry cannot be hidden.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unusable {
    NotLetters,
    TooShort,
    TooLong,
}

/// Words for a grid of some size.
pub struct WordList {
    /// The words that can be hidden: distinct, lower-case and in order.
    pub words: Vec<String>,
    /// The entries that cannot be hidden, grouped by the reason.
    pub unusable: BTreeMap<Unusable, BTreeSet<String>>,
    size: Size,
}

impl WordList {
    /// Reads a list as people type it, or as a spreadsheet saves it.
    pub fn read(text: &str, entries: Entries, size: Size) -> Self {
        let mut words = BTreeSet::new();
        let mut unusable: BTreeMap<Unusable, BTreeSet<String>> = BTreeMap::new();
        let separates = |c: char| match entries {
            Entries::Words => c.is_whitespace() || ",;".contains(c),
            Entries::Phrases => "\n\r,".contains(c),
        };
        let is_skipped =
            |c: char| entries == Entries::Phrases && (c.is_whitespace() || "-'’".contains(c));
        for entry in text.trim_start_matches('\u{feff}').split(separates) {
            let entry = entry.trim().trim_matches('"').to_lowercase();
            let word = entry.replace(is_skipped, "");
            let reason = if !word.bytes().all(|byte| byte.is_ascii_lowercase()) {
                Unusable::NotLetters
            } else if word.is_empty() {
                continue;
            } else if word.len() < SHORTEST_WORD {
                Unusable::TooShort
            } else if word.len() > size.width.max(size.height) {
                Unusable::TooLong
            } else {
                words.insert(word);
                continue;
            };
            unusable.entry(reason).or_default().insert(entry);
        }
        WordList { words: words.into_iter().collect(), unusable, size }
    }

    /// How many words a puzzle aims for.
    pub fn most(&self) -> usize {
        let cells = self.size.area();
        if self.words.len() * CELLS_PER_WORD_WHEN_TIGHT <= cells {
            self.words.len()
        } else {
            cells.div_ceil(CELLS_PER_WORD)
        }
    }

    /// The puzzle for `seed`, unless these words cannot each be hidden exactly once.
    pub fn hide(&self, seed: u64) -> Option<WordGrid> {
        let wordsearch = hide(self.shortest_first(), self.size, self.most(), seed)?;
        Some(WordGrid { wordsearch, size: self.size })
    }

    /// The program that makes puzzles of these words, in the shape of `picture`.
    pub fn source(&self, picture: &Picture, options: ShapeOptions) -> Result<Shaped, ShapeError> {
        let llama =
            Llama { words: self.shortest_first().join(","), most: self.most(), grid: self.size };
        shape(&llama.fill_in(), picture, options)
    }

    fn shortest_first(&self) -> Vec<&str> {
        let mut words: Vec<&str> = self.words.iter().map(String::as_str).collect();
        words.sort_by_key(|word| word.len());
        words
    }
}

/// One word within another, forwards or backwards. With both in a grid, it would occur twice.
pub struct Nesting<'a> {
    pub inner: &'a str,
    pub outer: &'a str,
}

/// A finished word search.
pub struct WordGrid {
    wordsearch: Wordsearch,
    size: Size,
}

impl WordGrid {
    /// The hidden words, in order.
    pub fn words(&self) -> Vec<String> {
        self.wordsearch.hidden.iter().map(|hidden| hidden.word.clone()).collect()
    }

    /// A hidden word that lies inside `word` or around it, which is why `word` is left out.
    pub fn nesting_of<'a>(&'a self, word: &'a str) -> Option<Nesting<'a>> {
        let hidden = self.wordsearch.hidden.iter().map(|hidden| hidden.word.as_str());
        let mut pairs = hidden.flat_map(|other| {
            [Nesting { inner: word, outer: other }, Nesting { inner: other, outer: word }]
        });
        pairs.find(|Nesting { inner, outer }| {
            outer.contains(inner) || outer.contains(&String::from_iter(inner.chars().rev()))
        })
    }

    /// The grid, and the list beside it.
    pub fn question(&self) -> String {
        present(&self.wordsearch.letters, self.size, &self.wordsearch.hidden)
    }

    /// The grid with nothing but the words, and below it where each starts and runs.
    pub fn answers(&self) -> String {
        let Wordsearch { letters, hidden, .. } = &self.wordsearch;
        let row = self.size.width as isize + 1;
        let mut bare = vec![SPARE; letters.len()];
        let mut places = String::new();
        let longest = hidden.iter().map(|hidden| hidden.word.len()).max().unwrap_or(0);
        for Hidden { word, first, step } in hidden {
            for (letter, index) in word.bytes().zip(0..) {
                bare[(first + index * step) as usize] = letter;
            }
            let (y, x, second) = (first / row, first % row, first + step);
            let down = ["up", "", "down"][(second / row - y + 1) as usize];
            let across = ["left", "", "right"][(second % row - x + 1) as usize];
            let direction = format!("{down} {across}").trim().replace(' ', "-");
            places +=
                &format!("{word:longest$}  row {:2}, column {:2}, {direction}\n", y + 1, x + 1);
        }
        format!("{}\n{places}", present(&bare, self.size, hidden))
    }
}

#[cfg(test)]
mod tests;
