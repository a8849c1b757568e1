//! A page of an animation: unpacks the frames, and pours itself into each.

use super::bind::bind;
use super::blanks::{FOOT, GRID, PACKED, PAGES, SEED, SIZE, SOURCE};
use super::frames::unpack;
use super::paint::{paint, Size};
use super::publish::{publish, Outcome};

pub fn main() -> Outcome {
    publish(|| {
        let grid: Size = GRID;
        let ink = unpack(grid, grid.width * grid.height * PAGES, PACKED);
        let picture_at = |page: usize| {
            paint(grid, SIZE, |x: usize, y: usize| ink[(page * grid.height + y) * grid.width + x])
        };
        bind(SOURCE, PAGES, FOOT, SEED, picture_at)
    })
}
