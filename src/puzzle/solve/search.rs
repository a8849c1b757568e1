//! Breadth-first search.

use super::key::Key;
use super::placements::Placements;
use super::slides::{Child, Slide, Slides};
use super::Search;
use std::hint::black_box;

/// How many positions are expanded together.
const BATCH: usize = 64;

/// How many batches pass between two reports of progress.
const REPORT_EVERY: usize = 32;

pub enum End {
    Solved(Vec<Slide>),
    Exhausted,
    OutOfMemory,
}

struct Entry<const WORDS: usize> {
    key: Key<WORDS>,
    parent: u32,
    /// The previous entry in its hash bucket.
    older: u32,
}

/// The positions seen, in order. They are the search's queue as well.
struct Seen<const WORDS: usize> {
    entries: Vec<Entry<WORDS>>,
    /// Each hash bucket's latest entry.
    newest: Vec<u32>,
}

impl<const WORDS: usize> Seen<WORDS> {
    fn bucket(&self, key: &Key<WORDS>) -> usize {
        (key.hash() >> (u64::BITS - self.newest.len().ilog2())) as usize
    }

    /// Adds `key` if it is new. Slides are reversible, so a position that `parent` leads
    /// to cannot be older than `parent`'s own parent: the *horizon*.
    fn insert(&mut self, key: Key<WORDS>, parent: u32) -> bool {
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
    fn prefetch(&self, children: &[Child<WORDS>], horizon: u32) {
        let newest: Vec<u32> =
            children.iter().map(|child| self.newest[self.bucket(&child.key)]).collect();
        // An entry may straddle two lines of the cache, so both its ends are read.
        let entries = newest.into_iter().map(|index| &self.entries[index.max(horizon) as usize]);
        black_box(entries.fold(0, |all, entry| all ^ entry.older ^ u32::from(entry.key.has(0))));
    }

    /// Keeps the table several times as large as what lies beyond the `horizon`.
    fn make_room(&mut self, horizon: usize) {
        if (self.entries.len() - horizon) * 4 > self.newest.len() {
            self.newest = vec![0; self.newest.len() * 2];
            for index in horizon..self.entries.len() {
                let bucket = self.bucket(&self.entries[index].key);
                self.entries[index].older =
                    std::mem::replace(&mut self.newest[bucket], index as u32);
            }
        }
    }

    /// Counts the table three times: to grow, it needs room for a new one beside the old.
    fn bytes(&self) -> usize {
        size_of_val(&self.entries[..]) + 3 * size_of_val(&self.newest[..])
    }
}

/// How the search ends, and how many positions it has seen by then.
pub fn search<const WORDS: usize>(placements: &Placements, options: Search) -> (End, usize) {
    let start = Key::<WORDS>::of(placements.start.clone());
    let goal = Key::of(placements.goal.clone());
    if start.includes(&goal) {
        return (End::Solved(Vec::new()), 1);
    }
    let image = |mirror: &Vec<usize>| Key::of(placements.start.iter().map(|&at| mirror[at]));
    let key = placements.mirror.as_ref().map_or(start, image).min(start);
    let mut seen =
        Seen { entries: vec![Entry { key, parent: 0, older: 0 }], newest: vec![0; 1 << 12] };
    let mut slides = Slides::new(placements, options.count);
    let mut children = Vec::new();
    let (mut current, mut depth, mut depth_end) = (0, 0, 1);
    for batch in 0.. {
        let total = seen.entries.len();
        if current == total {
            break;
        } else if (seen.bytes() + slides.bytes()) >> 20 >= options.memory
            || total > i32::MAX as usize
        {
            return (End::OutOfMemory, total);
        } else if current == depth_end {
            (depth, depth_end) = (depth + 1, total);
        }
        if batch % REPORT_EVERY == 0 {
            (options.progress)(depth, total);
        }
        let (end, horizon) = (depth_end.min(current + BATCH), seen.entries[current].parent);
        seen.make_room(horizon as usize);
        slides.expand(seen.entries[current..end].iter().map(|entry| entry.key), &mut children);
        seen.prefetch(&children, horizon);
        for child in &children {
            if seen.insert(child.key, current as u32 + child.parent) && child.key.includes(&goal) {
                return (End::Solved(retrace(&seen, &mut slides, start)), seen.entries.len());
            }
        }
        current = end;
    }
    (End::Exhausted, seen.entries.len())
}

/// The slides from `start` to the last position seen. The stored positions may be mirror
/// images of the real ones, so each slide is found again going forwards.
fn retrace<const WORDS: usize>(
    seen: &Seen<WORDS>,
    slides: &mut Slides,
    start: Key<WORDS>,
) -> Vec<Slide> {
    let parent_of = |&index: &usize| Some(seen.entries[index].parent as usize);
    let backwards = std::iter::successors(Some(seen.entries.len() - 1), parent_of);
    let trail: Vec<usize> = backwards.take_while(|&index| index > 0).collect();
    let (mut position, mut children) = (start, Vec::new());
    let step = |&index: &usize| {
        slides.expand([position].into_iter(), &mut children);
        let slide = children.iter().find(|child| child.key == seen.entries[index].key)?.slide;
        position = position.toggled(slide.from.into()).toggled(slide.to.into());
        Some(slide)
    };
    trail.iter().rev().map(step).collect::<Option<_>>().expect("each position leads to its child")
}
