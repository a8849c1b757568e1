//! Packs frames into letters, by arithmetic coding.

use crate::size::Size;
use crate::templates::art::frames::{predict, BASE, LEAST_RANGE};

/// The letters travel as words of this length, which are easy to pour.
const WORD_LENGTH: usize = 7;

/// The words that [`unpack`](crate::templates::art::frames::unpack) turns back into `cells` of `ink`.
pub fn pack(grid: Size, cells: usize, mut ink: impl Iterator<Item = bool>) -> String {
    // The low end of the range, as one long number.
    let mut digits: Vec<u64> = Vec::new();
    let mut range = 1;
    predict(grid, cells, |part, whole| {
        while range < LEAST_RANGE {
            range *= BASE;
            digits.push(0);
        }
        let blank_range = range / whole * part;
        let is_ink = ink.next() == Some(true);
        let mut carry = if is_ink { blank_range } else { 0 };
        range = if is_ink { range - blank_range } else { blank_range };
        for digit in digits.iter_mut().rev() {
            if carry == 0 {
                break;
            }
            (*digit, carry) = ((*digit + carry) % BASE, (*digit + carry) / BASE);
        }
        is_ink
    });
    let letters: Vec<char> = ('A'..='Z').chain('a'..='z').collect();
    let word =
        |digits: &[u64]| String::from_iter(digits.iter().map(|&digit| letters[digit as usize]));
    Vec::from_iter(digits.chunks(WORD_LENGTH).map(word)).join(",")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::templates::art::frames::unpack;
    use crate::testing::seeded;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn packed_frames_unpack(
            grid in (1..12_usize, 1..6_usize).prop_map(|(width, height)| Size { width, height }),
            runs in prop::collection::vec((any::<bool>(), 1..40_usize), 1..60),
        ) {
            let ink = Vec::from_iter(runs.iter().flat_map(|&(is_ink, run)| vec![is_ink; run]));
            let packed = pack(grid, ink.len(), ink.iter().copied());
            prop_assert_eq!(unpack(grid, ink.len(), &packed), ink);
        }
    }

    #[test]
    fn fifty_still_frames_cost_less_than_four_new_ones() {
        let letters_for = |frames: usize| {
            let frame = (0..3200_usize).map(|cell| cell.count_ones() % 3 == 0);
            pack(Size::new(80, 40), 3200 * frames, frame.cycle()).len()
        };
        let (once, often) = (letters_for(1), letters_for(50));
        assert!(often < once * 4, "{once} letters grew to {often}");
    }
}
