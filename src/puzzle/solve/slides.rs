//! Finds the positions that others lead to.
//!
//! What a piece can do depends only on the free cells, so it is worked out once for each
//! set of them.

use super::key::Key;
use super::placements::{Placements, Reached};
use super::Count;
use crate::puzzle::Area;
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

pub struct Slides<'a> {
    placements: &'a Placements,
    count: Count,
    by_free_cells: FxHashMap<Area, Range<usize>>,
    cached: Vec<Slide>,
    /// Scratch space.
    reached: Vec<Reached>,
    possible: Vec<Slide>,
}

impl<'a> Slides<'a> {
    pub fn new(placements: &'a Placements, count: Count) -> Self {
        let (by_free_cells, cached, reached, possible) = Default::default();
        Slides { placements, count, by_free_cells, cached, reached, possible }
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
        if self.bytes() > LARGEST_CACHE {
            self.by_free_cells.clear();
            self.cached.clear();
        }
        let Placements { all, floor, mirror, .. } = self.placements;
        let survey = |key: Key<WORDS>| {
            let (mut free, mut image) = (*floor, key);
            key.for_each(|placement| free ^= all[placement].area);
            if let Some(mirror) = mirror {
                image = Key::of([]);
                key.for_each(|placement| image = image.toggled(mirror[placement]));
            }
            (key, image, free)
        };
        let parents: Vec<_> = parents.map(survey).collect();
        let candidates: Vec<_> = parents.iter().map(|&(_, _, free)| self.beside(free)).collect();
        for range in &candidates {
            black_box(
                range.clone().step_by(SLIDES_PER_LINE).fold(0, |all, at| all ^ self.cached[at].to),
            );
        }

        children.clear();
        for (((key, image, _), candidates), parent) in parents.into_iter().zip(candidates).zip(0..)
        {
            // Writing every candidate, and counting only the real ones, needs no branch.
            let mut found = 0;
            for slide in &self.cached[candidates] {
                self.possible[found] = *slide;
                found += usize::from(key.has(slide.from.into()));
            }
            children.extend(self.possible[..found].iter().map(|&slide| {
                let (from, to) = (usize::from(slide.from), usize::from(slide.to));
                let mut key = key.toggled(from).toggled(to);
                if let Some(mirror) = mirror {
                    key = key.min(image.toggled(mirror[from]).toggled(mirror[to]));
                }
                Child { key, parent, slide }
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
                self.placements.reach(from, free, self.count == Count::Moves, &mut self.reached);
                let slide = |&(to, ..): &Reached| Slide { from: from as u16, to: to as u16 };
                self.cached.extend(self.reached[1..].iter().map(slide));
            }
        }
        let range = first..self.cached.len();
        self.possible.resize(self.possible.len().max(range.len()), Slide::default());
        self.by_free_cells.insert(free, range.clone());
        range
    }

    pub fn bytes(&self) -> usize {
        self.cached.len() * size_of::<Slide>() + self.by_free_cells.len() * 64
    }
}
