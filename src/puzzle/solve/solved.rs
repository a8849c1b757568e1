//! Lists every solved position: the goal, with the other pieces packed around it in every way.

use super::key::Key;
use super::placements::Placements;
use super::unsolved::Unsolved;
use crate::puzzle::Area;

/// Fills the board cell by cell, in reading order, which meets dead ends soonest.
struct Packer<'a, const WORDS: usize> {
    placements: &'a Placements,
    /// The placements whose anchor is in each cell.
    anchored_at: Vec<Vec<usize>>,
    /// For each cell, the ranges that have no placement anchored further on.
    ending_at: Vec<Vec<usize>>,
    /// How many pieces each range still lacks.
    unplaced: Vec<usize>,
    visit: &'a mut dyn FnMut(Key<WORDS>) -> Result<(), Unsolved>,
}

/// Calls `visit` once for each solved position in which every piece is in its own range.
pub fn for_each_solved<const WORDS: usize>(
    placements: &Placements,
    visit: &mut dyn FnMut(Key<WORDS>) -> Result<(), Unsolved>,
) -> Result<(), Unsolved> {
    let all = &placements.all;
    let mut unplaced = placements.pieces_in_each_range();
    for range in placements.goal.iter().map(|&placement| all[placement].range) {
        unplaced[range] = unplaced[range].checked_sub(1).ok_or(Unsolved::NoSolvedPosition)?;
    }
    let mut anchored_at = vec![Vec::new(); Area::BITS as usize];
    let mut ending_at = anchored_at.clone();
    let mut is_met = vec![false; all.len()];
    for (index, placement) in all.iter().enumerate().rev() {
        let anchor = placement.area.trailing_zeros() as usize;
        if unplaced[placement.range] > 0 {
            anchored_at[anchor].push(index);
            if !std::mem::replace(&mut is_met[placement.range], true) {
                ending_at[anchor].push(placement.range);
            }
        }
    }
    let free_of =
        |taken: &[usize]| taken.iter().fold(placements.floor, |free, &at| free ^ all[at].area);
    let empty_cells = free_of(&placements.start).count_ones();
    let goal = Key::of(placements.goal.iter().copied());
    let mut packer = Packer { placements, anchored_at, ending_at, unplaced, visit };
    packer.fill(goal, free_of(&placements.goal), empty_cells, 0)
}

impl<const WORDS: usize> Packer<'_, WORDS> {
    /// Completes `key` in every way that leaves just `empty_cells` of the `open` cells empty.
    /// The cells before `next` are settled.
    fn fill(
        &mut self,
        key: Key<WORDS>,
        open: Area,
        empty_cells: u32,
        next: usize,
    ) -> Result<(), Unsolved> {
        if open.count_ones() == empty_cells {
            return (self.visit)(key);
        }
        let cell = open.trailing_zeros() as usize;
        if self.ending_at[next..cell].iter().flatten().any(|&range| self.unplaced[range] > 0) {
            return Ok(());
        }
        for index in 0..self.anchored_at[cell].len() {
            let number = self.anchored_at[cell][index];
            let placement = &self.placements.all[number];
            if self.unplaced[placement.range] > 0 && placement.area & !open == 0 {
                self.unplaced[placement.range] -= 1;
                self.fill(key.toggled(number), open ^ placement.area, empty_cells, cell)?;
                self.unplaced[placement.range] += 1;
            }
        }
        if empty_cells > 0 {
            self.fill(key, open ^ 1 << cell, empty_cells - 1, cell)?;
        }
        Ok(())
    }
}

impl Placements {
    /// How many pieces are in each range, by its number.
    pub fn pieces_in_each_range(&self) -> Vec<usize> {
        let mut pieces = vec![0; self.all.len()];
        self.start.iter().for_each(|&placement| pieces[self.all[placement].range] += 1);
        pieces
    }
}
