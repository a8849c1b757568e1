//! Breadth-first search, from one position or from many.

use super::key::Key;
use super::placements::Placements;
use super::seen::Seen;
use super::slides::{Slide, Slides};
use super::unsolved::{Searched, Unsolved};
use super::Search;
use std::ops::Range;

/// How many positions are expanded together.
const BATCH: usize = 64;

/// How many new positions lie between two reports of progress.
const REPORT_EVERY: usize = 4096;

/// Entries are numbered in 32 bits. This leaves room for the last batch.
const MOST_POSITIONS: usize = i32::MAX as usize;

/// A position, and how far it is from the nearest source. These sort by position.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Reached<const WORDS: usize> {
    pub key: Key<WORDS>,
    pub depth: u32,
}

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

    /// Adds another position to start from.
    pub fn add_source(&mut self, source: Key<WORDS>) -> Result<(), Unsolved> {
        self.check_limits()?;
        self.seen.make_room(0);
        self.seen.insert(stored_form(self.placements, source), 0);
        self.layer.end = self.seen.entries.len();
        Ok(())
    }

    /// Goes on until a new position includes `goal`, or none is left. Says whether one did.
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

    /// Every position of a search that has ended, with its depth.
    pub fn into_depths(self) -> Vec<Reached<WORDS>> {
        let depth_of = |index| self.layer_starts.partition_point(|&start| start <= index) as u32;
        let entries = self.seen.entries.into_iter().enumerate();
        entries.map(|(index, entry)| Reached { key: entry.key, depth: depth_of(index) }).collect()
    }

    pub fn searched(&self) -> Searched {
        let is_mirrored = self.placements.mirror.is_some();
        Searched { positions: self.seen.entries.len(), is_mirrored }
    }

    /// Every position seen, as it is stored.
    pub fn positions(&self) -> impl Iterator<Item = Key<WORDS>> + '_ {
        self.seen.entries.iter().map(|entry| entry.key)
    }

    /// The positions that lie at the depth reached.
    pub fn last_layer(&self) -> impl Iterator<Item = Key<WORDS>> + '_ {
        self.seen.entries[self.layer.clone()].iter().map(|entry| entry.key)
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
