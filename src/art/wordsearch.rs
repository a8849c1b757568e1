//! Word lists, answers and the llama. The puzzle itself is made in `templates/wordsearch.rs`.

use crate::art::picture::Picture;
use crate::art::shape::{shape, ShapeError, ShapeOptions, Shaped};
use crate::error::{no, Error};
use crate::reel::programs::{pair, word_list, LLAMA};
use crate::size::Size;
use crate::templates::wordsearch::{hide, present, Wordsearch, SPARE};
use std::collections::BTreeSet;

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

/// Words for a grid of some size.
pub struct WordList {
    /// Those that can be hidden: distinct, lower-case and in order.
    pub words: Vec<String>,
    /// The others, each with the reason.
    pub unusable: BTreeSet<(&'static str, String)>,
    size: Size,
}

impl WordList {
    /// Reads words separated by whitespace, commas or semicolons.
    pub fn read(text: &str, size: Size) -> Self {
        let (mut words, mut unusable) = (BTreeSet::new(), BTreeSet::new());
        let entries = text.split(|c: char| c.is_whitespace() || ",;\u{feff}".contains(c));
        for word in entries
            .map(|entry| entry.trim_matches('"').to_lowercase())
            .filter(|word| !word.is_empty())
        {
            if !word.bytes().all(|byte| byte.is_ascii_lowercase()) {
                unusable.insert(("not only the letters a to z", word));
            } else if word.len() < SHORTEST_WORD {
                unusable.insert(("shorter than three letters", word));
            } else if word.len() > size.width.max(size.height) {
                unusable.insert(("too long for the grid", word));
            } else {
                words.insert(word);
            }
        }
        WordList { words: words.into_iter().collect(), unusable, size }
    }

    /// How many words a puzzle aims for.
    pub fn most(&self) -> usize {
        let cells = self.size.width * self.size.height;
        if self.words.len() * CELLS_PER_WORD_WHEN_TIGHT <= cells {
            self.words.len()
        } else {
            cells.div_ceil(CELLS_PER_WORD)
        }
    }

    /// The puzzle for `seed`.
    pub fn hide(&self, seed: u64) -> Result<Puzzle, Error> {
        let (grid, hidden) =
            hide(self.shortest_first(), self.size, self.most(), seed).ok_or_else(|| {
                no("these words cannot each be hidden exactly once; try another --size")
            })?;
        Ok(Puzzle { wordsearch: (grid, hidden), size: self.size })
    }

    /// The program that makes such puzzles, in the shape of `picture`.
    pub fn source(&self, picture: &Picture, options: ShapeOptions) -> Result<Shaped, ShapeError> {
        let blanks = [
            ("WORDS", word_list(&self.shortest_first())),
            ("GRID", pair(self.size)),
            ("MOST", self.most().to_string()),
        ];
        shape(&LLAMA.fill(&blanks), picture, options)
    }

    fn shortest_first(&self) -> Vec<&str> {
        let mut words: Vec<&str> = self.words.iter().map(String::as_str).collect();
        words.sort_by_key(|word| word.len());
        words
    }
}

/// A finished word search.
pub struct Puzzle {
    wordsearch: Wordsearch,
    size: Size,
}

impl Puzzle {
    /// The hidden words, in order.
    pub fn words(&self) -> Vec<String> {
        self.wordsearch.1.iter().map(|(word, ..)| word.clone()).collect()
    }

    /// The grid, and the list beside it.
    pub fn question(&self) -> String {
        present(&self.wordsearch.0, self.size, self.words())
    }

    /// The grid with nothing but the words, and below it where each starts and runs.
    pub fn answers(&self) -> String {
        let (grid, hidden) = &self.wordsearch;
        let row = self.size.width as isize + 1;
        let mut bare = vec![SPARE; grid.len()];
        let mut places = String::new();
        let longest = hidden.iter().map(|(word, ..)| word.len()).max().unwrap_or(0);
        for (word, first, step) in hidden {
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
        format!("{}\n{places}", present(&bare, self.size, self.words()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::seeded;
    use proptest::prelude::*;

    /// The distinct sets of cells that spell `word` in the printed grid.
    fn occurrences(question: &str, size: Size, word: &str) -> usize {
        let rows: Vec<Vec<u8>> = question
            .lines()
            .map(|line| line.bytes().step_by(2).take(size.width).collect())
            .collect();
        let letter = |x: isize, y: isize| rows.get(y as usize)?.get(x as usize).copied();
        let mut found = BTreeSet::new();
        for (x, y) in
            (0..size.width as isize).flat_map(|x| (0..size.height as isize).map(move |y| (x, y)))
        {
            for (dx, dy) in (0..9).filter(|&way| way != 4).map(|way| (way % 3 - 1, way / 3 - 1)) {
                let cells: Vec<_> =
                    (0..word.len() as isize).map(|at| (x + at * dx, y + at * dy)).collect();
                if cells.iter().map(|&(x, y)| letter(x, y)).eq(word.bytes().map(Some)) {
                    found.insert(BTreeSet::from_iter(cells));
                }
            }
        }
        found.len()
    }

    #[test]
    fn the_rust_puzzle_has_25_words_in_all_directions() {
        let list = WordList::read(RUST_WORDS, Size::new(20, 15));
        assert!(list.unusable.is_empty());
        let mut steps = BTreeSet::new();
        for seed in 0..20 {
            let puzzle = list.hide(seed).unwrap();
            assert_eq!(puzzle.words().len(), 25);
            assert!(puzzle.words().is_sorted());
            for word in puzzle.words() {
                assert_eq!(
                    occurrences(&puzzle.question(), Size::new(20, 15), &word),
                    1,
                    "{word}, seed {seed}"
                );
            }
            steps.extend(puzzle.wordsearch.1.iter().map(|(.., step)| *step));
        }
        assert_eq!(steps.len(), 8);
    }

    #[test]
    fn lists_are_read_as_typed() {
        let list = WordList::read(
            "\u{feff}Cat, dog;\r\n\r\n\"CAT\"\tox,café,hippopotamus,",
            Size::new(5, 5),
        );
        assert_eq!(list.words, ["cat", "dog"]);
        let unusable: Vec<_> = list.unusable.iter().map(|(_, word)| word).collect();
        assert_eq!(unusable, ["café", "ox", "hippopotamus"]);
    }

    proptest! {
        #![proptest_config(seeded(60))]

        /// Two letters make palindromes, reversals and words inside words common.
        #[test]
        fn awkward_words_still_occur_once(
            words in prop::collection::vec("[ab]{3,5}", 1..9),
            size in (5..10_usize, 3..8_usize).prop_map(|(width, height)| Size { width, height }),
            seed: u64,
        ) {
            let puzzle = WordList::read(&words.join(","), size).hide(seed).unwrap();
            for word in puzzle.words() {
                prop_assert_eq!(occurrences(&puzzle.question(), size, &word), 1);
            }
        }
    }
}
