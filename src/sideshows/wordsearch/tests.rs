use super::*;
use crate::testing::seeded;
use proptest::prelude::*;

/// The distinct sets of cells that spell `word` in the printed grid.
fn occurrences(question: &str, size: Size, word: &str) -> usize {
    let rows: Vec<Vec<u8>> =
        question.lines().map(|line| line.bytes().step_by(2).take(size.width).collect()).collect();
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
    let list = WordList::read(RUST_WORDS, Entries::Words, Size::new(20, 15));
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
        steps.extend(puzzle.wordsearch.hidden.iter().map(|hidden| hidden.step));
    }
    assert_eq!(steps.len(), 8);
}

#[test]
fn lists_are_read_as_typed() {
    let list = WordList::read(
        "\u{feff}Cat, dog;\r\n\r\n\"CAT\"\tox,café,hippopotamus,",
        Entries::Words,
        Size::new(5, 5),
    );
    assert_eq!(list.words, ["cat", "dog"]);
    let unusable: Vec<_> = list.unusable.values().flatten().collect();
    assert_eq!(unusable, ["café", "ox", "hippopotamus"]);
}

#[test]
fn a_phrase_is_one_entry() {
    let text = "Ice cream\r\n \"apple pie\", jack-o'-lantern\n\n";
    let list = WordList::read(text, Entries::Phrases, Size::new(20, 15));
    assert_eq!(list.words, ["applepie", "icecream", "jackolantern"]);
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
        let puzzle = WordList::read(&words.join(","), Entries::Words, size).hide(seed).unwrap();
        for word in puzzle.words() {
            prop_assert_eq!(occurrences(&puzzle.question(), size, &word), 1);
        }
    }
}
