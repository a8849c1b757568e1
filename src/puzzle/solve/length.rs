//! How long a solution is, in steps or in moves.

use super::options::Count;
use super::shortest::Solution;

impl Count {
    /// `step` or `move`.
    pub fn unit(self) -> &'static str {
        match self {
            Count::Steps => "step",
            Count::Moves => "move",
        }
    }
}

impl Solution {
    /// How many steps the moves add up to.
    pub fn steps(&self) -> usize {
        self.moves.iter().map(|one| one.path.len()).sum()
    }

    /// How many steps or moves it has.
    pub fn length(&self, count: Count) -> usize {
        match count {
            Count::Steps => self.steps(),
            Count::Moves => self.moves.len(),
        }
    }
}
