//! Works out how far the goal is, on a thread of its own, while the player plays.

use crate::puzzle::solve::{distances, Distances, Search, Unsolved};
use crate::puzzle::{Area, Puzzle};
use crate::templates::puzzle::slide::Cells;
use std::sync::{mpsc, Arc, OnceLock};
use std::thread;
use std::time::Duration;

/// Most searches are over sooner than this, and waiting for them saves the screen a flicker.
const BLINK: Duration = Duration::from_millis(200);

/// Knows, sooner or later, the distance of every position that one start leads to.
#[derive(Clone)]
pub struct Guide(Arc<OnceLock<Result<Distances, Unsolved>>>);

impl Guide {
    /// Starts the search from the start of `puzzle`, within so many megabytes.
    pub fn new(puzzle: Puzzle, memory: usize) -> Self {
        let guide = Guide(Arc::default());
        let Guide(answer) = guide.clone();
        let (alive, ended) = mpsc::channel::<()>();
        thread::spawn(move || {
            answer.get_or_init(|| distances(&puzzle, Search { memory, ..Search::default() }));
            drop(alive);
        });
        let _ = ended.recv_timeout(BLINK);
        guide
    }

    /// How many steps `position` is from the goal, once that is known.
    pub fn distance(&self, position: &[Cells]) -> Option<usize> {
        let look_up = self.0.get()?.as_ref().ok()?;
        Some(look_up(&Vec::from_iter(position.iter().map(|&anchors| Area::from(anchors)))))
    }

    /// Why no distance will ever be known, if the search has failed.
    pub fn failure(&self) -> Option<Unsolved> {
        self.0.get()?.as_ref().err().copied()
    }

    /// Waits for the search to end.
    #[cfg(test)]
    pub fn wait(&self) {
        self.0.wait();
    }
}
