//! How far the goal is from every position that a player can reach.

use super::solved::Solved;
use super::GenerateError;
use crate::puzzle::solve::Search;
use crate::templates::slide::{for_each_step, Cells};
use rustc_hash::FxHashMap;
use std::collections::VecDeque;

/// What a position costs beside its anchors, in bytes: its allocation, its place in a table that
/// is just doubling, and its share of the queue.
const OVERHEAD: usize = 112;

/// How many new positions lie between two reports of progress.
const REPORT_EVERY: usize = 1 << 16;

const UNKNOWN: u32 = u32::MAX;

/// Positions, each with its number of steps to the goal.
pub struct Distances(FxHashMap<Box<[Cells]>, u32>);

impl Solved {
    /// Every position that the start leads to, unless there are more than `limit`. No distance is
    /// known yet. `progress` hears how many have been found.
    pub fn reachable(&self, limit: usize, progress: &dyn Fn(usize)) -> Option<Distances> {
        let start = Box::<[Cells]>::from(&self.solution[0][..]);
        let mut seen = FxHashMap::from_iter([(start.clone(), UNKNOWN)]);
        let mut waiting = VecDeque::from([start]);
        while let Some(mut position) = waiting.pop_front() {
            for_each_step(&self.board.shapes, &self.headings, &mut position, |next, _, _| {
                if !seen.contains_key(next) {
                    seen.insert(next.into(), UNKNOWN);
                    waiting.push_back(next.into());
                    if seen.len().is_multiple_of(REPORT_EVERY) {
                        progress(seen.len());
                    }
                }
            });
            if seen.len() + waiting.len() / 2 > limit {
                return None;
            }
        }
        Some(Distances(seen))
    }
}

impl Distances {
    /// Every step can be undone, so one search from all the solved positions finds every distance.
    pub fn new(solved: &Solved, search: Search) -> Result<Self, GenerateError> {
        let bytes_each = size_of_val(&solved.solution[0][..]) + OVERHEAD;
        let progress = |positions| (search.progress)(solved.solution.len() - 1, positions);
        let reachable = solved.reachable((search.memory << 20) / bytes_each, &progress);
        let Distances(mut known) =
            reachable.ok_or(GenerateError::TooVastToPlay { megabytes: search.memory })?;

        let mut waiting = VecDeque::new();
        for (position, distance) in &mut known {
            if position.starts_with(&solved.board.goal) {
                *distance = 0;
                waiting.push_back(position.clone());
            }
        }
        while let Some(mut position) = waiting.pop_front() {
            let further = known[&position] + 1;
            for_each_step(&solved.board.shapes, &solved.headings, &mut position, |next, _, _| {
                if let Some(distance @ &mut UNKNOWN) = known.get_mut(next) {
                    *distance = further;
                    waiting.push_back(next.into());
                }
            });
        }
        Ok(Distances(known))
    }

    /// The length of a shortest solution from `position`, which the start must lead to.
    pub fn of(&self, position: &[Cells]) -> usize {
        self.0[position] as usize
    }
}
