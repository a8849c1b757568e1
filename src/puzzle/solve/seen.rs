//! The positions that a search has seen.

use super::key::Key;
use super::slides::Child;
use std::hint::black_box;

/// How many bits of a hash choose a bucket, until the table grows.
const FIRST_BITS: u32 = 12;

pub struct Entry<const WORDS: usize> {
    pub key: Key<WORDS>,
    /// The entry that first led to it, or 0 if the search began with it.
    pub parent: u32,
    /// The previous entry in its hash bucket.
    older: u32,
}

/// The positions seen, in order. They are the search's queue as well.
pub struct Seen<const WORDS: usize> {
    pub entries: Vec<Entry<WORDS>>,
    /// Each hash bucket's latest entry.
    newest: Vec<u32>,
    /// How many bits of a hash do not choose a bucket. It is stored, because working it out from
    /// the table's length would make each read wait for the read before.
    spare_bits: u32,
}

impl<const WORDS: usize> Seen<WORDS> {
    pub fn new(first: Key<WORDS>) -> Self {
        let entries = vec![Entry { key: first, parent: 0, older: 0 }];
        Seen { entries, newest: vec![0; 1 << FIRST_BITS], spare_bits: u64::BITS - FIRST_BITS }
    }

    #[inline]
    fn bucket(&self, key: &Key<WORDS>) -> usize {
        (key.hash() >> self.spare_bits) as usize
    }

    /// Adds `key` if it is new. Slides are reversible, so a position that `parent` leads
    /// to cannot be older than `parent`'s own parent: the *horizon*.
    #[inline(always)]
    pub fn insert(&mut self, key: Key<WORDS>, parent: u32) -> bool {
        let (bucket, horizon) = (self.bucket(&key), self.entries[parent as usize].parent);
        let mut other = self.newest[bucket];
        while other > horizon && self.entries[other as usize].key != key {
            other = self.entries[other as usize].older;
        }
        let is_new = other < horizon || self.entries[other as usize].key != key;
        if is_new {
            let older = std::mem::replace(&mut self.newest[bucket], self.entries.len() as u32);
            self.entries.push(Entry { key, parent, older });
        }
        is_new
    }

    /// Reads what inserting `children` will read, so that all the waits for memory overlap.
    pub fn prefetch(&self, children: &[Child<WORDS>], horizon: u32) {
        let newest: Vec<u32> =
            children.iter().map(|child| self.newest[self.bucket(&child.key)]).collect();
        // An entry may straddle two lines of the cache, so both its ends are read.
        let entries = newest.into_iter().map(|index| &self.entries[index.max(horizon) as usize]);
        black_box(entries.fold(0, |all, entry| all ^ entry.older ^ u32::from(entry.key.has(0))));
    }

    /// Keeps the table several times as large as what lies beyond the `horizon`.
    pub fn make_room(&mut self, horizon: usize) {
        if (self.entries.len() - horizon) * 4 > self.newest.len() {
            self.newest = vec![0; self.newest.len() * 2];
            self.spare_bits -= 1;
            for index in horizon..self.entries.len() {
                let bucket = self.bucket(&self.entries[index].key);
                self.entries[index].older =
                    std::mem::replace(&mut self.newest[bucket], index as u32);
            }
        }
    }

    /// Counts the table three times: to grow, it needs room for a new one beside the old.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.entries[..]) + 3 * size_of_val(&self.newest[..])
    }
}
