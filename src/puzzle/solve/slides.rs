//! Finds the positions that are one step or move away from given ones.
//!
//! What a piece can do depends only on the free cells, so it is worked out once for each
//! set of them. Cars are the exception: they seldom leave the same cells free twice.

use super::key::Key;
use super::options::Count;
use super::placements::{Placements, Stop};
use crate::puzzle::{Area, Rules};
use rustc_hash::FxHashMap;
use std::hint::black_box;
use std::ops::Range;

/// The cache starts afresh when it passes this many bytes.
const LARGEST_CACHE: usize = 32 << 20;

/// How many slides share one line of the processor's cache.
const SLIDES_PER_LINE: usize = 64 / size_of::<Slide>();

/// A piece going from one placement to another.
#[derive(Clone, Copy, Default)]
pub struct Slide {
    pub from: u16,
    pub to: u16,
}

/// A position, and how it was reached. Of it and its mirror image, the lesser stands for both.
pub struct Child<const WORDS: usize> {
    pub key: Key<WORDS>,
    /// Which of the positions expanded together it comes from.
    pub parent: u32,
    pub slide: Slide,
}

/// A position that is being expanded.
struct Parent<const WORDS: usize> {
    key: Key<WORDS>,
    /// The mirror image of `key`, or `key` itself if the puzzle has no symmetry.
    image: Key<WORDS>,
    free: Area,
}

pub struct Slides<'a> {
    placements: &'a Placements,
    count: Count,
    by_free_cells: FxHashMap<Area, Range<usize>>,
    cached: Vec<Slide>,
    /// Scratch space for the places that one piece can reach.
    stops: Vec<Stop>,
    /// Scratch space for the slides of one position.
    possible: Vec<Slide>,
}

impl<'a> Slides<'a> {
    pub fn new(placements: &'a Placements, count: Count) -> Self {
        let (by_free_cells, cached, stops, possible) = Default::default();
        Slides { placements, count, by_free_cells, cached, stops, possible }
    }

    /// Replaces `children` with those of `parents`.
    ///
    /// Each stage runs over all the parents before the next begins. Its reads then do not
    /// depend on each other, and the processor waits for memory once instead of each time.
    pub fn expand<const WORDS: usize>(
        &mut self,
        parents: impl Iterator<Item = Key<WORDS>>,
        children: &mut Vec<Child<WORDS>>,
    ) {
        let Placements { all, floor, rules, mirror, .. } = self.placements;
        if self.bytes() > LARGEST_CACHE || *rules == Rules::RushHour {
            self.by_free_cells.clear();
            self.cached.clear();
        }
        let survey = |key: Key<WORDS>| {
            let mut free = *floor;
            key.for_each(|placement| free ^= all[placement].area);
            Parent { key, image: mirror.as_ref().map_or(key, |mirror| key.mirrored(mirror)), free }
        };
        let parents: Vec<_> = parents.map(survey).collect();
        let candidates: Vec<_> = match rules {
            Rules::Klotski => parents.iter().map(|parent| self.beside(parent.free)).collect(),
            Rules::RushHour => parents.iter().map(|parent| self.of_pieces_in(parent)).collect(),
        };
        for range in &candidates {
            black_box(
                range.clone().step_by(SLIDES_PER_LINE).fold(0, |all, at| all ^ self.cached[at].to),
            );
        }

        children.clear();
        for (index, (parent, candidates)) in parents.iter().zip(candidates).enumerate() {
            // Writing every candidate, and counting only the real ones, needs no branch.
            let (possible, mut found) = (&mut self.possible[..], 0);
            for slide in &self.cached[candidates] {
                possible[found] = *slide;
                found += usize::from(parent.key.has(slide.from.into()));
            }
            children.extend(possible[..found].iter().map(|&slide| {
                let (from, to) = (usize::from(slide.from), usize::from(slide.to));
                let mut key = parent.key.toggled(from).toggled(to);
                if let Some(mirror) = mirror {
                    key = key.min(parent.image.toggled(mirror[from]).toggled(mirror[to]));
                }
                Child { key, parent: index as u32, slide }
            }));
        }
    }

    /// Where the cache holds the slides of every piece that could stand beside `free`.
    fn beside(&mut self, free: Area) -> Range<usize> {
        self.by_free_cells.get(&free).cloned().unwrap_or_else(|| self.work_out(free))
    }

    #[cold]
    fn work_out(&mut self, free: Area) -> Range<usize> {
        let first = self.cached.len();
        for (from, placement) in self.placements.all.iter().enumerate() {
            if placement.area & free == 0 {
                self.add_slides(from, free);
            }
        }
        let range = self.added_since(first);
        self.by_free_cells.insert(free, range.clone());
        range
    }

    /// Where the cache holds the slides of just the pieces of `parent`.
    fn of_pieces_in<const WORDS: usize>(&mut self, parent: &Parent<WORDS>) -> Range<usize> {
        let first = self.cached.len();
        parent.key.for_each(|from| self.add_slides(from, parent.free));
        self.added_since(first)
    }

    fn add_slides(&mut self, from: usize, free: Area) {
        self.placements.reach(from, free, self.count == Count::Moves, &mut self.stops);
        let slide = |stop: &Stop| Slide { from: from as u16, to: stop.placement as u16 };
        self.cached.extend(self.stops[1..].iter().map(slide));
    }

    /// The slides cached from `first` on. The scratch space grows to hold them.
    fn added_since(&mut self, first: usize) -> Range<usize> {
        let range = first..self.cached.len();
        self.possible.resize(self.possible.len().max(range.len()), Slide::default());
        range
    }

    pub fn bytes(&self) -> usize {
        self.cached.len() * size_of::<Slide>() + self.by_free_cells.len() * 64
    }
}
