//! Tries to bind frames at one size after another, and learns which sizes are hopeless.

use super::AnimateError;
use crate::picture::pack::pack;
use crate::picture::{Origin, Picture};
use crate::reel::assemble::{assemble, binding, STANDARD_PAGE_LINES};
use crate::reel::fit::first_fit;
use crate::reel::programs::Blanks;
use crate::reel::terminal::shelved_bindings;
use crate::reel::Reel;
use crate::size::Size;
use crate::templates::programs::animation::{bind_frames, AnimationPage};
use crate::templates::tokens::split;

/// Code needs at least this many cells for each character: a gap may stand in for a separator.
const LEAST_INK_PER_CHARACTER: f64 = 0.9;

/// Frames of one size, and what has been learnt about the code that carries them.
pub struct Binder<'a> {
    frames: &'a [Picture],
    seed: u64,
    /// The index of the frame with the least ink.
    pub sparsest: usize,
    /// The length of the code without any frames.
    bare_length: usize,
    /// Its length when last packed on the fine grid and on the coarse one.
    /// On a larger grid, frames pack no smaller.
    packed_lengths: [usize; 2],
}

impl<'a> Binder<'a> {
    pub fn new(frames: &'a [Picture], seed: u64) -> Self {
        let densities = frames.iter().map(Picture::density).enumerate();
        let sparsest = densities.min_by(|(_, one), (_, other)| one.total_cmp(other));
        let sparsest = sparsest.map_or(0, |(index, _)| index);
        let mut binder = Binder { frames, seed, sparsest, bare_length: 0, packed_lengths: [0; 2] };
        let dot = Size::new(1, 1);
        binder.bare_length = length_of(&binder.page(dot, dot, String::new()));
        binder.packed_lengths.fill(binder.bare_length);
        binder
    }

    /// The reel with pictures of `size`, if the code fits them all. Sizes must come in order.
    ///
    /// Frames are sampled anew whenever they are needed, which halves the memory of a long clip.
    pub fn bind_at(&mut self, size: Size) -> Result<Option<Reel>, AnimateError> {
        let ink = self.frames[self.sparsest].sample(size).count_ink();
        let might_hold = |length: usize| ink as f64 >= length as f64 * LEAST_INK_PER_CHARACTER;
        // Text would rather grow than lose a stroke.
        let may_be_coarse = self.frames[0].origin() == Origin::Image;
        for (index, grid) in self.grids_for(size, may_be_coarse).into_iter().enumerate() {
            if !might_hold(self.packed_lengths[index]) {
                continue;
            }
            let page = self.packed_page(grid, size);
            self.packed_lengths[index] = length_of(&page);
            if might_hold(self.packed_lengths[index]) {
                if let Some(reel) = self.bind(&page)? {
                    return Ok(Some(reel));
                }
            }
        }
        Ok(None)
    }

    /// The reel with pictures of `size` for `terminal`, and a shelf for the code that they cannot hold.
    pub fn bind_above_shelf(
        &self,
        size: Size,
        terminal: Size,
    ) -> Result<Option<Reel>, AnimateError> {
        for grid in self.grids_for(size, true) {
            let mut page = self.packed_page(grid, size);
            let bindings = shelved_bindings(size, terminal, &split(&page.fill_in()), self.seed);
            let fitted = first_fit(bindings, |binding| {
                page.binding = binding;
                self.bind(&page)
            })?;
            if let Some(fitted) = fitted {
                return Ok(Some(fitted.made));
            }
        }
        Ok(None)
    }

    fn bind(&self, page: &AnimationPage) -> Result<Option<Reel>, AnimateError> {
        let ink_of = |frame: usize| self.frames[frame].sample(page.grid).ink;
        let bind = || bind_frames(&page.fill_in(), page, ink_of);
        Ok(assemble(page.pages, page.picture, page.binding, bind)?)
    }

    /// Whether the packed frames have been longer than the rest of the code.
    pub fn frames_outweigh_code(&self) -> bool {
        self.packed_lengths.iter().any(|&length| length > 2 * self.bare_length)
    }

    /// The grids on which frames may travel, to be stretched to `size` by the page.
    fn grids_for(&self, size: Size, may_be_coarse: bool) -> Vec<Size> {
        let own = self.frames[0].grid();
        let fine = self.frames[0].travelling_grid(size);
        // Two columns to a pixel leave no tip too narrow for a comment mark, and pack smaller.
        let coarse = Size::new(size.width / 2, fine.height);
        if may_be_coarse && (1..own.width).contains(&coarse.width) {
            vec![fine, coarse]
        } else {
            vec![fine]
        }
    }

    fn packed_page(&self, grid: Size, picture: Size) -> AnimationPage {
        let cells = self.frames.iter().flat_map(|frame| frame.sample(grid).ink);
        self.page(grid, picture, pack(grid, grid.area() * self.frames.len(), cells))
    }

    fn page(&self, grid: Size, picture: Size, packed: String) -> AnimationPage {
        let binding = binding(picture, STANDARD_PAGE_LINES, self.seed);
        AnimationPage { pages: self.frames.len(), grid, picture, binding, packed }
    }
}

fn length_of(page: &AnimationPage) -> usize {
    split(&page.fill_in()).text.len()
}
