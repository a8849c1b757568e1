//! Separates the parts of a subject, as gutters separate the pieces on a board.

use super::histogram::Histogram;
use super::{CLEAR_CONTRAST, LEAST_CONTRAST};
use crate::size::Size;

/// A subject that has been cut into cells. Each list fills `size`, row by row.
pub struct Cells {
    pub size: Size,
    pub is_subject: Vec<bool>,
    /// How many of the nine cells at and around each belong to the subject.
    pub around: Vec<u8>,
    /// The average of each cell, with the background as white.
    pub shades: Vec<u8>,
}

impl Cells {
    /// Where two clearly different shades meet, clears a seam in `shown` on the rarer shade's side.
    /// A seam is one line high, or `columns` (one or two) wide.
    pub fn cut_seams(&self, shown: &mut [bool], columns: usize) {
        let Cells { size: Size { width, height }, is_subject, shades, .. } = self;
        let mut counts = Histogram::default();
        (0..shades.len()).filter(|&at| is_subject[at]).for_each(|at| counts.add_all(&[shades[at]]));
        for (step, length, thickness) in [(1, *width, columns), (*width, *height, 1)] {
            let room = thickness..length.saturating_sub(thickness + 1);
            let pairs = shades.iter().zip(&shades[step..]).enumerate();
            for (one, _) in pairs.filter(|(_, (one, next))| one.abs_diff(**next) > LEAST_CONTRAST) {
                let next = one + step;
                if is_subject[one] && is_subject[next] && room.contains(&(one / step % length)) {
                    let before = &[one, one - step, one - thickness * step][..=thickness];
                    let after = &[next, next + step, next + thickness * step][..=thickness];
                    self.give_way(before, after, &counts, shown);
                    self.give_way(after, before, &counts, shown);
                }
            }
        }
    }

    /// Clears a seam in `rest`, if the `area` beside it is wide, even and of a commoner shade. Both
    /// lead away from where they meet, and are one cell longer than the seam is thick.
    fn give_way(&self, rest: &[usize], area: &[usize], counts: &Histogram, shown: &mut [bool]) {
        let own = self.shades[area[0]];
        let differs = |at: &&usize| self.shades[**at].abs_diff(own) > LEAST_CONTRAST;
        let is_inside = |&at: &usize| self.around[at] == 9;
        let rank = |shade: u8| (counts.count_near(shade, LEAST_CONTRAST), shade);
        // What grows paler towards the outline is only a soft edge.
        let is_rarer = |shade: u8| {
            let is_soft = shade > own && !rest.iter().all(is_inside);
            shade.abs_diff(own) > CLEAR_CONTRAST && !is_soft && rank(shade) < rank(own)
        };
        // The first cell of `rest` may be a mixture of both shades, so the second counts too.
        if is_inside(&area[area.len() - 1])
            && !area.iter().any(|at| differs(&at))
            && rest.iter().all(|&at| self.is_subject[at])
            && (is_rarer(self.shades[rest[0]]) || is_rarer(self.shades[rest[1]]))
        {
            rest[..rest.len() - 1].iter().filter(differs).for_each(|&at| shown[at] = false);
        }
    }
}
