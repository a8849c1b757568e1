//! Pseudo-random numbers that are the same on every machine.

/// Seeds are kept below this prime, so that they fit any `usize`.
pub const MODULUS: u64 = 2_147_483_647;

/// The number after `seed`, with Park and Miller's multiplier.
pub fn next_random(seed: u64) -> u64 {
    (seed + 1) * 48_271 % MODULUS
}

/// Advances `seed`, and picks a number below `limit`.
pub fn random_below(seed: &mut u64, limit: usize) -> usize {
    *seed = next_random(*seed);
    *seed as usize % limit
}
