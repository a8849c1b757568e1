//! Picks numbers at random.

use crate::templates::page::random::next_random;

/// Advances `seed`, and picks a number below `limit`.
pub fn random_below(seed: &mut u64, limit: usize) -> usize {
    *seed = next_random(*seed);
    *seed as usize % limit
}
