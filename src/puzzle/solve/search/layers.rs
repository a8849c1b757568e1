//! Starts a search from many positions, and reads what each of its layers holds.

use super::{stored_form, Sweep};
use crate::puzzle::solve::key::Key;
use crate::puzzle::solve::unsolved::Unsolved;

/// A position, and how far it is from the nearest source. These sort by position.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Reached<const WORDS: usize> {
    pub key: Key<WORDS>,
    pub depth: u32,
}

impl<const WORDS: usize> Sweep<'_, WORDS> {
    /// Adds another position to start from.
    pub fn add_source(&mut self, source: Key<WORDS>) -> Result<(), Unsolved> {
        self.check_limits()?;
        self.seen.make_room(0);
        self.seen.insert(stored_form(self.placements, source), 0);
        self.layer.end = self.seen.entries.len();
        Ok(())
    }

    /// Every position seen, as it is stored.
    pub fn positions(&self) -> impl Iterator<Item = Key<WORDS>> + '_ {
        self.seen.entries.iter().map(|entry| entry.key)
    }

    /// The positions that lie at the depth reached.
    pub fn last_layer(&self) -> impl Iterator<Item = Key<WORDS>> + '_ {
        self.seen.entries[self.layer.clone()].iter().map(|entry| entry.key)
    }

    /// Every position of a search that has ended, with its depth.
    pub fn into_depths(self) -> Vec<Reached<WORDS>> {
        let depth_of = |index| self.layer_starts.partition_point(|&start| start <= index) as u32;
        let entries = self.seen.entries.into_iter().enumerate();
        entries.map(|(index, entry)| Reached { key: entry.key, depth: depth_of(index) }).collect()
    }
}
