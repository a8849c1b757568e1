//! Breadth-first search, from one position or from many.

#[cfg(feature = "cli")]
mod layers;

use super::key::Key;
use super::options::Search;
use super::placements::Placements;
use super::seen::Seen;
use super::slides::{Slide, Slides};
use super::unsolved::{Searched, Unsolved};
use std::ops::Range;

/// How many positions are expanded together.
const BATCH: usize = 64;

/// How many new positions lie between two reports of progress.
const REPORT_EVERY: usize = 4096;

/// Entries are numbered in 32 bits. This leaves room for the last batch.
const MOST_POSITIONS: usize = i32::MAX as usize;

/// A search that spreads out from its sources, one layer of positions at a time.
pub struct Sweep<'a, const WORDS: usize> {
    placements: &'a Placements,
    options: Search<'a>,
    seen: Seen<WORDS>,
    slides: Slides<'a>,
    /// The entries that are being expanded.
    layer: Range<usize>,
    /// Where each layer but the first begins.
    layer_starts: Vec<usize>,
    /// How many positions had been seen at the last report.
    reported: usize,
}

impl<'a, const WORDS: usize> Sweep<'a, WORDS> {
    pub fn new(placements: &'a Placements, options: Search<'a>, source: Key<WORDS>) -> Self {
        let seen = Seen::new(stored_form(placements, source));
        let slides = Slides::new(placements, options.count);
        Sweep {
            placements,
            options,
            seen,
            slides,
            layer: 0..1,
            layer_starts: Vec::new(),
            reported: 0,
        }
    }

    /// Searches until a new position includes `goal`, or no position is left. Says whether the
    /// goal was found.
    pub fn spread(&mut self, goal: Option<Key<WORDS>>) -> Result<bool, Unsolved> {
        let mut children = Vec::new();
        let mut current = 0;
        while current < self.seen.entries.len() {
            if current == self.layer.end {
                self.layer = current..self.seen.entries.len();
                self.layer_starts.push(current);
            }
            self.check_limits()?;
            let batch = current..self.layer.end.min(current + BATCH);
            let seen = &mut self.seen;
            let horizon = seen.entries[current].parent;
            seen.make_room(horizon as usize);
            let parents = seen.entries[batch.clone()].iter().map(|entry| entry.key);
            self.slides.expand(parents, &mut children);
            seen.prefetch(&children, horizon);
            for child in &children {
                let is_new = seen.insert(child.key, current as u32 + child.parent);
                if is_new && goal.is_some_and(|goal| child.key.includes(&goal)) {
                    return Ok(true);
                }
            }
            current = batch.end;
        }
        Ok(false)
    }

    /// Reports progress now and then, and stops a search that has grown too large.
    fn check_limits(&mut self) -> Result<(), Unsolved> {
        let searched = self.searched();
        if searched.positions >= self.reported + REPORT_EVERY {
            self.reported = searched.positions;
            (self.options.progress)(self.depth(), searched.positions);
        }
        let megabytes = self.options.memory;
        if (self.seen.bytes() + self.slides.bytes()) >> 20 >= megabytes {
            Err(Unsolved::OutOfMemory { megabytes, searched })
        } else if searched.positions > MOST_POSITIONS {
            Err(Unsolved::TooManyPositions(searched))
        } else {
            Ok(())
        }
    }

    /// How far the positions that are being expanded lie from the nearest source.
    pub fn depth(&self) -> usize {
        self.layer_starts.len()
    }

    /// How many positions have been stored so far.
    pub fn searched(&self) -> Searched {
        let is_mirrored = self.placements.mirror.is_some();
        Searched { positions: self.seen.entries.len(), is_mirrored }
    }

    /// The slides from `source`, the only one, to the last position seen. The stored positions
    /// may be mirror images of the real ones, so each slide is found again going forwards.
    pub fn retrace(&mut self, source: Key<WORDS>) -> Vec<Slide> {
        let entries = &self.seen.entries;
        let (mut trail, mut index) = (Vec::new(), entries.len() - 1);
        while index > 0 {
            trail.push(entries[index].key);
            index = entries[index].parent as usize;
        }
        let (mut position, mut children, mut slides) = (source, Vec::new(), Vec::new());
        for stored in trail.into_iter().rev() {
            self.slides.expand(std::iter::once(position), &mut children);
            let child = children.iter().find(|child| child.key == stored);
            let slide = child.expect("each position leads to its child").slide;
            position = position.toggled(slide.from.into()).toggled(slide.to.into());
            slides.push(slide);
        }
        slides
    }
}

/// Of a position and its mirror image, the lesser stands for both.
pub fn stored_form<const WORDS: usize>(placements: &Placements, key: Key<WORDS>) -> Key<WORDS> {
    placements.mirror.as_ref().map_or(key, |mirror| key.min(key.mirrored(mirror)))
}
