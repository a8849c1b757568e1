//! Hides words in a grid of letters, each exactly once.

use super::paint::Size;
use super::random::{random_below, MODULUS};

/// A cell that has no letter yet.
pub const SPARE: u8 = b'.';

/// A word, its first cell, and the distance from each of its cells to the next.
pub type Hidden = (String, isize, isize);

/// The grid, row by row, and what it hides, in alphabetical order.
/// Each row ends in `\n`, which no word can cross.
pub type Wordsearch = (Vec<u8>, Vec<Hidden>);

/// Hides up to `most` of `words`, which are distinct, lower-case and shortest first.
///
/// Returns `None` if no word can be hidden, or some cell can take no letter.
pub fn hide(mut words: Vec<&str>, size: Size, most: usize, seed: u64) -> Option<Wordsearch> {
    let dice = &mut (seed % MODULUS);
    let row = size.width as isize + 1;
    let steps = &[1, -1, row, -row, row + 1, -row - 1, row - 1, 1 - row];
    let mut grid = [vec![SPARE; size.width], vec![b'\n']].concat().repeat(size.height);
    let mut hidden: Vec<Hidden> = vec![];

    for _ in 0..words.len().min(4 * most) {
        // With no word to spare, the longest go first, while there is room.
        let must_take_all = words.len() + hidden.len() <= most;
        let pick = if must_take_all { words.len() - 1 } else { random_below(dice, words.len()) };
        let word = words.remove(pick);
        let placed = (0..5000).find_map(|attempt| {
            let first = random_below(dice, grid.len()) as isize;
            let step = steps[random_below(dice, 8)];
            // The early attempts hold out for a crossing.
            let written = write_word(&grid, &hidden, steps, (word, first, step), attempt < 99)?;
            Some((written, first, step))
        });
        if let Some((written, first, step)) = placed {
            // A palindrome can be read from both ends.
            let readings = 1 + word.bytes().eq(word.bytes().rev()) as usize;
            if count_readings(&written, word, steps) == readings {
                grid = written;
                hidden.push((word.into(), first, step));
            }
        }
        if hidden.len() == most {
            break;
        }
    }

    // Drawing from the words' own letters keeps them from standing out.
    let letters: Vec<u8> = hidden.iter().flat_map(|entry| entry.0.bytes()).collect();
    letters.first()?;
    for cell in 0..grid.len() {
        if grid[cell] == SPARE {
            let likely = (0..30).map(|_| letters[random_below(dice, letters.len())]);
            likely.chain(b'a'..=b'z').find(|&letter| {
                grid[cell] = letter;
                !completes_a_word(&grid, &hidden, steps, cell as isize)
            })?;
        }
    }
    hidden.sort();
    Some((grid, hidden))
}

/// `grid` with one more word, unless it clashes or repeats a word already hidden.
fn write_word(
    grid: &[u8],
    hidden: &[Hidden],
    steps: &[isize],
    (word, first, step): (&str, isize, isize),
    must_cross: bool,
) -> Option<Vec<u8>> {
    let mut written = grid.to_vec();
    let mut crosses = false;
    for (letter, index) in word.bytes().zip(0..) {
        let cell = first + index * step;
        let before = *grid.get(cell as usize)?;
        written[cell as usize] = letter;
        if before == letter {
            crosses = true;
        } else if before != SPARE || completes_a_word(&written, hidden, steps, cell) {
            return None;
        }
    }
    (crosses || !must_cross).then_some(written)
}

fn reads(grid: &[u8], word: &str, first: isize, step: isize) -> bool {
    word.bytes()
        .zip(0..)
        .all(|(letter, index)| grid.get((first + index * step) as usize) == Some(&letter))
}

fn count_readings(written: &[u8], word: &str, steps: &[isize]) -> usize {
    (0..written.len() * 8)
        .filter(|way| reads(written, word, (way / 8) as isize, steps[way % 8]))
        .count()
}

/// Whether one of the hidden words can be read through `cell`.
fn completes_a_word(grid: &[u8], hidden: &[Hidden], steps: &[isize], cell: isize) -> bool {
    hidden.iter().any(|(word, _, _)| {
        word.bytes().zip(0..).any(|(letter, index)| {
            letter == grid[cell as usize]
                && steps.iter().any(|&step| reads(grid, word, cell - index * step, step))
        })
    })
}

/// The grid with `notes` beside it, under `Find:`.
pub fn present(grid: &[u8], size: Size, notes: Vec<String>) -> String {
    let mut text = String::new();
    let column = notes.iter().map(|note| note.len()).max().unwrap_or(0) + 2;
    for (y, row) in grid.chunks(size.width + 1).enumerate() {
        let mut line: String =
            row[..size.width].iter().flat_map(|&letter| [letter as char, ' ']).collect();
        line += if y == 0 { "   Find:" } else { "   " };
        for note in notes.iter().skip(y.wrapping_sub(1)).step_by(size.height - 1) {
            line += &format!("{:1$}", note, column);
        }
        text = text + line.trim_end() + "\n";
    }
    text
}
