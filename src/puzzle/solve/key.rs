//! A position as a set of placements, one bit each.

/// The placements that are taken.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key<const WORDS: usize>([u64; WORDS]);

// Without link-time optimisation, only what is marked `inline` is inlined into the search.
impl<const WORDS: usize> Key<WORDS> {
    pub fn of(placements: impl IntoIterator<Item = usize>) -> Self {
        placements.into_iter().fold(Key([0; WORDS]), Key::toggled)
    }

    #[inline]
    pub fn toggled(mut self, placement: usize) -> Self {
        // Touching every word is faster than indexing one: the key stays in registers.
        for (index, word) in self.0.iter_mut().enumerate() {
            *word ^= u64::from(index == placement / 64 % WORDS) << (placement % 64);
        }
        self
    }

    #[inline]
    pub fn has(&self, placement: usize) -> bool {
        self.0[placement / 64 % WORDS] >> (placement % 64) & 1 == 1
    }

    #[inline]
    pub fn includes(&self, other: &Self) -> bool {
        self.0.iter().zip(other.0).all(|(own, other)| own & other == other)
    }

    #[inline]
    pub fn for_each(self, mut visit: impl FnMut(usize)) {
        for (word, mut taken) in self.0.into_iter().enumerate() {
            while taken != 0 {
                visit(word * 64 + taken.trailing_zeros() as usize);
                taken &= taken - 1;
            }
        }
    }

    #[inline]
    pub fn mirrored(self, mirror: &[usize]) -> Self {
        let mut image = Key([0; WORDS]);
        self.for_each(|placement| image = image.toggled(mirror[placement]));
        image
    }

    /// A hash whose high bits are the best.
    #[inline]
    pub fn hash(&self) -> u64 {
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        self.0
            .iter()
            .fold(0, |sum: u64, word| (sum.rotate_left(32) ^ word).wrapping_mul(GOLDEN_RATIO))
    }
}

/// Calls `function::<WORDS>` with a key that has a bit for each of `placements`. A key of fixed
/// size lives in registers, so there is one search for each of a few sizes.
macro_rules! with_key_for {
    ($placements:expr, $function:ident $arguments:tt) => {
        match $placements.all.len().div_ceil(64) {
            1 => $function::<1> $arguments,
            2 => $function::<2> $arguments,
            3 => $function::<3> $arguments,
            4 => $function::<4> $arguments,
            5..=8 => $function::<8> $arguments,
            9..=16 => $function::<16> $arguments,
            17..=64 => $function::<64> $arguments,
            _ => $function::<256> $arguments,
        }
    };
}
pub(super) use with_key_for;
