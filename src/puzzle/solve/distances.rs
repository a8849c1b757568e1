//! Finds how far the goal is from every position that a player can reach.
//!
//! One search from the start finds those positions. Every slide can be undone, so a second, from
//! all the solved ones at once, meets each at the length of its shortest solution.

use super::key::{with_key_for, Key};
use super::options::Search;
use super::placements::Placements;
use super::search::{stored_form, Sweep};
use super::unsolved::Unsolved;
use crate::puzzle::{Area, Puzzle};

/// Gives the length of a shortest solution from a position that the start leads to. A position is
/// the anchors of the pieces of each kind.
pub type Distances = Box<dyn Fn(&[Area]) -> usize + Send + Sync>;

/// Searches twice, so that any distance can then be looked up.
pub fn distances(puzzle: &Puzzle, options: Search) -> Result<Distances, Unsolved> {
    let placements = Placements::of(puzzle);
    with_key_for!(placements, distances_with_key(placements, options))
}

fn distances_with_key<const WORDS: usize>(
    placements: Placements,
    options: Search,
) -> Result<Distances, Unsolved> {
    let goal = Key::<WORDS>::of(placements.goal.iter().copied());
    let mut onwards = Sweep::new(&placements, options, Key::of(placements.start.iter().copied()));
    onwards.spread(None)?;
    let solved = Vec::from_iter(onwards.positions().filter(|position| position.includes(&goal)));
    let first = *solved.first().ok_or(Unsolved::NoSolution(onwards.searched()))?;
    drop(onwards);

    let mut back = Sweep::new(&placements, options, first);
    solved.into_iter().try_for_each(|position| back.add_source(position))?;
    back.spread(None)?;
    let mut table = back.into_depths();
    table.sort_unstable();

    Ok(Box::new(move |anchors| {
        let is_taken = |&index: &usize| {
            let placement = &placements.all[index];
            anchors[placement.kind] >> placement.area.trailing_zeros() & 1 == 1
        };
        let key = stored_form(&placements, Key::of((0..placements.all.len()).filter(is_taken)));
        table[table.partition_point(|reached| reached.key < key)].depth as usize
    }))
}
