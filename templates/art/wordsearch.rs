//! Hides words in a grid of letters, each exactly once.

use super::random::{random_below, MODULUS};
use crate::templates::page::size::Size;

/// A cell that has no letter yet.
pub const SPARE: u8 = b'.';

/// The most places that are tried for one word.
const MOST_ATTEMPTS: usize = 5000;

/// The most places that are tried for all words together. Words that keep spelling each other by
/// accident would otherwise take minutes.
const MOST_ATTEMPTS_IN_ALL: usize = 500_000;

/// How many attempts hold out for a place that crosses another word.
const CHOOSY_ATTEMPTS: usize = 99;

/// A word, and where it lies.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Hidden {
    pub word: String,
    /// The cell of its first letter.
    pub first: isize,
    /// The distance from each of its cells to the next.
    pub step: isize,
}

/// A puzzle, finished or in the making.
pub struct Wordsearch {
    /// The grid, row by row. Each row ends in `\n`, which no word can cross.
    pub letters: Vec<u8>,
    /// The hidden words, in alphabetical order once the puzzle is finished.
    pub hidden: Vec<Hidden>,
    /// The distances from a cell to its eight neighbours.
    steps: [isize; 8],
}

/// Hides up to `most` of `words`, which are distinct, lower-case and shortest first.
///
/// Returns `None` if no word can be hidden, or some cell can take no letter.
pub fn hide(mut words: Vec<&str>, size: Size, most: usize, seed: u64) -> Option<Wordsearch> {
    let dice = &mut (seed % MODULUS);
    let row = size.width as isize + 1;
    let mut puzzle = Wordsearch {
        letters: [vec![SPARE; size.width], vec![b'\n']].concat().repeat(size.height),
        hidden: vec![],
        steps: [1, -1, row, -row, row + 1, -row - 1, row - 1, 1 - row],
    };
    let tries = words.len().min(4 * most);
    for _ in 0..tries {
        // With no word to spare, the longest go first, while there is room.
        let must_take_all = words.len() + puzzle.hidden.len() <= most;
        let pick = if must_take_all { words.len() - 1 } else { random_below(dice, words.len()) };
        place(
            &mut puzzle,
            words.remove(pick),
            MOST_ATTEMPTS.min(MOST_ATTEMPTS_IN_ALL / tries),
            dice,
        );
        if puzzle.hidden.len() == most {
            break;
        }
    }
    fill_spare_cells(&mut puzzle, dice)?;
    puzzle.hidden.sort();
    Some(puzzle)
}

/// Hides `word` if it finds a place, and can then be read there alone.
fn place(puzzle: &mut Wordsearch, word: &str, attempts: usize, dice: &mut u64) {
    for attempt in 0..attempts {
        let first = random_below(dice, puzzle.letters.len()) as isize;
        let step = puzzle.steps[random_below(dice, 8)];
        let entry = Hidden { word: word.into(), first, step };
        let is_welcome =
            crosses(puzzle, &entry).is_some_and(|crosses| crosses || attempt >= CHOOSY_ATTEMPTS);
        if !is_welcome {
            continue;
        }
        if let Some(letters) = written(puzzle, &entry) {
            // A palindrome can be read from both ends.
            let readings = 1 + word.bytes().eq(word.bytes().rev()) as usize;
            if count_readings(puzzle, &letters, word) == readings {
                puzzle.letters = letters;
                puzzle.hidden.push(entry);
            }
            break;
        }
    }
}

/// Whether `entry` would share a letter with another word, or `None` if it cannot lie there.
fn crosses(puzzle: &Wordsearch, entry: &Hidden) -> Option<bool> {
    let mut crosses = false;
    for (letter, index) in entry.word.bytes().zip(0..) {
        let there = *puzzle.letters.get((entry.first + index * entry.step) as usize)?;
        if there != letter && there != SPARE {
            return None;
        }
        crosses |= there == letter;
    }
    Some(crosses)
}

/// The letters with one more word, unless that repeats a word already hidden.
fn written(puzzle: &Wordsearch, entry: &Hidden) -> Option<Vec<u8>> {
    let mut letters = puzzle.letters.clone();
    for (letter, index) in entry.word.bytes().zip(0..) {
        let cell = entry.first + index * entry.step;
        if letters[cell as usize] == SPARE {
            letters[cell as usize] = letter;
            if completes_a_word(puzzle, &letters, cell) {
                return None;
            }
        }
    }
    Some(letters)
}

/// Gives each spare cell a letter. Most come from the words, which then do not stand out.
fn fill_spare_cells(puzzle: &mut Wordsearch, dice: &mut u64) -> Option<()> {
    let used: Vec<u8> = puzzle.hidden.iter().flat_map(|entry| entry.word.bytes()).collect();
    used.first()?;
    for cell in 0..puzzle.letters.len() {
        if puzzle.letters[cell] == SPARE {
            let likely = (0..30).map(|_| used[random_below(dice, used.len())]);
            likely.chain(b'a'..=b'z').find(|&letter| {
                puzzle.letters[cell] = letter;
                !completes_a_word(puzzle, &puzzle.letters, cell as isize)
            })?;
        }
    }
    Some(())
}

fn reads(letters: &[u8], word: &str, first: isize, step: isize) -> bool {
    word.bytes()
        .zip(0..)
        .all(|(letter, index)| letters.get((first + index * step) as usize) == Some(&letter))
}

fn count_readings(puzzle: &Wordsearch, letters: &[u8], word: &str) -> usize {
    (0..letters.len() * 8)
        .filter(|way| reads(letters, word, (way / 8) as isize, puzzle.steps[way % 8]))
        .count()
}

/// Whether one of the hidden words can be read through `cell`.
fn completes_a_word(puzzle: &Wordsearch, letters: &[u8], cell: isize) -> bool {
    for entry in &puzzle.hidden {
        for (letter, index) in entry.word.bytes().zip(0..) {
            let runs_through =
                |&step: &isize| reads(letters, &entry.word, cell - index * step, step);
            if letter == letters[cell as usize] && puzzle.steps.iter().any(runs_through) {
                return true;
            }
        }
    }
    false
}

/// A grid of `letters`, with the `hidden` words beside it under `Find:`.
pub fn present(letters: &[u8], size: Size, hidden: &[Hidden]) -> String {
    let mut text = String::new();
    let column = hidden.iter().map(|entry| entry.word.len()).max().unwrap_or(0) + 2;
    for (y, row) in letters.chunks(size.width + 1).enumerate() {
        let mut line: String =
            row[..size.width].iter().flat_map(|&letter| [letter as char, ' ']).collect();
        line += if y == 0 { "   Find:" } else { "   " };
        for entry in hidden.iter().skip(y.wrapping_sub(1)).step_by(size.height - 1) {
            line += &format!("{:column$}", entry.word);
        }
        text = text + line.trim_end() + "\n";
    }
    text
}
