//! Works on several pages at once, for a reader that wants the results in order.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

/// The results of work that is under way, each with its page's index.
pub struct Results<T> {
    arriving: Receiver<(usize, T)>,
    /// The results that came before they were asked for.
    early: BTreeMap<usize, T>,
}

impl<T> Results<T> {
    /// The result for `index`, which must be among those being worked on.
    pub fn wait_for(&mut self, index: usize) -> T {
        loop {
            if let Some(result) = self.early.remove(&index) {
                return result;
            }
            let (arrived, result) = self.arriving.recv().expect("no page is skipped");
            self.early.insert(arrived, result);
        }
    }
}

/// Has `threads` do `work` on each of `indices`, while `read` takes the results.
///
/// Once `read` returns, the rest is abandoned. The second argument of `work` tells it so.
pub fn in_order<T: Send, Answer>(
    indices: &[usize],
    threads: usize,
    work: impl Fn(usize, &dyn Fn() -> bool) -> T + Sync,
    read: impl FnOnce(&mut Results<T>) -> Answer,
) -> Answer {
    let next = AtomicUsize::new(0);
    let abandoned = AtomicBool::new(false);
    let work_through = |sender: Sender<(usize, T)>| {
        while let Some(&index) = indices.get(next.fetch_add(1, Relaxed)) {
            if abandoned.load(Relaxed) {
                break;
            }
            let result = work(index, &|| abandoned.load(Relaxed));
            sender.send((index, result)).expect("the receiver outlives the workers");
        }
    };
    let (sender, arriving) = mpsc::channel::<(usize, T)>();
    let mut results = Results { arriving, early: BTreeMap::new() };
    thread::scope(|scope| {
        for sender in std::iter::repeat_n(sender, threads) {
            scope.spawn(|| work_through(sender));
        }
        let answer = read(&mut results);
        abandoned.store(true, Relaxed);
        answer
    })
}
